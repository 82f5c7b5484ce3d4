import type { Ability } from '@holdline/shared/content/abilities';
import { toSeconds } from '@holdline/shared/rules/time';
import { powerRefusal } from '../net/prediction-checks.ts';
import type { Order } from '../net/prediction-forecast.ts';
import { SELECT, type Intent } from './intent.ts';
import type { Orders } from './orders.ts';
import { centreOf } from './targets.ts';

/** Aims, charges and fires the commander's powers. */
export class Caster {
  /** A release that the server has yet to accept, because of a pause or a lost link. */
  private owed: Order | null = null;

  constructor(
    private readonly intent: Intent,
    private readonly orders: Orders,
  ) {}

  /** A power's button: it fires one that needs no aim, and takes aim with any other. */
  choose(power: Ability): void {
    const tool = this.intent.tool.value;
    if (tool.kind === 'aim' && tool.power === power) {
      this.intent.tool.value = SELECT;
    } else if (power.aim === 'none' && !power.held) {
      this.start(power);
    } else if (this.hasShooter(power)) {
      const refusal = powerRefusal(this.orders.forecast, power);
      if (refusal) return this.orders.explain(refusal);
      this.intent.pointer.value ??= { ...centreOf(this.orders.forecast.level.bounds), drawn: false };
      this.intent.tool.value = { kind: 'aim', power };
    }
  }

  /** Fires at the pointer, or for a held power begins to charge. */
  start(power: Ability): void {
    if (!this.hasShooter(power)) return;
    if (power.held && this.intent.charge.value) return this.orders.explain('already_running');
    const sent = this.orders.give(this.aimed('power', power));
    if (!sent) return;
    if (!power.held) return this.stopAiming(power);
    const charge = { power, startTick: this.orders.feed.tick() };
    this.intent.charge.value = charge;
    this.owed = null;
    void sent.then((accepted) => {
      if (!accepted && this.intent.charge.value === charge) this.intent.charge.value = null;
    });
  }

  /** Lets go of the charge, if there is one. */
  release(only?: Ability): void {
    const power = this.intent.charge.value?.power;
    if (!power || (only && only !== power)) return;
    this.intent.charge.value = null;
    this.stopAiming(power);
    this.owed = this.aimed('release', power);
    this.settle();
  }

  /** Putting down a power that is being aimed lets go of its charge. Returns the function that stops watching. */
  watchTool(): () => void {
    let aimed: Ability | null = null;
    return this.intent.tool.subscribe((tool) => {
      const previous = aimed;
      aimed = tool.kind === 'aim' ? tool.power : null;
      if (previous && previous !== aimed) this.release(previous);
    });
  }

  /** Call when the state or the link changes: it sends an owed release as soon as one can be accepted. */
  settle(): void {
    const { owed } = this;
    const { forecast } = this.orders;
    const charge = this.intent.charge.value;
    // The server lets go by itself of a power that is held too long.
    if (charge && !forecast.isCharging(charge.power)) this.intent.charge.value = null;
    if (owed?.kind !== 'release' || !this.orders.isConnected || forecast.feed.state.phase !== 'running') return;
    this.owed = null;
    if (!forecast.isCharging(owed.power)) return;
    void this.orders.give(owed)?.then((accepted) => {
      if (!accepted && !this.intent.charge.value) this.owed = owed;
    });
  }

  /** From 0 to 1, or null while nothing is charging. The server times the charge that counts. */
  chargeShare(): number | null {
    const charge = this.intent.charge.value;
    if (!charge) return null;
    const seconds = toSeconds(Math.max(this.orders.feed.tick() - charge.startTick, 0));
    return seconds >= charge.power.chargeTime ? 1 : seconds / charge.power.chargeTime;
  }

  private stopAiming(power: Ability): void {
    const tool = this.intent.tool.value;
    if (tool.kind === 'aim' && tool.power === power) this.intent.tool.value = SELECT;
  }

  private hasShooter(power: Ability): boolean {
    const { forecast } = this.orders;
    if (power.aim !== 'unit' || forecast.ownUnits().some(({ id }) => id === this.intent.selected.value)) return true;
    this.orders.explain('no_unit_selected');
    return false;
  }

  private aimed(kind: 'power' | 'release', power: Ability): Order {
    if (power.aim === 'none') return { kind, power };
    const { x, y } = this.intent.pointer.value ?? centreOf(this.orders.forecast.level.bounds);
    const unit = power.aim === 'unit' ? (this.intent.selected.value ?? undefined) : undefined;
    return { kind, power, unit, x: Math.round(x), y: Math.round(y) };
  }
}
