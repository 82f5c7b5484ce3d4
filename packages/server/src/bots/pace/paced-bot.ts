import type { Requester } from '@holdline/shared/protocol/requests';
import type { Turn } from '../api/turn.ts';
import { viewFor } from '../strategy/blindness.ts';
import { styleFor } from '../strategy/challenge.ts';
import { CHORES, isPressing, type Chore } from '../strategy/chores.ts';
import type { Mind } from '../strategy/offer.ts';
import type { Style } from '../strategy/style.ts';
import { findingsFor } from '../trials/study.ts';
import type { Pace } from './paces.ts';
import { Person, type Order } from './person.ts';

/** A turn without its view of the match. */
export type BlindTurn = Pick<Turn<object>, 'tick' | 'memory' | 'request'>;

export interface PacedBot {
  (turn: Turn<object>): void;
  /** Plays a turn in which it doesn't look, and returns false for any other. Most of a turn's cost is its view. */
  playBlind: (turn: BlindTurn) => boolean;
}

interface Seat {
  person: Person;
  /** The one that has waited longest comes first, so that none is starved of orders. */
  chores: Chore[];
  saving: Mind['saving'];
}

/** The order that the first chore with anything to do gives. */
function chooseOrder(seen: Turn<object>, style: Style, seat: Seat): Order {
  const order: Order = [];
  const request = (...asked: Order[number]): Promise<{ ok: true }> => {
    order.push(asked);
    return Promise.resolve({ ok: true });
  };
  const turn = { ...viewFor(seen, style), request: request as Requester };
  const mind = {
    style: styleFor(turn, style),
    findings: findingsFor(seen),
    autoSkills: style.abilities !== false,
    saving: seat.saving,
    taste: seat.person.taste,
  };
  const pressing = seat.chores.filter((chore) => isPressing(chore, turn));
  for (const chore of new Set([...pressing, ...seat.chores])) {
    chore(turn, mind);
    if (order.length === 0) continue;
    seat.chores = [...seat.chores.filter((other) => other !== chore), chore];
    break;
  }
  return order;
}

/** The standard bot's judgement, with a person's attention and hands. */
export function pacedBot(style: Style, pace: Pace): PacedBot {
  // A seat has one `memory` for a match. It is left empty, for a bot that calls this one.
  const seats = new WeakMap<object, Seat>();
  const playBlind = ({ tick, memory, request }: BlindTurn): boolean =>
    seats.get(memory)?.person.act(tick, request) === false;

  function play(turn: Turn<object>): void {
    if (playBlind(turn)) return;
    const seat = seats.get(turn.memory) ?? {
      person: new Person(pace, turn.seed, turn.me.seat),
      chores: [...CHORES],
      saving: { cost: 0, untilTick: 0 },
    };
    seats.set(turn.memory, seat);
    seat.person.decide(turn.tick, chooseOrder(turn, style, seat), turn.level);
  }
  return Object.assign(play, { playBlind });
}
