import { NO_SEAT } from '@holdline/shared/protocol/constants';
import type { Farewell } from '@holdline/shared/protocol/messages';
import { runtimeOf, seatAt, type MatchContext } from './context.ts';
import { recordFormerMember, seatOf, standingOf } from './party.ts';
import { isSameBrowser, NO_IDENTITY, overlaps, type Identity, type Person } from './people.ts';
import { peopleIn } from './roster.ts';
import { dismiss, vacate } from './seats.ts';
import type { Kick, Lobby } from './snapshot.ts';
import { afterDeparture } from './start.ts';

/** The oldest are forgotten, so that a save stays small. */
const MAX_KICKS = 50;

/** A kick, as one match of a party passes it to the next. */
export interface KickOrder {
  kick: Kick;
  /** The host's token, or null for the operator. */
  by: string | null;
}

/** Takes somebody out of the match. They may come back. */
export function remove(context: MatchContext, person: Person, reason: Farewell): void {
  const seat = seatAt(context, person.seat);
  const connection = seat ? runtimeOf(context, seat).connection : context.connections.get(person.id);
  // A disconnected player is told when they return.
  if (seat && !connection) recordFormerMember(context.lobby, seat, 'kicked');
  if (seat) vacate(context, seat);
  if (connection) dismiss(context, connection, reason);
  if (seat) afterDeparture(context);
}

/** What a teammate has too, such as a household's address, does not tell the two apart. */
function ownPartOf({ device, address }: Identity, teammates: Person[]): Identity {
  return {
    device: teammates.some(({ identity }) => identity.device === device) ? '' : device,
    address: teammates.some(({ identity }) => identity.address === address) ? '' : address,
  };
}

const farewellOf = ({ by }: KickOrder): Farewell => (by === null ? 'kicked_by_admin' : 'kicked');

/** Removes the kick's seat and every tab of its browser, keeps them out, and tells a rematch that is open already. */
function enforce(context: MatchContext, order: KickOrder): void {
  const { lobby, env, openingRematch } = context;
  const { kick } = order;
  if (kick.token || kick.device || kick.address) lobby.kicks = [...lobby.kicks, kick].slice(-MAX_KICKS);
  const seat = seatOf(lobby, kick.token);
  for (const person of peopleIn(context))
    if (person.seat === seat?.index || isSameBrowser(person.identity, kick)) remove(context, person, farewellOf(order));
  void Promise.resolve(openingRematch ?? lobby.rematch).then((code) => code && env.passKick(code, order));
}

/** Takes somebody out of the party, and keeps them out. */
export function kick(context: MatchContext, person: Person, by: KickOrder['by']): void {
  const teammates = peopleIn(context).filter(({ id, seat }) => id !== person.id && seat !== NO_SEAT);
  const token = seatAt(context, person.seat)?.token ?? '';
  const order = { kick: { token, ...ownPartOf(person.identity, teammates) }, by };
  remove(context, person, farewellOf(order));
  enforce(context, order);
}

/** An ended match can be opened again by any of its players, so its host counts here only if they are the host here too. */
export function receiveKick(context: MatchContext, order: KickOrder): void {
  if (order.by === null || order.by === seatAt(context, context.lobby.hostSeat)?.token) enforce(context, order);
}

/** A seat's token always gets in, and another member's does whoever else has used their address. */
export function isKeptOut(lobby: Lobby, token: string | undefined, identity = NO_IDENTITY): boolean {
  const standing = standingOf(lobby, token);
  if (standing === 'seated') return false;
  const matches = standing === 'absent' ? isSameBrowser : overlaps;
  return lobby.kicks.some((each) => (each.token !== '' && each.token === token) || matches(each, identity));
}
