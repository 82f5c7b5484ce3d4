import { toTicks } from '@holdline/shared/rules/time';
import { passOnHostRights, vacate } from './seats.ts';
import type { Seat } from './snapshot.ts';
import { startIfAllReady } from './start.ts';
import { hasOwner, isConnected, presenceOf, type Table } from './table.ts';

function countAbsence(table: Table, seat: Seat): void {
  const { graceSeconds, lobbyGraceSeconds } = table.host.limits;
  const presence = presenceOf(table, seat);
  presence.awayTicks++;
  const givenUp = presence.awayTicks >= toTicks(presence.departed ? graceSeconds : lobbyGraceSeconds);
  if (givenUp && table.lobby.hostSeat === seat.index) passOnHostRights(table);

  const commander = table.world?.store.commander(seat.index);
  if (commander && presence.awayTicks >= toTicks(graceSeconds)) {
    presence.reserve ??= { credits: commander.attributes.Credits, rage: commander.attributes.Rage };
  } else if (!table.world && givenUp) {
    vacate(table, seat);
    startIfAllReady(table);
  }
}

/** One tick of waiting for absent players: a lobby gives their seat away in the end, and a battle hands it to a bot. */
export function countAbsences(table: Table): void {
  for (const seat of table.lobby.seats) if (hasOwner(seat) && !isConnected(table, seat)) countAbsence(table, seat);
}
