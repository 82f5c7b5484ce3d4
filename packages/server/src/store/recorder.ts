import { STATE_VERSION } from '@holdline/shared/replay/adapt';
import { RecordWriter } from '@holdline/shared/replay/format';
import { TICKS_PER_SECOND } from '@holdline/shared/rules/time';
import type { Chunk } from './backends/backend.ts';

/** A seek decodes at most one segment. Each begins with a full state, which is as large as 5 s of patches. */
export const SEGMENT_TICKS = 60 * TICKS_PER_SECOND;
/** The recording that a match buffers while it can't be saved: a few minutes. Past that, its replay has a gap. */
export const MAX_UNSAVED_BYTES = 512 * 1024;

/** The part of a room's serializer that the recorder uses. */
export interface StateSource {
  handshake(): Uint8Array;
  /** A protocol byte, and then the state. */
  getFullState(): Uint8Array;
}

interface Progress {
  tick: number;
  wave: number;
  leaks: number;
}

/** How far a recording has got, so that a restored match can add to it. */
export interface RecordingMark {
  nextChunk: number;
  replayBytes: number;
}

/** Turns a state stream into numbered chunks, and holds each only until the store has it. */
export class Recorder {
  private readonly writer = new RecordWriter();
  private unsaved: Chunk[] = [];
  private unsavedBytes = 0;
  private nextSegmentTick = 0;
  private wave = 0;
  private leaks = 0;
  readonly mark: RecordingMark;

  constructor(
    private readonly stream: StateSource,
    private readonly maxBytes: number,
    { nextChunk, replayBytes }: RecordingMark = { nextChunk: 0, replayBytes: 0 },
  ) {
    this.mark = { nextChunk, replayBytes };
  }

  /** The last frame is always a full state, so it is right even if the recording had to stop or skip. */
  record(patch: Uint8Array, progress: Progress, isLast: boolean): void {
    if (this.unsavedBytes + this.writer.length > MAX_UNSAVED_BYTES) this.dropUnsaved();
    if (isLast) return this.beginSegment(progress);
    if (this.mark.replayBytes + this.writer.length >= this.maxBytes) return;
    if (progress.tick >= this.nextSegmentTick) return this.beginSegment(progress);
    this.writer.patch(progress.tick, patch);
    if (progress.wave !== this.wave || progress.leaks !== this.leaks) this.noteProgress(progress);
  }

  /** Makes the next frame a full state. Call when the store may have lost the earlier chunks. */
  startNewSegment(): void {
    this.nextSegmentTick = 0;
  }

  unsavedChunks(): Chunk[] {
    this.endChunk();
    return [...this.unsaved];
  }

  /** Drops the chunks below this number, which the store now has. */
  confirm(nextChunk: number): void {
    this.unsaved = this.unsaved.filter(([number]) => number >= nextChunk);
    this.unsavedBytes = this.unsaved.reduce((sum, [, bytes]) => sum + bytes.length, 0);
  }

  private beginSegment(progress: Progress): void {
    this.endChunk();
    this.writer.segment(progress.tick, STATE_VERSION, this.stream.handshake(), this.stream.getFullState().subarray(1));
    this.noteProgress(progress);
    this.nextSegmentTick = progress.tick + SEGMENT_TICKS;
  }

  private noteProgress({ tick, wave, leaks }: Progress): void {
    this.writer.progress(tick, wave, leaks);
    this.wave = wave;
    this.leaks = leaks;
  }

  private endChunk(): void {
    if (this.writer.length === 0) return;
    const bytes = this.writer.take();
    this.unsaved.push([this.mark.nextChunk++, bytes]);
    this.unsavedBytes += bytes.length;
    this.mark.replayBytes += bytes.length;
  }

  private dropUnsaved(): void {
    this.endChunk();
    this.mark.replayBytes -= this.unsavedBytes;
    this.confirm(this.mark.nextChunk);
    this.startNewSegment();
  }
}
