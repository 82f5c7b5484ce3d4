import { STATE_VERSION } from '@holdline/shared/replay/adapt';
import { RecordWriter } from '@holdline/shared/replay/format';
import { TICKS_PER_SECOND } from '@holdline/shared/rules/time';
/** A seek decodes at most this much. A full state costs about as many bytes as five seconds of patches. */
export const SEGMENT_TICKS = 60 * TICKS_PER_SECOND;
/** What a match may hold while it can't be saved: some minutes of play. Past that its replay skips the outage. */
export const MAX_UNSAVED_BYTES = 512 * 1024;
/** Turns a state stream into numbered chunks, and holds each only until the store has it. */
export class Recorder {
    stream;
    maxBytes;
    writer = new RecordWriter();
    unsaved = [];
    unsavedBytes = 0;
    nextSegmentTick = 0;
    wave = 0;
    leaks = 0;
    mark;
    constructor(stream, maxBytes, { nextChunk, replayBytes } = { nextChunk: 0, replayBytes: 0 }) {
        this.stream = stream;
        this.maxBytes = maxBytes;
        this.mark = { nextChunk, replayBytes };
    }
    /** The last frame is always a full state, so it is right even if the recording had to stop or skip. */
    record(patch, progress, isLast) {
        if (this.unsavedBytes + this.writer.length > MAX_UNSAVED_BYTES)
            this.dropUnsaved();
        if (isLast)
            return this.beginSegment(progress);
        if (this.mark.replayBytes + this.writer.length >= this.maxBytes)
            return;
        if (progress.tick >= this.nextSegmentTick)
            return this.beginSegment(progress);
        this.writer.patch(progress.tick, patch);
        if (progress.wave !== this.wave || progress.leaks !== this.leaks)
            this.noteProgress(progress);
    }
    /** Makes what follows stand on its own, for when the store may have lost what came before. */
    startAfresh() {
        this.nextSegmentTick = 0;
    }
    unsavedChunks() {
        this.endChunk();
        return [...this.unsaved];
    }
    /** The store has every chunk below this number. */
    confirm(nextChunk) {
        this.unsaved = this.unsaved.filter(([number]) => number >= nextChunk);
        this.unsavedBytes = this.unsaved.reduce((sum, [, bytes]) => sum + bytes.length, 0);
    }
    beginSegment(progress) {
        this.endChunk();
        this.writer.segment(progress.tick, STATE_VERSION, this.stream.handshake(), this.stream.getFullState().subarray(1));
        this.noteProgress(progress);
        this.nextSegmentTick = progress.tick + SEGMENT_TICKS;
    }
    noteProgress({ tick, wave, leaks }) {
        this.writer.progress(tick, wave, leaks);
        this.wave = wave;
        this.leaks = leaks;
    }
    endChunk() {
        if (this.writer.length === 0)
            return;
        const bytes = this.writer.take();
        this.unsaved.push([this.mark.nextChunk++, bytes]);
        this.unsavedBytes += bytes.length;
        this.mark.replayBytes += bytes.length;
    }
    dropUnsaved() {
        this.endChunk();
        this.mark.replayBytes -= this.unsavedBytes;
        this.confirm(this.mark.nextChunk);
        this.startAfresh();
    }
}
