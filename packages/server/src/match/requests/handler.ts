import { refuse, type Answer, type Refusal } from '@holdline/shared/protocol/answers';
import type { AnswerTo, ParsedPayload, RequestType } from '@holdline/shared/protocol/requests';
import type { Commander } from '../../sim/components.ts';
import type { World } from '../../sim/world.ts';
import type { Seat } from '../snapshot.ts';
import { hasEnded, phaseOf, type Member, type Table } from '../table.ts';

/** A handler is an ordered list of early returns, each with its reason, and then the deed. */
export type Handlers<Types extends RequestType> = {
  [Type in Types]: (
    table: Table,
    sender: Member,
    payload: ParsedPayload<Type>,
  ) => Type extends 'rematch' ? Promise<AnswerTo<Type>> : AnswerTo<Type>;
};

export const OK = { ok: true } as const satisfies Answer;

export function hostRefusal(table: Table, { seat }: Member): Refusal | null {
  if (!seat) return refuse('spectator');
  return seat.index === table.lobby.hostSeat ? null : refuse('not_host');
}

type Act<Result> = (world: World, commander: Commander) => Result;

/** Runs `act` for a seat's commander, if the battle is running or paused. */
export function inBattle<Result>(table: Table, seat: Seat, act: Act<Result>): Result | Refusal {
  const commander = table.world?.store.commander(seat.index);
  return table.world && commander && !hasEnded(table) ? act(table.world, commander) : refuse('not_running');
}

export function whileRunning<Result>(table: Table, seat: Seat, act: Act<Result>): Result | Refusal {
  return phaseOf(table) === 'running' ? inBattle(table, seat, act) : refuse('not_running');
}
