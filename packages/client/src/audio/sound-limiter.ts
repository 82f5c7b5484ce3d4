/** One sound never repeats faster than this. */
const REPEAT_MS = 90;
const WINDOW_MS = 500;
const MAX_COMBAT_SOUNDS = 6;

/** Thins out sounds, so that a crowd is busy but no louder than a skirmish. */
export class SoundLimiter {
  private readonly lastPlayedMs = new Map<string, number>();
  private recentMs: number[] = [];

  /** The volume to play at, or 0 to stay silent. Combat sounds share one allowance; others are always heard. */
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
