import type { Pack } from '@holdline/shared/content/pack';
import type { AssetId } from '@holdline/shared/content/sprite';
import type { Claim, MatchResult, OwnResult, Records } from '@holdline/shared/protocol/http';
import type { LoadedPack } from '../content/load-pack.ts';
import type { Chunk, Lease, LeaseStatus, Repair, WriteStatus } from './backends/backend.ts';
import type { Summary } from './encoding.ts';
import type { Retention } from './limits.ts';

/** A match as it is now, with the part of its recording that the store may not have yet. */
export interface Save extends Lease, Omit<Summary, 'savedAt' | 'status'> {
  contents:
    | { status: 'lobby' | 'playing'; snapshotJson: string }
    /** What has happened since the last snapshot, which stays. */
    | { status: 'playing'; journalJson: string }
    /** The result is written once. The snapshot, which holds the party, may be written again. */
    | { status: 'ended'; result: MatchResult; public: boolean; snapshotJson: string };
  chunks: Chunk[];
  /** Gives the lease up, so that any node can take the match at once. */
  release: boolean;
}

export interface Resumable {
  summary: Summary;
  snapshotJson: string;
  journalJson: string | null;
}

export type Taking =
  | ({ outcome: 'taken'; lease: Lease } & Resumable)
  /** `held`: someone else's lease stands. */
  | { outcome: 'unknown' | 'held' | 'ended' | 'set_aside' };

/**
 * Saved matches, results and replays, in SQLite or in Redis. A method rejects with `Damaged` if the one record that it
 * reads is corrupt, and with another error if the disk or Redis fails.
 */
export interface Store {
  /** Other methods open the store too, so one that could not be opened recovers by itself. */
  open(): Promise<void>;
  close(): Promise<void>;
  /** Puts right a database that has been removed, replaced or damaged, or rejects if it can't yet. */
  check(): Promise<void>;
  /** Any method may make a repair. */
  onRepair(listener: (repair: Repair) => void): void;

  knows(code: string): Promise<boolean>;
  /** An ended match is taken only with the token of one of its seats. */
  take(code: string, token?: string): Promise<Taking>;
  renew(leases: Lease[]): Promise<LeaseStatus[]>;
  release(lease: Lease): Promise<void>;
  /** Releases the match with its last save as it was, and sets it aside if that has now crashed twice. */
  reportCrash(lease: Lease): Promise<void>;
  /** Releases the match with its last save as it was, and sets that aside at once. */
  setAside(lease: Lease): Promise<void>;
  discard(lease: Lease): Promise<void>;
  /** `needs_file` asks for `putPack` and another try, and `missing` for a snapshot. */
  save(saves: Save[]): Promise<WriteStatus[]>;

  putPack(loaded: LoadedPack): Promise<void>;
  loadPack(hash: string): Promise<LoadedPack>;
  pack(hash: string): Promise<Pack | null>;
  media(id: AssetId): Promise<Uint8Array | null>;

  result(code: string): Promise<MatchResult | null>;
  ownResult(claim: Claim): Promise<OwnResult>;
  /** For a match that has not ended, the file holds what has been saved so far. */
  replay(code: string): Promise<Uint8Array | null>;
  records(): Promise<Records>;
  /** Gives how many matches were removed. */
  prune(limits: Retention, nowMs: number): Promise<number>;
}
