import type { Animation } from '../content/sprite.ts';
import { toIntervalTicks, toTicks } from './time.ts';

export function animationTicks(animation: Animation): number {
  return toIntervalTicks((animation.frames.length * animation.frameMs) / 1000);
}

/** Ticks from the start to a frame, when the animation is played over `durationTicks`, sped up if need be. */
export function ticksToFrame(animation: Animation, frame: number, durationTicks: number): number {
  if (durationTicks >= animationTicks(animation)) return toTicks((frame * animation.frameMs) / 1000);
  return Math.round((frame * durationTicks) / animation.frames.length);
}

/** The index into `frames` that shows `elapsedTicks` into a play of `durationTicks`. The last frame holds. */
export function frameAt(animation: Animation, elapsedTicks: number, durationTicks: number): number {
  const count = animation.frames.length;
  return Math.min(Math.max(Math.floor((elapsedTicks / durationTicks) * count), 0), count - 1);
}
