import type { Survey } from './damage.ts';

/** The right to write one match. Each new holder gets a higher fencing token, and a lower one can't write. */
export interface Lease {
  code: string;
  fence: number;
}

/**
 * The lease of a new match, which is made without asking the store. Its fence is below any later holder's, and
 * below that of any older match with the same code, which it therefore can't overwrite.
 */
export function firstLease(code: string): Lease {
  return { code, fence: -Date.now() };
}

export type Chunk = [number: number, bytes: Uint8Array];
export type StoredFile = [name: string, bytes: Uint8Array];

/** One change to one match, applied whole or not at all. Applying it twice is the same as once. */
export interface Write extends Lease {
  summary: string;
  /** For `body` and `journal`, null keeps the stored value. */
  body: Uint8Array | null;
  journal: Uint8Array | null;
  chunks: Chunk[];
  /** Drops the stored chunks. If false, a final match accepts only a new journal, from a final write. */
  replace: boolean;
  final: boolean;
  /** A file without which the match could not be opened again. */
  needs: string | null;
  files: StoredFile[];
  /** Whether to release the lease. If false, the write renews it. */
  release: boolean;
}

/** `missing`: the write has no body, and there is none to keep. */
export type WriteStatus = 'saved' | 'fenced' | 'needs_file' | 'missing';

/** `missing`: the lease is held, but the match has not been saved, or the back end has lost it. */
export type LeaseStatus = 'held' | 'fenced' | 'missing';

export interface StoredMatch {
  summary: string;
  body: Uint8Array;
  journal: Uint8Array;
  /** In order; empty unless asked for. */
  chunks: Chunk[];
}

export interface ListedMatch extends Lease {
  /** Null for a code that was leased and never saved. */
  summary: string | null;
  leased: boolean;
  bodyBytes: number;
}

export interface ListedFile {
  name: string;
  bytes: number;
}

/** What has happened to the stored data and what was done about it, for the log. */
export interface Repair {
  message: string;
  /** Whether the store may now lack something that it had. */
  isLoss: boolean;
  /** The new path of the damaged or replaced file, if it was kept. */
  kept?: string;
  /** What is left, if the data had to be salvaged. */
  survey?: Survey;
}

type MaybePromise<Value> = Value | Promise<Value>;

/** Stores bytes. Only `BackendStore` knows what they mean, so both back ends behave alike. */
export interface Backend {
  /** Creates or migrates the data. Throws a `UserError` if it is from a newer version. */
  open(): MaybePromise<void>;
  close(): MaybePromise<void>;
  /** A server calls this before `open`, which then throws a `UserError` if another server is using the same data. */
  claim?(): void;
  /** Repairs damage that was done to the data from outside this process, or throws if it can't yet. */
  check?(): MaybePromise<void>;
  onRepair?(listener: (repair: Repair) => void): void;

  /** Returns the new fence, or null while another holder has the lease. */
  acquire(code: string): MaybePromise<number | null>;
  /** A lease that has run out is renewed too, unless someone has taken the match since. */
  renew(leases: Lease[]): MaybePromise<LeaseStatus[]>;
  release(lease: Lease): MaybePromise<void>;

  write(writes: Write[]): MaybePromise<WriteStatus[]>;
  read(code: string, withChunks: boolean): MaybePromise<StoredMatch | null>;
  has(codes: string[]): MaybePromise<boolean[]>;
  list(): MaybePromise<ListedMatch[]>;
  /** Skips a match that has been taken since, under a higher fence. */
  remove(matches: Lease[]): MaybePromise<void>;

  putFiles(files: StoredFile[]): MaybePromise<void>;
  readFiles(names: string[]): MaybePromise<(Uint8Array | null)[]>;
  listFiles(): MaybePromise<ListedFile[]>;
  /** Skips a file put at or after `putBeforeMs`, which another node may be about to refer to. */
  removeFiles(names: string[], putBeforeMs: number): MaybePromise<void>;
}
