/** One sound never repeats faster than this. */
const REPEAT_MS = 90;
const WINDOW_MS = 500;
const MAX_COMBAT_SOUNDS = 6;

/** Limits how often and how loudly sounds play, so that a large fight is no louder than a small one. */
export class SoundLimiter {
  private readonly lastPlayedMs = new Map<string, number>();
  private recentMs: number[] = [];

  /** Returns the volume to play at, or 0 to skip the sound. Combat sounds also share one rate limit. */
  volumeFor(name: string, isCombat: boolean, nowMs: number): number {
    if (nowMs - (this.lastPlayedMs.get(name) ?? -Infinity) < REPEAT_MS) return 0;
    if (isCombat) {
      this.recentMs = this.recentMs.filter((playedMs) => nowMs - playedMs < WINDOW_MS);
      if (this.recentMs.length >= MAX_COMBAT_SOUNDS) return 0;
      this.recentMs.push(nowMs);
    }
    this.lastPlayedMs.set(name, nowMs);
    return isCombat ? 1 / Math.sqrt(this.recentMs.length) : 1;
  }
}
