import { NO_SEAT } from '@holdline/shared/protocol/constants';
import { hashOf } from '../sim/create-world.ts';
import { hasOwner, runtimeOf, spectatorsOf, type Connection, type MatchContext } from './context.ts';
import type { Person } from './people.ts';
import type { Seat } from './snapshot.ts';

function personInSeat(context: MatchContext, seat: Seat): Person {
  const { connection, identity } = runtimeOf(context, seat);
  const { index, name, token, holder } = seat;
  const id = `player-${hashOf(token)}`;
  return { id, name, seat: index, connected: connection !== null, isProgram: holder === 'program', identity };
}

export function personOf(context: MatchContext, { id, name, seat, program, identity }: Connection): Person {
  return seat
    ? personInSeat(context, seat)
    : { id, name, seat: NO_SEAT, connected: true, isProgram: program, identity };
}

/** The players, connected or not, and then the spectators. */
export function peopleIn(context: MatchContext): Person[] {
  return [
    ...context.lobby.seats.filter(hasOwner).map((seat) => personInSeat(context, seat)),
    ...spectatorsOf(context).map((spectator) => personOf(context, spectator)),
  ];
}
