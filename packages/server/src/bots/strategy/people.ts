import type { Ping, Turn } from '../api/turn.ts';

export function isPersonAt({ players }: Turn<object>, seat: number): boolean {
  return players.some((player) => player.seat === seat && player.isPerson);
}

/** The oldest first. */
export function pingsByPeople(turn: Turn<object>): Ping[] {
  return turn.pings.filter(({ seat }) => seat !== turn.me.seat && isPersonAt(turn, seat));
}
