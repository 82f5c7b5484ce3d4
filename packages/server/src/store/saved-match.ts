import type { MatchResult } from '@holdline/shared/protocol/http';
import { TICK_MS, TICKS_PER_SECOND } from '@holdline/shared/rules/time';
import type { MatchState } from '@holdline/shared/state/match-state';
import type { LoadedPack } from '../content/load-pack.ts';
import type { Match } from '../match/match.ts';
import { SNAPSHOT_VERSION, withProgress, type MatchSnapshot, type Progress } from '../match/snapshot.ts';
import type { Lease } from './backends/backend.ts';
import type { Summary } from './backends/encoding.ts';
import { withMark, type Delay } from './hold-back.ts';
import type { LocalLease } from './local-lease.ts';
import { Recorder, type StateSource } from './recorder.ts';
import type { Resumable, Save } from './store.ts';

/** A crash may lose at most 2 s of requests and 10 s of play. These delays leave time for the write itself. */
const REQUEST_SAVE_MS = 1400;
const REQUEST_SAVE_TICKS = REQUEST_SAVE_MS / TICK_MS;
const PLAY_SAVE_MS = 8000;
/** A snapshot costs ten times what a journal does, but a restore has to play the journal through. */
const SNAPSHOT_TICKS = 60 * TICKS_PER_SECOND;
const RETRY_MS = 2000;
/** A restored match that runs for this long has its crash count reset. */
const RECOVERED_TICKS = 60 * TICKS_PER_SECOND;

/** What saving needs from a match and its room. */
export interface SaveSource {
  match: Pick<Match, 'botsOnly' | 'snapshot' | 'checkpoint' | 'sinceCheckpoint' | 'result'> & {
    readonly state: Pick<
      MatchState,
      'phase' | 'tick' | 'speed' | 'wave' | 'leaks' | 'public' | 'stage' | 'delay' | 'tournament'
    >;
  };
  /** It can change in the lobby. */
  readonly loaded: LoadedPack;
  stream: StateSource;
  /** Called when saving begins to fail, and when it works again. */
  onSaving?(ok: boolean): void;
  /** The match has been taken elsewhere, or may be at any moment, so this copy must close. */
  onLost?(): void;
}

export function snapshotOf({ snapshotJson, journalJson }: Resumable): MatchSnapshot {
  const snapshot = JSON.parse(snapshotJson) as MatchSnapshot;
  // A newer version's shape is unknown, and the caller refuses it.
  const hasProgress = journalJson && snapshot.version <= SNAPSHOT_VERSION;
  return hasProgress ? withProgress(snapshot, JSON.parse(journalJson) as Progress) : snapshot;
}

/** Records one live match, and decides when and what to save. */
export class SavedMatch {
  dueAtMs = 0;
  isSaving = true;
  /** The match's result, from when the match ends until the result is stored. */
  unsavedResult: MatchResult | null = null;
  private readonly recorder: Recorder;
  private readonly firstTick: number;
  private nextSnapshotTick = 0;
  /** How many more of the room's ticks an unsaved change may wait. */
  private ticksToWait = Infinity;
  /** Once set, nothing more is recorded. Saves go on, since the party may yet change or move to a rematch. */
  private result: MatchResult | null = null;
  /** The final save, which is retried until it is stored. */
  private lastSave: Save | null = null;
  private delay: Delay | undefined;

  constructor(
    readonly lease: Lease,
    readonly localLease: LocalLease,
    readonly source: SaveSource,
    maxReplayBytes: number,
    private readonly restoredFrom?: Summary,
  ) {
    this.recorder = new Recorder(source.stream, maxReplayBytes, restoredFrom);
    this.delay = restoredFrom?.delay;
    this.firstTick = source.match.state.tick;
    if (restoredFrom?.status === 'ended') this.noteResult();
  }

  get isOver(): boolean {
    return this.lastSave !== null;
  }

  get hasEnded(): boolean {
    return this.result !== null;
  }

  /** Schedules a save. Call when someone joins or leaves, or a request is accepted. */
  changed(withinMs = REQUEST_SAVE_MS): void {
    this.saveWithin(withinMs);
    this.ticksToWait = Math.min(this.ticksToWait, REQUEST_SAVE_TICKS);
  }

  /** Call after each of the room's ticks. A room that catches up after a stall plays seconds in less than that time. */
  ticked(): void {
    if (--this.ticksToWait === 0) this.saveWithin(0);
  }

  /** Call with every patch, as soon as it is encoded: the full state must be what the patches add up to. */
  patched(patch: Uint8Array): void {
    if (this.lastSave || this.result) return;
    const { state } = this.source.match;
    const ended = state.phase === 'won' || state.phase === 'lost';
    if (state.phase === 'lobby') return;
    this.recorder.record(patch, state, ended);
    // More patches may have this tick, unless the match has ended.
    if (state.delay > 0)
      this.delay = withMark(
        this.delay ?? { seconds: state.delay, marks: [] },
        state.tick + Number(ended),
        Date.now(),
        ended,
      );
    if (ended) this.unsavedResult = this.noteResult();
    else if (state.phase === 'running') this.saveWithin(PLAY_SAVE_MS / state.speed);
  }

  /** Captures the final save, at the current tick. */
  finish(): void {
    this.localLease.lose();
    this.lastSave ??= this.capture(true);
    this.dueAtMs = 0;
  }

  nextSave(): Save {
    const { phase, speed } = this.source.match.state;
    this.dueAtMs = this.ticksToWait = Infinity;
    if (this.lastSave) return this.lastSave;
    // Time passes in a running match even when nothing is sent.
    if (phase === 'running') this.saveWithin(PLAY_SAVE_MS / speed);
    return this.capture(false);
  }

  saved(save: Save): void {
    this.recorder.confirm(save.nextChunk);
    if (save.contents.status === 'ended') this.unsavedResult = null;
    // Redis may have come back without its last second.
    if (!this.isSaving) this.recorder.startNewSegment();
    this.setSaving(true);
  }

  /** Warns the players that the store is slow to answer. The next successful save clears the warning. */
  delayed(): void {
    this.changed();
    this.setSaving(false);
  }

  failed(): void {
    this.dueAtMs = performance.now() + RETRY_MS;
    this.nextSnapshotTick = 0;
    this.setSaving(false);
  }

  /** The store does not have this match, or may have lost its last saves. */
  missing(): void {
    this.recorder.startNewSegment();
    this.dueAtMs = this.nextSnapshotTick = 0;
  }

  private noteResult(): MatchResult | null {
    const result = this.source.match.result();
    this.result = result && { code: this.lease.code, endedAt: Date.now(), ...result };
    this.dueAtMs = 0;
    return this.result;
  }

  private saveWithin(delayMs: number): void {
    this.dueAtMs = Math.min(this.dueAtMs, performance.now() + delayMs);
  }

  private setSaving(ok: boolean): void {
    if (ok === this.isSaving) return;
    this.isSaving = ok;
    this.source.onSaving?.(ok);
  }

  private capture(release: boolean): Save {
    const { match, loaded } = this.source;
    const recovered = match.state.tick - this.firstTick >= RECOVERED_TICKS;
    return {
      contents: this.contents(release),
      chunks: this.recorder.unsavedChunks(),
      pack: loaded.pack.hash,
      botsOnly: match.botsOnly,
      crashes: recovered ? 0 : (this.restoredFrom?.crashes ?? 0),
      release,
      delay: this.delay,
      isBooked: match.state.tournament ? true : undefined,
      ...this.recorder.mark,
      ...this.lease,
    };
  }

  private contents(isLast: boolean): Save['contents'] {
    const { match } = this.source;
    const { phase, tick, stage } = match.state;
    const { result } = this;
    if (result) {
      return { status: 'ended', result, public: match.state.public, snapshotJson: JSON.stringify(match.checkpoint()) };
    }
    // A last save is a snapshot, so that it doesn't depend on the rules being the same when it is opened.
    const journalJson = !isLast && tick < this.nextSnapshotTick && match.sinceCheckpoint();
    if (journalJson) return { status: 'playing', journalJson };
    this.nextSnapshotTick = tick + SNAPSHOT_TICKS;
    // The draft between two stages of an expedition is kept for as long as a battle is.
    return {
      status: phase === 'lobby' && stage <= 1 ? 'lobby' : 'playing',
      snapshotJson: JSON.stringify(match.checkpoint()),
    };
  }
}
