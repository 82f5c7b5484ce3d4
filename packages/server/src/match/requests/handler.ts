import { refuse, type Answer, type Refusal } from '@holdline/shared/protocol/answers';
import type { AnswerTo, ParsedPayload, RequestType } from '@holdline/shared/protocol/requests';
import type { Commander } from '../../sim/components.ts';
import type { World } from '../../sim/world.ts';
import type { Seat } from '../snapshot.ts';
import { phaseOf, type Member, type Table } from '../table.ts';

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

/** Runs `act` for a seat's commander, if the battle is running. */
export function whileRunning<Result>(
  table: Table,
  seat: Seat,
  act: (world: World, commander: Commander) => Result,
): Result | Refusal {
  const commander = table.world?.store.commander(seat.index);
  return table.world && commander && phaseOf(table) === 'running' ? act(table.world, commander) : refuse('not_running');
}
