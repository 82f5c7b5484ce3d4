import type { Reason } from '@holdline/shared/protocol/answers';
import type { AnswerTo, Payload } from '@holdline/shared/protocol/requests';
import { ActionTag, HeroTag } from '@holdline/shared/rules/tags';
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { MatchSession } from '../net/feed.ts';
import { creditChange, predictRefusal } from './checks.ts';
import { isForHero, PredictedState, type Order, type PendingOrder } from './predicted-state.ts';
import type { Prediction } from './prediction.ts';

const UNIT_ACTIONS = { skill: ActionTag.Skill, upgrade: ActionTag.Upgrade, retreat: ActionTag.Retreat };

/** The counter is shared by all matches, so that no id is reused. */
let lastId = 0;

function payloadOf(order: Order): Payload<'stopAction'> {
  if (order.kind === 'cancel') return { action: order.power.tag, cancel: true };
  if (order.kind === 'move') return { action: HeroTag.Move, x: order.x, y: order.y };
  if (order.kind === 'dash') return { action: HeroTag.Dash, x: order.x, y: order.y };
  if (order.kind === 'sprint') return { action: HeroTag.Sprint };
  if (order.kind === 'place') {
    return {
      action: ActionTag.Place,
      class: order.class,
      spot: order.spot,
      rarity: order.rarity,
      health: order.health,
      auto: order.auto,
    };
  }
  if (order.kind === 'promote') return { action: ActionTag.Promote, unit: order.unit, class: order.class };
  if (order.kind === 'priority') return { action: ActionTag.Priority, unit: order.unit, priority: order.priority };
  if (order.kind === 'auto') return { action: ActionTag.AutoSkill, unit: order.unit, auto: order.auto };
  if ('power' in order) return { action: order.power.tag, unit: order.unit, x: order.x, y: order.y };
  return { action: UNIT_ACTIONS[order.kind], unit: order.unit };
}

function isStop(order: Order): boolean {
  return order.kind === 'sprint' ? !order.on : order.kind === 'release' || order.kind === 'cancel';
}

/** Null for an order that shows nothing on the field. */
function predictionOf({ id, order }: PendingOrder, seat: number, hero: number): Prediction | null {
  if (isForHero(order)) return { id, kind: 'hero', unit: hero, order };
  if (order.kind === 'cancel' || order.kind === 'priority' || order.kind === 'auto') return null;
  if (order.kind === 'promote') return { id, ...order };
  if (order.kind === 'place') {
    return { id, kind: 'place', seat, class: order.class, spot: order.spot, rarity: order.rarity };
  }
  if (!('power' in order)) return { id, kind: order.kind, unit: order.unit };
  return { id, kind: 'power', seat, action: order.power.tag, unit: order.unit, x: order.x, y: order.y };
}

/** Sends a player's orders, and tracks their predicted results until the server answers. */
export class Predictor {
  private readonly pending = signal<readonly PendingOrder[]>([]);
  readonly predictions: ReadonlySignal<readonly Prediction[]>;
  readonly predicted: ReadonlySignal<PredictedState>;
  readonly dispose: () => void;

  constructor(private readonly session: MatchSession) {
    this.predicted = computed(() => new PredictedState(session, session.seat.value, this.pending.value));
    this.predictions = computed(() => {
      const seat = session.seat.value;
      const hero = this.predicted.value.player?.hero ?? 0;
      return seat === null ? [] : this.pending.value.flatMap((entry) => predictionOf(entry, seat, hero) ?? []);
    });
    this.dispose = session.status.subscribe((status) => {
      if (status !== 'connected') this.pending.value = [];
    });
  }

  check(order: Order): Reason | null {
    return this.session.status.value === 'connected' ? predictRefusal(this.predicted.value, order) : 'unavailable';
  }

  /** Sends an order that passed `check`. It is predicted synchronously, and stays so until the server answers. */
  async send(order: Order): Promise<AnswerTo<'startAction'>> {
    const predicted = this.predicted.value;
    const upgraded = order.kind === 'upgrade' ? predicted.entity(order.unit) : undefined;
    const entry: PendingOrder = {
      id: ++lastId,
      order,
      tick: this.session.tick(),
      credits: creditChange(predicted, order),
      progressMarker: upgraded ? predicted.unitLevel(upgraded) : predicted.progressMarker(order),
    };
    this.pending.value = [...this.pending.value, entry];
    const answer = await this.session.request(isStop(order) ? 'stopAction' : 'startAction', payloadOf(order));
    this.pending.value = this.pending.value.filter(
      (other) => other !== entry && (answer.ok || !dependsOn(other, entry)),
    );
    return answer;
  }
}

/** Whether an order was predicted on top of an earlier one, and so must be undone if that one is refused. */
function dependsOn({ id, order }: PendingOrder, earlier: PendingOrder): boolean {
  if (id < earlier.id) return false;
  if (order.kind === 'release') return earlier.order.kind === 'power' && earlier.order.power === order.power;
  const needsLevel = order.kind === 'upgrade' || order.kind === 'promote';
  return needsLevel && earlier.order.kind === 'upgrade' && earlier.order.unit === order.unit;
}
