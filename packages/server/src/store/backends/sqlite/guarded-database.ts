import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { UserError } from '../../../user-error.ts';
import type { Repair } from '../backend.ts';
import { BUSY_TIMEOUT_MS, isFailure, type Connection } from './connection.ts';
import { closeDatabase, createTables, openDatabase, writeWhole } from './file.ts';
import { FileWatch } from './file-watch.ts';
import { FolderLock } from './folder-lock.ts';
import { hasNoHeader, isCutShort } from './pages.ts';
import { FAULTS, finishRebuild, rebuild, type Fault } from './rebuild.ts';
import { passesIntegrityCheck } from './salvage.ts';

const MAX_ATTEMPTS = 3;
/** A rebuild that failed is tried again after this many times its own length, so that it leaves time for reads. */
const RETRY_FACTOR = 10;
const MIN_RETRY_MS = 1000;
const AWAIT_SERVER_MS = 5000;
const POLL_MS = 250;

interface Watched {
  db: Connection;
  watch: FileWatch;
}

/** Whether the files are no longer the ones that were opened, so that no write to them can be trusted. */
const isFileFault = (fault: Fault | null): boolean => fault !== null && fault !== 'damaged';

/**
 * The database of a data folder, rebuilt whenever it turns out to be removed or damaged. Only the holder of the
 * folder's lock may create or rebuild it. A server holds that all the time, and `restore` only while it needs it.
 */
export class GuardedDatabase {
  readonly listeners: ((repair: Repair) => void)[] = [];
  private readonly lock: FolderLock;
  private state: 'new' | 'open' | 'closed' = 'new';
  private current: Watched | null = null;
  private isServer = false;
  /** A fault that has not been repaired yet. */
  private fault: Fault | null = null;
  private failure: { error: Error; untilMs: number } | null = null;

  constructor(
    private readonly path: string,
    private readonly steps: readonly string[],
  ) {
    this.lock = new FolderLock(path.replace(/(\.db)?$/, '.lock'));
  }

  claim(): void {
    this.isServer = true;
  }

  open(): void {
    // A server that is stopping, or a `restore` that is opening, gets a moment to release the lock.
    if (this.isServer && this.state === 'new') this.lock.take(BUSY_TIMEOUT_MS);
    this.state = 'open';
    this.check();
  }

  close(): void {
    this.failure = null;
    // Check first: if the files were just removed, closing the connection would lose their data.
    if (this.current && this.tryCheck() === null) {
      closeDatabase(this.current.db);
      this.current = null;
    }
    this.disconnect();
    this.lock.release();
    this.state = 'closed';
  }

  /** Throws unless the database is open, and is the one that the next server would find. */
  check(): void {
    if (this.state !== 'open') throw new Error(`${this.path} is not open`);
    if (this.isServer && !this.lock.take()) {
      throw new UserError(
        `Another Holdline server is using ${dirname(this.path)}. Stop it, or give this one a folder of its own with --data.`,
      );
    }
    this.detectFault();
    if (this.current && !this.fault) return;
    if (this.failure && performance.now() < this.failure.untilMs) throw this.failure.error;
    const startMs = performance.now();
    try {
      this.recover();
    } catch (error) {
      if (!this.fault || error instanceof UserError) throw error;
      const message = `${this.path} ${FAULTS[this.fault]}, and could not be rebuilt: ${(error as Error).message}`;
      const waitMs = Math.max(MIN_RETRY_MS, RETRY_FACTOR * (performance.now() - startMs));
      this.failure = { error: new Error(message), untilMs: performance.now() + waitMs };
      throw this.failure.error;
    } finally {
      if (!this.isServer) this.lock.release();
    }
  }

  /** Reads for as long as the connection works, even if the files were removed. */
  read<Result>(work: (db: Connection) => Result): Result {
    return this.use(work, false);
  }

  /** Returns only once the change is in files that the next server would find. `work` may be run again. */
  write<Result>(work: (db: Connection) => Result): Result {
    return this.use(work, true);
  }

  private use<Result>(work: (db: Connection) => Result, isWrite: boolean): Result {
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      const failure = this.tryCheck();
      // If a full disk prevents the repair, only the writes that reach a damaged page fail.
      const stopsWrites = failure && (this.fault !== 'damaged' || failure instanceof UserError);
      if (!this.current || (isWrite && stopsWrites)) throw failure ?? new Error(`${this.path} is not open`);
      const { db, watch } = this.current;
      try {
        const result = work(db);
        // If the files were removed during the write, it is repeated in the new ones.
        if (!isWrite || watch.settle() || !isFileFault(this.detectFault())) return result;
      } catch (error) {
        watch.settle();
        // A connection that was made to a read-only file stays so, even when the file no longer is.
        if (isFailure(error, 'readOnly') && !this.detectFault()) this.disconnect();
        if (!isFailure(error, 'corrupt')) throw error;
        if (failure) throw failure;
        this.fault = 'damaged';
      }
    }
    throw new Error(`${this.path} keeps being damaged or removed`);
  }

  private tryCheck(): Error | null {
    try {
      this.check();
      return null;
    } catch (error) {
      return error as Error;
    }
  }

  private detectFault(): Fault | null {
    const watch = this.current?.watch;
    if (!watch) return this.fault;
    if (!this.isServer && watch.hasMoved()) throw new Error(`${this.path} ${FAULTS.moved}. Try again.`);
    if (this.isServer && !isFileFault(this.fault)) this.fault = watch.change() ?? this.fault;
    return this.fault;
  }

  private recover(): void {
    let isLocked = this.lock.take();
    if (!this.current) this.connect(isLocked);
    // The server that has the lock may be about to make the file, as when a host has just moved a bad one away.
    for (let waitedMs = 0; !this.current && !isLocked && waitedMs < AWAIT_SERVER_MS; waitedMs += POLL_MS) {
      isLocked = this.lock.take(POLL_MS);
      this.connect(isLocked);
    }
    if (this.fault === 'overwritten') this.acceptIfIntact();
    if (!this.fault) return;
    if (!isLocked) throw new Error('a server is using it. Stop the server, and try again');

    const { path, fault, current } = this;
    const isReplaced = current?.watch.isReplaced() ?? false;
    const repair = rebuild({ path, fault, db: current?.db ?? null, isReplaced, disconnect: () => this.disconnect() });
    this.report(repair);
    // Until the new file is open it could be removed too, and the old connection would again be all that is left.
    const rebuilt = this.openWatched();
    this.disconnect();
    this.current = rebuilt;
    this.fault = null;
  }

  /** Either opens the database, or finds a fault. */
  private connect(isLocked: boolean): void {
    const { path, steps } = this;
    this.fault = null;
    if (isLocked) {
      finishRebuild(path);
      // It appears whole or not at all, so a short file is always a loss, and never a first start that failed.
      if (!existsSync(path) && !existsSync(`${path}-wal`)) writeWhole(path, (partial) => createTables(partial, steps));
    }
    if (isLocked ? isCutShort(path) : hasNoHeader(path)) {
      this.fault = existsSync(path) ? 'cut' : 'moved';
      return;
    }
    try {
      this.current = this.openWatched();
    } catch (error) {
      if (!isFailure(error, 'corrupt')) throw error;
      this.fault = 'damaged';
    }
  }

  private openWatched(): Watched {
    const db = openDatabase(this.path, this.steps);
    try {
      return { db, watch: new FileWatch(this.path, db) };
    } catch (error) {
      db.close();
      throw error;
    }
  }

  private acceptIfIntact(): void {
    if (!this.current || !passesIntegrityCheck(this.path)) return;
    // The next server would stop reading the log at a damaged frame, and pages in memory may be out of date.
    this.current.db.tryExec('PRAGMA store.wal_checkpoint(RESTART); PRAGMA shrink_memory');
    this.current.watch.settle();
    this.fault = null;
    const message = `${this.path} was changed by another program. Live matches are saved afresh`;
    this.report({ message, isLoss: true });
  }

  private disconnect(): void {
    this.current?.db.close();
    this.current = null;
  }

  private report(repair: Repair): void {
    for (const listener of this.listeners) listener(repair);
  }
}
