import { NO_SEAT } from '@holdline/shared/protocol/constants';
import { toTicks } from '@holdline/shared/rules/time';
import type { Pause } from './context.ts';

const BRIEF_PAUSE_SECONDS = 10;
const COUNTDOWN_SECONDS = 3;

export function briefPause(by: number): Pause {
  return { kind: 'brief', by, ticksLeft: toTicks(BRIEF_PAUSE_SECONDS) };
}

export function countdown(): Pause {
  return { kind: 'countdown', by: NO_SEAT, ticksLeft: toTicks(COUNTDOWN_SECONDS) };
}

export function votedPause(): Pause {
  return { kind: 'vote', by: NO_SEAT, ticksLeft: 0 };
}

/** The pause one tick later, or null if it is over. */
export function tickPause(pause: Pause | null): Pause | null {
  return pause && (pause.kind === 'vote' || --pause.ticksLeft > 0) ? pause : null;
}
