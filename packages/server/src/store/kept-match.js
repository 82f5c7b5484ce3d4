import { TICKS_PER_SECOND } from '@holdline/shared/rules/time';
import { SNAPSHOT_VERSION, withProgress } from '../match/snapshot.ts';
import { Recorder } from './recorder.ts';
/** A crash may lose 2 s of requests and 10 s of play. The rest of each is left for the write to reach the store. */
const REQUEST_SAVE_MS = 1400;
const PLAY_SAVE_MS = 8000;
/** A snapshot costs ten times what a journal does, but a restore has to play the journal through. */
const SNAPSHOT_TICKS = 60 * TICKS_PER_SECOND;
const RETRY_MS = 2000;
/** A match that has come this far since it was restored has got past whatever crashed it. */
const RECOVERED_TICKS = 60 * TICKS_PER_SECOND;
export function snapshotOf({ snapshotJson, journalJson }) {
    const snapshot = JSON.parse(snapshotJson);
    // A newer version's shape is unknown, and the caller refuses it.
    const hasProgress = journalJson && snapshot.version <= SNAPSHOT_VERSION;
    return hasProgress ? withProgress(snapshot, JSON.parse(journalJson)) : snapshot;
}
/** One live match: records it, and knows when and what to save. */
export class KeptMatch {
    lease;
    held;
    subject;
    restoredFrom;
    dueAtMs = 0;
    isSaving = true;
    /** Its result, from when it ends until the store has that. */
    unsavedResult = null;
    recorder;
    firstTick;
    nextSnapshotTick = 0;
    /** Once set, nothing more is recorded. Saves go on, since the party may yet change or move to a rematch. */
    result = null;
    /** Once set, this is offered until the store has it. */
    lastSave = null;
    constructor(lease, held, subject, maxReplayBytes, restoredFrom) {
        this.lease = lease;
        this.held = held;
        this.subject = subject;
        this.restoredFrom = restoredFrom;
        this.recorder = new Recorder(subject.stream, maxReplayBytes, restoredFrom);
        this.firstTick = subject.match.state.tick;
        if (restoredFrom?.status === 'ended')
            this.noteResult();
    }
    get isOver() {
        return this.lastSave !== null;
    }
    get hasEnded() {
        return this.result !== null;
    }
    /** Someone has joined or left, or had a request accepted. */
    changed(withinMs = REQUEST_SAVE_MS) {
        this.saveWithin(withinMs);
    }
    /** Call with every patch, as soon as it is encoded: the full state must be what the patches add up to. */
    patched(patch) {
        if (this.lastSave || this.result)
            return;
        const { state } = this.subject.match;
        const ended = state.phase === 'won' || state.phase === 'lost';
        if (state.phase !== 'lobby')
            this.recorder.record(patch, state, ended);
        if (ended)
            this.unsavedResult = this.noteResult();
        else if (state.phase === 'running')
            this.saveWithin(PLAY_SAVE_MS / state.speed);
    }
    /** Takes the last save, at this exact tick. */
    finish() {
        this.held.lose();
        this.lastSave ??= this.capture(true);
        this.dueAtMs = 0;
    }
    nextSave() {
        const { phase, speed } = this.subject.match.state;
        this.dueAtMs = Infinity;
        if (this.lastSave)
            return this.lastSave;
        // Time passes in a running match even when nothing is sent.
        if (phase === 'running')
            this.saveWithin(PLAY_SAVE_MS / speed);
        return this.capture(false);
    }
    saved(save) {
        this.recorder.confirm(save.nextChunk);
        if (save.contents.status === 'ended')
            this.unsavedResult = null;
        // Redis may have come back without its last second.
        if (!this.isSaving)
            this.recorder.startAfresh();
        this.setSaving(true);
    }
    /** The store has yet to answer, and the players should know. The next save takes the notice back. */
    delayed() {
        this.changed();
        this.setSaving(false);
    }
    failed() {
        this.dueAtMs = performance.now() + RETRY_MS;
        this.nextSnapshotTick = 0;
        this.setSaving(false);
    }
    /** The store does not have this match, or may have lost its last saves. */
    missing() {
        this.recorder.startAfresh();
        this.dueAtMs = this.nextSnapshotTick = 0;
    }
    noteResult() {
        const result = this.subject.match.result();
        this.result = result && { code: this.lease.code, endedAt: Date.now(), ...result };
        this.dueAtMs = 0;
        return this.result;
    }
    saveWithin(delayMs) {
        this.dueAtMs = Math.min(this.dueAtMs, performance.now() + delayMs);
    }
    setSaving(ok) {
        if (ok === this.isSaving)
            return;
        this.isSaving = ok;
        this.subject.onSaving?.(ok);
    }
    capture(release) {
        const { match, loaded } = this.subject;
        const recovered = match.state.tick - this.firstTick >= RECOVERED_TICKS;
        return {
            contents: this.contents(release),
            chunks: this.recorder.unsavedChunks(),
            pack: loaded.pack.hash,
            botsOnly: match.botsOnly,
            crashes: recovered ? 0 : (this.restoredFrom?.crashes ?? 0),
            release,
            ...this.recorder.mark,
            ...this.lease,
        };
    }
    contents(isLast) {
        const { match } = this.subject;
        const { phase, tick } = match.state;
        const { result } = this;
        if (result) {
            return { status: 'ended', result, public: match.state.public, snapshotJson: JSON.stringify(match.checkpoint()) };
        }
        // A last save is a snapshot, so that it doesn't depend on the rules being the same when it is opened.
        const journalJson = !isLast && tick < this.nextSnapshotTick && match.sinceCheckpoint();
        if (journalJson)
            return { status: 'playing', journalJson };
        this.nextSnapshotTick = tick + SNAPSHOT_TICKS;
        return { status: phase === 'lobby' ? 'lobby' : 'playing', snapshotJson: JSON.stringify(match.checkpoint()) };
    }
}
