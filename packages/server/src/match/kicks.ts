import { NO_SEAT } from '@holdline/shared/protocol/constants';
import type { Farewell } from '@holdline/shared/protocol/messages';
import { runtimeOf, seatAt, type MatchContext } from './context.ts';
import { recordFormerMember, standingOf } from './party.ts';
import { NO_IDENTITY, overlaps, type Identity, type Person } from './people.ts';
import { peopleIn } from './roster.ts';
import { dismiss, vacate } from './seats.ts';
import type { Lobby } from './snapshot.ts';
import { afterDeparture } from './start.ts';

/** The oldest are forgotten, so that a save stays small. */
const MAX_KICKS = 50;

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

/** Takes somebody out of the match, with any other tab in which they watch, and keeps them out of the party. */
export function kick(context: MatchContext, person: Person, reason: Farewell): void {
  const { lobby } = context;
  const others = peopleIn(context).filter(({ id }) => id !== person.id);
  const identity = ownPartOf(
    person.identity,
    others.filter(({ seat }) => seat !== NO_SEAT),
  );
  const token = seatAt(context, person.seat)?.token ?? '';
  if (token || identity.device || identity.address)
    lobby.kicks = [...lobby.kicks, { token, ...identity }].slice(-MAX_KICKS);
  const tabs = others.filter((other) => overlaps(other.identity, { ...identity, address: '' }));
  for (const each of [person, ...tabs]) remove(context, each, reason);
}

/** A member of the party is never kept out, whoever else has used their address. */
export function isKeptOut(lobby: Lobby, token: string | undefined, identity = NO_IDENTITY): boolean {
  const standing = standingOf(lobby, token);
  if (standing === 'seated' || standing === 'absent') return false;
  return lobby.kicks.some((each) => (each.token !== '' && each.token === token) || overlaps(each, identity));
}
