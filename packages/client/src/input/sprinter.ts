import { signal } from '@preact/signals';
import { predictRefusal } from '../prediction/checks.ts';
import type { OrderSender } from './order-sender.ts';

/** What asks for a sprint. `order` is the button that sent the hero, kept down. `latch` lasts for one walk. */
type Source = 'key' | 'order' | 'latch';

/** A press that lasts this long is a hold. */
export const SPRINT_HOLD_MS = 350;

/** Sprints while the player asks for it and the hero walks, so that standing still spends no breath. */
export class Sprinter {
  private readonly sources = signal<readonly Source[]>([]);
  /** Whether this client started the sprint. A bot that stands in for the player stops its own. */
  private started = false;
  private holdTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly orders: OrderSender,
    private readonly isWalking: () => boolean,
  ) {}

  get isWanted(): boolean {
    return this.sources.value.length > 0;
  }

  press(source: Source): void {
    const order = { kind: 'sprint', on: true } as const;
    const refusal = predictRefusal(this.orders.predicted, order);
    if (!this.orders.predicted.hero()) return;
    if (refusal && refusal !== 'already_running') {
      // Shift has other uses, and a slow click is no request, so those get no complaint.
      if (source === 'latch' || (source === 'key' && this.isWalking())) this.orders.explain(order, refusal);
      return;
    }
    this.sources.value = [...this.sources.value, source];
    this.update();
  }

  /** Call this as a button sends the hero somewhere. If the button stays down, the hero sprints. */
  pressOrder(): void {
    clearTimeout(this.holdTimer);
    this.holdTimer = setTimeout(() => this.press('order'), SPRINT_HOLD_MS);
  }

  /** Releases one source, or all of them. */
  release(only?: Source): void {
    if ((only ?? 'order') === 'order') clearTimeout(this.holdTimer);
    if (this.isWanted) this.sources.value = this.sources.value.filter((source) => only && source !== only);
    this.update();
  }

  /** Sends an order if the sprint has to start or stop. Call this when the state changes. */
  update(): void {
    const { predicted, isConnected } = this.orders;
    if (this.started && !predicted.isSprinting()) {
      // Out of breath, down or refused. Another sprint takes another press.
      this.started = false;
      this.sources.value = [];
    }
    const order = { kind: 'sprint', on: this.isWanted && this.isWalking() } as const;
    if (order.on === this.started || !isConnected || predictRefusal(predicted, order)) return;
    this.started = order.on;
    if (!order.on) this.sources.value = this.sources.value.filter((source) => source !== 'latch');
    void this.orders.send(order);
  }
}
