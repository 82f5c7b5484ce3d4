import type { Survey } from '../damage.ts';

/** The right to write one match. Each taker gets a higher fence, and a write with a lower one is refused. */
export interface Lease {
  code: string;
  fence: number;
}

/**
 * A new match needs nobody's leave, so it starts without waiting for the store. Its fence is below any taker's, and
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
  /** For either, null keeps what is there. */
  body: Uint8Array | null;
  journal: Uint8Array | null;
  chunks: Chunk[];
  /** Drops the chunks that are there. Without it, only the journal of a final match changes, and only by a final write. */
  replace: boolean;
  final: boolean;
  /** A file without which the match could not be opened again. */
  needs: string | null;
  files: StoredFile[];
  /** Otherwise the write renews the lease. */
  release: boolean;
}

/** `missing`: the write has no body, and there is none to keep. */
export type WriteStatus = 'saved' | 'fenced' | 'needs_file' | 'missing';

/** `missing`: the lease stands, but the match has not been saved, or the back end has lost it. */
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
  /** Where the file that was in the way is now. */
  kept?: string;
  /** What is left, if the data had to be salvaged. */
  survey?: Survey;
}

type Eventually<Value> = Value | Promise<Value>;

/** Where the bytes are kept. What they mean is the business of `Store`, so both back ends behave alike. */
export interface Backend {
  /** Creates or migrates the data. Throws a `UserError` if it is from a newer version. */
  open(): Eventually<void>;
  close(): Eventually<void>;
  /** For a server, before `open`. That then throws a `UserError` if another server is using the same place. */
  claim?(): void;
  /** Puts right what has happened to the data behind this process's back, or throws if it can't yet. */
  check?(): Eventually<void>;
  onRepair?(listener: (repair: Repair) => void): void;

  /** The new fence, or null while someone else's lease stands. */
  acquire(code: string): Eventually<number | null>;
  /** A lease that has run out is renewed too, unless someone has taken the match since. */
  renew(leases: Lease[]): Eventually<LeaseStatus[]>;
  release(lease: Lease): Eventually<void>;

  write(writes: Write[]): Eventually<WriteStatus[]>;
  read(code: string, withChunks: boolean): Eventually<StoredMatch | null>;
  has(codes: string[]): Eventually<boolean[]>;
  list(): Eventually<ListedMatch[]>;
  /** Spares a match that has been taken since, under a higher fence. */
  remove(matches: Lease[]): Eventually<void>;

  putFiles(files: StoredFile[]): Eventually<void>;
  readFiles(names: string[]): Eventually<(Uint8Array | null)[]>;
  listFiles(): Eventually<ListedFile[]>;
  /** Spares a file put at or after `putBeforeMs`, which another node may be about to refer to. */
  removeFiles(names: string[], putBeforeMs: number): Eventually<void>;
}
