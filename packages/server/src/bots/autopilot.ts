import type { ActionRequest, Requester } from '@holdline/shared/protocol/requests';
import type { AutopilotSeat } from '../match/environment.ts';
import { readTurn } from './read-turn.ts';
import { playTurn } from './strategy/standard-bot.ts';

/** Plays one turn for a bot teammate, or for a person who is away. */
export function playSeat(seat: AutopilotSeat): void {
  const request = ((type: 'startAction', payload: ActionRequest) =>
    Promise.resolve(seat.request(type, payload))) as Requester;
  const { pack, state, tick, pings } = seat;
  const turn = readTurn({ pack, state, seat: seat.seat, tick, pings, memory: {}, request });
  if (!turn) return;
  turn.me.credits = Math.max(Math.floor(turn.me.credits - seat.reservedCredits), 0);
  turn.me.rage = Math.max(turn.me.rage - seat.reservedRage, 0);
  // Saving ends when Rage is nearly full, which the part above an owner's reserve may never be.
  const style = { savesRage: seat.reservedRage === 0 };
  // It may begin in the middle of a match. To make up for all the trials at once would hold up every room.
  playTurn(turn, style, 1);
}
