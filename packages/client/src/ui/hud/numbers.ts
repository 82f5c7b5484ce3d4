import { toSeconds, toTicks } from '@holdline/shared/rules/time';
import type { PredictedState } from '../../prediction/predicted-state.ts';

/** Rounds to an integer from 10 upwards, and to at most two decimals below that. */
export function formatNumber(value: number): string {
  return String(Math.abs(value) >= 10 ? Math.round(value) : Number(value.toFixed(2)));
}

export function signedPercent(factor: number): string {
  return `${factor < 1 ? '−' : '+'}${Math.round(Math.abs(factor - 1) * 100)}%`;
}

export function secondsUntil({ feed }: PredictedState, tick: number): number {
  return Math.max(Math.ceil(toSeconds(tick - feed.tick())), 0);
}

/** Returns the number of the last wave, or null in endless and practice modes. */
export function lastWave({ feed, level }: PredictedState): number | null {
  return feed.state.mode === 'endless' || feed.state.mode === 'practice' ? null : level.waves.length;
}

/** The index of the wave that is announced, if one is. In practice mode a wave has no time, and waits to be called. */
export function comingWave({ feed: { state } }: PredictedState): number | null {
  return state.nextWaveTick >= 0 || state.mode === 'practice' ? state.wave : null;
}

export interface Wait {
  seconds: number;
  /** How much of the whole wait is left, from 1 down to 0. */
  fraction: number;
}

/** The remaining fraction is rounded to this many steps, so a long cooldown re-renders about twice a second. */
const FRACTION_STEPS = 50;

export function waitUntil(predicted: PredictedState, tick: number, wholeSeconds: number): Wait {
  const fraction = Math.min(Math.max(tick - predicted.feed.tick(), 0) / Math.max(toTicks(wholeSeconds), 1), 1);
  return { seconds: secondsUntil(predicted, tick), fraction: Math.ceil(fraction * FRACTION_STEPS) / FRACTION_STEPS };
}
