import type { Pack } from '@holdline/shared/content/pack';
import { ReplayCursor } from '@holdline/shared/replay/cursor';
import { UnreadableReplay, type Replay } from '@holdline/shared/replay/read';
import { clamp } from '@holdline/shared/rules/numbers';
import { TICK_MS } from '@holdline/shared/rules/time';
import type { MatchState } from '@holdline/shared/state/match-state';
import { batch, signal } from '@preact/signals';
import type { MatchFeed } from '../net/feed.ts';

export const SPEEDS = [0.5, 1, 2, 4, 8] as const;

/** A longer gap between frames means that the tab was hidden, so playback doesn't advance. */
const MAX_FRAME_MS = 1000;

/**
 * A recorded match behind the `MatchFeed` interface. Playing or seeking throws `UnreadableReplay` at a damaged part.
 */
export class ReplayFeed implements MatchFeed {
  readonly revision = signal(0);
  readonly epoch = signal(0);
  readonly playing = signal(true);
  readonly speed = signal<number>(1);
  /** In fractional ticks. */
  readonly position = signal(0);
  private readonly cursor: ReplayCursor;

  constructor(
    readonly pack: Pack,
    readonly replay: Replay,
  ) {
    this.cursor = new ReplayCursor(replay);
    this.moveTo(replay.firstTick);
  }

  get state(): MatchState {
    return this.cursor.state;
  }

  get atEnd(): boolean {
    return this.position.value >= this.replay.lastTick;
  }

  /** Decodes the state at the recording's end, and leaves the playback where it is. Null if that part is damaged. */
  readLastState(): MatchState | null {
    try {
      const cursor = new ReplayCursor(this.replay);
      cursor.seek(this.replay.lastTick);
      return cursor.state;
    } catch (error) {
      if (error instanceof UnreadableReplay) return null;
      throw error;
    }
  }

  tick(): number {
    return this.position.peek();
  }

  /** Call once a frame. */
  advance(elapsedMs: number): void {
    if (!this.playing.peek() || elapsedMs > MAX_FRAME_MS) return;
    batch(() => this.moveTo(this.tick() + (elapsedMs / TICK_MS) * this.speed.peek()));
  }

  seek(tick: number): void {
    batch(() => {
      this.epoch.value++;
      this.revision.value++;
      this.moveTo(tick);
    });
  }

  /** Toggles play and pause. At the end, it restarts the replay. */
  togglePlaying(): void {
    const restart = this.atEnd;
    if (restart) this.seek(this.replay.firstTick);
    this.playing.value = restart || !this.playing.peek();
  }

  private moveTo(wanted: number): void {
    const { firstTick, lastTick } = this.replay;
    let tick = clamp(wanted, firstTick, lastTick);
    let changed = this.cursor.seek(tick);
    // Pauses in the recorded match are skipped. They took no match time, so they would only flicker.
    while (this.state.phase === 'paused' && tick < lastTick) {
      tick = Math.floor(tick) + 1;
      changed = this.cursor.seek(tick) || changed;
    }
    this.position.value = tick;
    if (changed) this.revision.value++;
    if (tick >= lastTick) this.playing.value = false;
  }
}
