import type { Level } from '@holdline/shared/content/level';
import type { Pack } from '@holdline/shared/content/pack';
import type { ActionRequest, Requester } from '@holdline/shared/protocol/requests';
import { TICKS_PER_TURN } from '@holdline/shared/rules/time';
import type { AutopilotSeat } from '../match/environment.ts';
import { readTurn } from './read-turn.ts';
import { turnNumber } from './strategy/sample.ts';
import { playTurn } from './strategy/standard-bot.ts';
import { studyOf } from './trials/study.ts';

/** Runs one tick's share of the trials. A whole turn's at once would hold up every room of the server. */
export function prepareAutopilot(pack: Pack, level: Level, tick: number): void {
  studyOf(pack, level).workTowards((tick + 1) / TICKS_PER_TURN, 1 / TICKS_PER_TURN);
}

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
  playTurn(turn, style, studyOf(pack, turn.level).knownAfter(turnNumber(turn)));
}
