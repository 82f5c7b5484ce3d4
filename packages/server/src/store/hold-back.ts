import type { MatchResult } from '@holdline/shared/protocol/http';
import type { Summary } from './backends/encoding.ts';

// What the store keeps from the public while a match's spectators are behind.

export type Delay = NonNullable<Summary['delay']>;

/** About this many marks span the delay, so a live replay is at most that share of it later than the spectators. */
const MARKS = 30;
const SHORTEST_GAP_MS = 250;

/** Whether the spectators have yet to see this match end. */
export function isHeldBack({ endedAt, delay = 0 }: MatchResult, nowMs = Date.now()): boolean {
  return delay > 0 && nowMs < endedAt + delay * 1000;
}

/**
 * Notes that every frame before `tick` has been recorded by now. Match time can pause or run double, so only these marks
 * say how old a frame is. `isLast` makes a mark however soon it comes after the one before.
 */
export function withMark({ seconds, marks }: Delay, tick: number, nowMs: number, isLast: boolean): Delay {
  const gapMs = Math.max((seconds * 1000) / MARKS, SHORTEST_GAP_MS);
  if (!isLast && nowMs - (marks.at(-1)?.[0] ?? 0) < gapMs) return { seconds, marks };
  const shown = marks.findLastIndex(([atMs]) => atMs <= nowMs - seconds * 1000);
  return { seconds, marks: [...marks.slice(Math.max(shown, 0)), [nowMs, tick]] };
}

/** The tick before which the recording may be shown. */
export function shownUntil({ seconds, marks }: Delay, nowMs: number): number {
  return marks.findLast(([atMs]) => atMs <= nowMs - seconds * 1000)?.[1] ?? 0;
}
