import type { Client } from '@colyseus/core';
import type { MatchClock } from '../match/environment.ts';

/** A late joiner gets the last whole state that is old enough, and then up to this much of patches. */
const KEYFRAME_MS = 10_000;

type Receiver = Pick<Client, 'raw'>;

export interface DelaySource {
  /** The message with the whole state. It is called only straight after a patch. */
  getFullState(): Uint8Array;
  clock(): MatchClock;
  delayMs(): number;
  nowMs(): number;
}

/** The patch messages of one tick. */
interface Frame {
  atMs: number;
  clock: MatchClock;
  /** The messages end to end, in memory of their own, since a pooled buffer would keep its whole pool alive. */
  bytes: Uint8Array;
  lengths: number[];
  /** The whole state after them. */
  keyframe?: Uint8Array;
}

function send(receiver: Receiver, { bytes, lengths }: Frame): void {
  let offset = 0;
  for (const length of lengths) receiver.raw(bytes.subarray(offset, (offset += length)));
}

/** Keeps the patches that the players got, and sends the same bytes to its receivers later. It encodes no patch. */
export class DelayLine<Viewer extends Receiver = Receiver> {
  /** The first is the newest keyframe that has been shown. */
  private readonly frames: Frame[] = [];
  private shown = 1;
  private pending: Uint8Array[] = [];
  private keyframeAtMs = 0;
  /** The index of the next frame that each one needs. */
  private readonly cursors = new Map<Viewer, number>();

  /** The state as it is now is shown at once. */
  constructor(private readonly source: DelaySource) {
    this.endFrame({ tick: 0, rate: 0 }, true);
  }

  get viewers(): Viewer[] {
    return [...this.cursors.keys()];
  }

  /** Match time as the viewers have it. */
  get clock(): MatchClock {
    const { atMs, clock } = this.frames[this.shown - 1] as Frame;
    const seconds = Math.max(this.source.nowMs() - this.source.delayMs() - atMs, 0) / 1000;
    return { tick: clock.tick + seconds * clock.rate, rate: clock.rate };
  }

  /** Call with each patch, as soon as it is encoded. */
  add(message: Uint8Array): void {
    this.pending.push(message);
    if (this.source.nowMs() - this.keyframeAtMs >= KEYFRAME_MS) this.endFrame(this.source.clock(), true);
  }

  /** For a viewer with no state yet. Send it the message that this returns, and then call `advance`. */
  join(viewer: Viewer): Uint8Array {
    this.cursors.set(viewer, 1);
    return this.frames[0]?.keyframe as Uint8Array;
  }

  /** For a viewer that has had every patch so far. It gets nothing until the others have caught up with it. */
  holdBack(viewer: Viewer): void {
    this.endPending();
    this.cursors.set(viewer, this.frames.length);
  }

  /** Sends a viewer all that it has missed, so that it can go on with live patches. */
  catchUp(viewer: Viewer): void {
    this.endPending();
    for (const frame of this.frames.slice(this.cursors.get(viewer))) send(viewer, frame);
    this.leave(viewer);
  }

  leave(viewer: Viewer): void {
    this.cursors.delete(viewer);
  }

  /** Sends what is now old enough. Call it in every tick. */
  advance(): void {
    const { frames, cursors, source } = this;
    this.endPending();
    const dueMs = source.nowMs() - source.delayMs();
    let first = 0;
    for (; (frames[this.shown]?.atMs ?? Infinity) <= dueMs; this.shown++)
      if (frames[this.shown]?.keyframe) first = this.shown;
    for (const [viewer, cursor] of cursors) {
      for (let index = cursor; index < this.shown; index++) send(viewer, frames[index] as Frame);
      cursors.set(viewer, Math.max(cursor, this.shown) - first);
    }
    frames.splice(0, first);
    this.shown -= first;
  }

  private endPending(): void {
    if (this.pending.length > 0) this.endFrame(this.source.clock(), false);
  }

  private endFrame(clock: MatchClock, isKeyframe: boolean): void {
    const { source, pending } = this;
    const atMs = source.nowMs();
    const bytes = new Uint8Array(Buffer.concat(pending));
    const keyframe = isKeyframe ? new Uint8Array(source.getFullState()) : undefined;
    this.frames.push({ atMs, clock, bytes, lengths: pending.map(({ length }) => length), keyframe });
    this.pending = [];
    if (isKeyframe) this.keyframeAtMs = atMs;
  }
}
