import type { Reason } from '@holdline/shared/protocol/answers';
import type { AnswerTo, Payload } from '@holdline/shared/protocol/requests';
import { ActionTag } from '@holdline/shared/rules/tags';
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Prediction } from '../battle/battlefield.ts';
import type { MatchSession } from './feed.ts';
import { creditChange, foreseenRefusal } from './prediction-checks.ts';
import { Forecast, type Order, type Pending } from './prediction-forecast.ts';

const UNIT_ACTIONS = { skill: ActionTag.Skill, upgrade: ActionTag.Upgrade, retreat: ActionTag.Retreat };

/** Outlives a match, so that no prediction's id is used again. */
let lastId = 0;

function payloadOf(order: Order): Payload<'stopAction'> {
  if (order.kind === 'cancel') return { action: order.power.tag, cancel: true };
  if (order.kind === 'place') {
    return {
      action: ActionTag.Place,
      class: order.class,
      spot: order.spot,
      rarity: order.rarity,
      health: order.health,
    };
  }
  if ('power' in order) return { action: order.power.tag, unit: order.unit, x: order.x, y: order.y };
  return { action: UNIT_ACTIONS[order.kind], unit: order.unit };
}

function lookOf({ id, order }: Pending, seat: number): Prediction {
  if (order.kind === 'place') {
    return { id, kind: 'place', seat, class: order.class, spot: order.spot, rarity: order.rarity };
  }
  if (!('power' in order)) return { id, kind: order.kind, unit: order.unit };
  return { id, kind: 'power', seat, action: order.power.tag, unit: order.unit, x: order.x, y: order.y };
}

/** Sends a player's orders, and keeps what they should look like until the server answers. */
export class Predictor {
  private readonly pending = signal<readonly Pending[]>([]);
  readonly looks: ReadonlySignal<readonly Prediction[]>;
  readonly forecast: ReadonlySignal<Forecast>;
  readonly dispose: () => void;

  constructor(private readonly session: MatchSession) {
    this.forecast = computed(() => new Forecast(session, session.seat.value, this.pending.value));
    this.looks = computed(() => {
      const seat = session.seat.value;
      return seat === null
        ? []
        : this.pending.value.filter(({ order }) => order.kind !== 'cancel').map((entry) => lookOf(entry, seat));
    });
    this.dispose = session.status.subscribe((status) => {
      if (status !== 'connected') this.pending.value = [];
    });
  }

  check(order: Order): Reason | null {
    return this.session.status.value === 'connected' ? foreseenRefusal(this.forecast.value, order) : 'unavailable';
  }

  /** For an order that passed `check`. It shows before this returns, and until the server answers. */
  async send(order: Order): Promise<AnswerTo<'startAction'>> {
    const forecast = this.forecast.value;
    const upgraded = order.kind === 'upgrade' ? forecast.entity(order.unit) : undefined;
    const entry: Pending = {
      id: ++lastId,
      order,
      tick: this.session.tick(),
      credits: creditChange(forecast, order),
      mark: upgraded ? forecast.unitLevel(upgraded) : forecast.mark(order),
    };
    this.pending.value = [...this.pending.value, entry];
    const answer = await this.session.request(
      order.kind === 'release' || order.kind === 'cancel' ? 'stopAction' : 'startAction',
      payloadOf(order),
    );
    this.pending.value = this.pending.value.filter(
      (other) => other !== entry && (answer.ok || !buildsOn(other, entry)),
    );
    return answer;
  }
}

/** A later order that was predicted on the strength of an earlier one is undone with it. */
function buildsOn({ id, order }: Pending, earlier: Pending): boolean {
  if (id < earlier.id) return false;
  if (order.kind === 'release') return earlier.order.kind === 'power' && earlier.order.power === order.power;
  return order.kind === 'upgrade' && earlier.order.kind === 'upgrade' && earlier.order.unit === order.unit;
}
