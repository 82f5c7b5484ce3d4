import type { Standing } from '@holdline/shared/protocol/http';
import type { FormerMember, Lobby, Seat } from './snapshot.ts';

const MAX_FORMER_MEMBERS = 16;

export function seatOf(lobby: Lobby, token: string | undefined): Seat | undefined {
  return token ? lobby.seats.find((seat) => seat.token === token) : undefined;
}

export function formerMember(lobby: Lobby, token: string | undefined): FormerMember | undefined {
  return lobby.former.find((member) => member.token === token);
}

/** Call it before the seat is vacated. */
export function recordFormerMember(lobby: Lobby, { token, index }: Seat, reason: FormerMember['reason']): void {
  lobby.former = [...lobby.former, { token, seat: index, reason }].slice(-MAX_FORMER_MEMBERS);
}

/** The token's standing in the party. Null if the token is unknown, or its holder gave up their seat. */
export function standingOf(lobby: Lobby, token: string | undefined): Standing | null {
  if (seatOf(lobby, token)) return 'seated';
  const former = formerMember(lobby, token);
  if (!former) return null;
  return former.reason === 'kicked' ? 'kicked' : 'absent';
}
