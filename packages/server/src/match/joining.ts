import { MAX_NAME_LENGTH, OLDEST_PROTOCOL_VERSION } from '@holdline/shared/protocol/constants';
import type { JoinRefusal } from '@holdline/shared/protocol/join-refusals';
import type { JoinOptions } from '@holdline/shared/protocol/joining';
import { holdForLoading } from './hold.ts';
import type { ConnectionId } from './host.ts';
import { fillSeat, freeSeatIndexes, passOnHostRights, sitDown, standUp } from './seats.ts';
import type { Seat } from './snapshot.ts';
import { startIfAllReady } from './start.ts';
import { hasEnded, isEmpty, isHeld, presenceOf, spectatorCount, type Member, type Table } from './table.ts';
import { tidyText } from './text.ts';

function seatClaimedBy(table: Table, { token, role }: JoinOptions): Seat | undefined {
  return token && role !== 'spectator' ? table.lobby.seats.find((seat) => seat.token === token) : undefined;
}

export function joinRefusal(table: Table, options: JoinOptions): JoinRefusal | null {
  if (options.protocol !== undefined && options.protocol < OLDEST_PROTOCOL_VERSION) return 'old_protocol';
  if (seatClaimedBy(table, options)) return null;
  if (tidyText(options.name ?? '', MAX_NAME_LENGTH) === null) return 'name_too_long';
  if (options.role === 'spectator') {
    return spectatorCount(table) < table.host.limits.maxSpectators ? null : 'spectators_full';
  }
  if (hasEnded(table)) return 'ended';
  if (freeSeatIndexes(table).length === 0) return 'full';
  return table.lobby.seatsOpen ? null : 'seats_closed';
}

/** Gives a member the first free seat, if there is one. */
export function seatMember(table: Table, member: Member): void {
  const seat = fillSeat(table, member.program ? 'program' : 'person', member.name);
  if (!seat) return;
  // Or standing up and sitting down again would refill them.
  presenceOf(table, seat).allowances = member.allowances;
  sitDown(table, member, seat);
}

export function join(table: Table, id: ConnectionId, options: JoinOptions): JoinRefusal | null {
  const refusal = joinRefusal(table, options);
  if (refusal) return refusal;
  const name = tidyText(options.name ?? '', MAX_NAME_LENGTH) ?? '';
  const member: Member = {
    id,
    name,
    program: options.bot ?? false,
    needsHold: options.hold ?? false,
    seat: null,
    allowances: {},
  };
  // A battle that others are playing stops for nobody.
  const isWaiting = table.world !== null && !hasEnded(table) && (isEmpty(table) || isHeld(table));
  table.members.set(id, member);
  const claimed = seatClaimedBy(table, options);
  if (claimed) sitDown(table, member, claimed);
  else if (options.role !== 'spectator') seatMember(table, member);
  if (isWaiting) holdForLoading(table);
  // The last player who wasn't ready may have gone while this one was away.
  startIfAllReady(table);
  return null;
}

/** A connection that was already replaced is unknown by now, so its late close harms nobody. */
export function disconnect(table: Table, id: ConnectionId, deliberate: boolean): void {
  const seat = table.members.get(id)?.seat;
  table.members.delete(id);
  if (!seat) return;
  standUp(table, seat);
  if (!deliberate) return;
  presenceOf(table, seat).departed = true;
  if (table.lobby.hostSeat === seat.index) passOnHostRights(table);
  startIfAllReady(table);
}
