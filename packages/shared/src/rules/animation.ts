import type { Animation } from '../content/sprite.ts';
import { clamp, sum } from './numbers.ts';
import { toIntervalTicks, toTicks } from './time.ts';

// Even frame times are multiplied and never summed. A sum can round the other way, and move a blow by a tick.

/** Milliseconds from the start to a frame, at the animation's own speed. */
export function msToFrame({ frameMs, frameTimesMs }: Animation, frame: number): number {
  return frameTimesMs ? sum(frameTimesMs.slice(0, frame)) : frame * frameMs;
}

export function animationMs(animation: Animation): number {
  return msToFrame(animation, animation.frames.length);
}

export function animationTicks(animation: Animation): number {
  return toIntervalTicks(animationMs(animation) / 1000);
}

/** Ticks from the start to a frame, when the animation is played over `durationTicks`, sped up if need be. */
export function ticksToFrame(animation: Animation, frame: number, durationTicks: number): number {
  if (durationTicks >= animationTicks(animation)) return toTicks(msToFrame(animation, frame) / 1000);
  if (!animation.frameTimesMs) return Math.round((frame * durationTicks) / animation.frames.length);
  return Math.round((msToFrame(animation, frame) * durationTicks) / animationMs(animation));
}

function clampFrame({ frames }: Animation, frame: number): number {
  return clamp(Math.floor(frame), 0, frames.length - 1);
}

/** The index into `frames` that shows after `elapsedMs` at the animation's own speed. The last frame holds. */
export function frameAtMs(animation: Animation, elapsedMs: number): number {
  const { frameMs, frameTimesMs } = animation;
  if (!frameTimesMs) return clampFrame(animation, elapsedMs / frameMs);
  let endMs = 0;
  const frame = frameTimesMs.findIndex((ms) => (endMs += ms) > elapsedMs);
  return frame < 0 ? frameTimesMs.length - 1 : frame;
}

/** Like `frameAtMs`, for an animation that repeats. */
export function loopFrameAtMs(animation: Animation, elapsedMs: number): number {
  return frameAtMs(animation, elapsedMs % animationMs(animation));
}

/** The index into `frames` that shows `elapsed` into a play of `duration`, in any one unit. The last frame holds. */
export function frameAt(animation: Animation, elapsed: number, duration: number): number {
  if (animation.frameTimesMs) return frameAtMs(animation, (elapsed * animationMs(animation)) / duration);
  return clampFrame(animation, (elapsed / duration) * animation.frames.length);
}
