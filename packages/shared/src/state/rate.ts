import { TICKS_PER_SECOND } from '../rules/time.ts';
import type { MatchState } from './match-state.ts';

/** The ticks that pass in a second of real time. */
export function tickRateOf({ phase, speed, players }: MatchState): number {
  const isWaitingForLoad = [...players.values()].some((player) => player.loading);
  return phase === 'running' && !isWaitingForLoad ? speed * TICKS_PER_SECOND : 0;
}
