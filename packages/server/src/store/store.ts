import type { Pack } from '@holdline/shared/content/pack';
import type { AssetId } from '@holdline/shared/content/sprite';
import type { Claim, MatchResult, OwnResult, Records } from '@holdline/shared/protocol/http';
import type { LoadedPack } from '../content/load-pack.ts';
import { UserError } from '../user-error.ts';
import type { Chunk, Lease, LeaseStatus, Repair, WriteStatus } from './backends/backend.ts';
import { Damaged, type Summary } from './backends/encoding.ts';
import type { DocumentKind, StoredDocument } from './documents.ts';
import type { Retention } from './limits.ts';

/** The errors that the store's callers tell apart. */
export const STORE_ERRORS = [Damaged, UserError];

/** The current state of a match, and the part of its recording that the store may not have yet. */
export interface Save extends Lease, Omit<Summary, 'savedAt' | 'status'> {
  contents:
    | { status: 'lobby' | 'playing'; snapshotJson: string }
    /** The commands since the last snapshot. That snapshot stays in the store. */
    | { status: 'playing'; journalJson: string }
    /** The result is written once. The snapshot, which holds the party, may be written again. */
    | { status: 'ended'; result: MatchResult; public: boolean; snapshotJson: string };
  chunks: Chunk[];
  /** Releases the lease, so that any node can take the match at once. */
  release: boolean;
}

export interface Resumable {
  summary: Summary;
  snapshotJson: string;
  journalJson: string | null;
}

export type LeaseResult =
  | ({ outcome: 'taken'; lease: Lease } & Resumable)
  /** `held` means that another holder has the lease. */
  | { outcome: 'unknown' | 'held' | 'ended' | 'set_aside' };

/**
 * Saved matches, results and replays, in SQLite or in Redis. A method rejects with `Damaged` if the one record that it
 * reads is corrupt, and with another error if the disk or Redis fails.
 */
export interface Store {
  /** Other methods open the store too, so one that could not be opened recovers by itself. */
  open(): Promise<void>;
  close(): Promise<void>;
  /** Repairs a database that has been removed, replaced or damaged, or rejects if it can't yet. */
  check(): Promise<void>;
  /** Any method may make a repair. */
  onRepair(listener: (repair: Repair) => void): void;

  knows(code: string): Promise<boolean>;
  /** An ended match is taken only with the token of one of its seats, or while its end is held back. */
  take(code: string, token?: string): Promise<LeaseResult>;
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
  /**
   * For a match that has not ended, the file holds what has been saved so far. It stops where the
   * spectators of a delayed match have got to, unless `isWhole`.
   */
  replay(code: string, isWhole?: boolean): Promise<Uint8Array | null>;
  records(): Promise<Records>;

  /** Adds a document, or replaces the one with its kind and id. */
  putDocument(document: StoredDocument): Promise<void>;
  document(kind: DocumentKind, id: string): Promise<StoredDocument | null>;
  /** In no order. It lists all of the store's files, so don't call it for each request. */
  documents(kind: DocumentKind): Promise<StoredDocument[]>;
  removeDocuments(kind: DocumentKind, ids: string[]): Promise<void>;

  /** Returns how many matches were removed. */
  prune(limits: Retention, nowMs: number): Promise<number>;
}
