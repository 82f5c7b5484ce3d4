import { isFailure, type Connection } from './connection.ts';
import { MAX_IDLE_LOG_BYTES } from './file.ts';
import { PAGE_BYTES } from './pages.ts';
import { isSameFile, stampOf, type Stamp } from './stamp.ts';

const SUFFIXES = ['', '-wal', '-shm'];
/** Another connection goes on writing for a moment after its commit, as it moves the log into the database. */
const AFTER_COMMIT_MS = 5000;

/**
 * `moved`: a file has been removed, or another has taken its name. `cut` and `overwritten`: something other than
 * SQLite has shortened it or written to it.
 */
export type Change = 'moved' | 'cut' | 'overwritten';

/** Detects outside changes to an open database's files. SQLite does not: it goes on writing to a deleted file. */
export class FileWatch {
  private stamps: Stamp[];
  private dataVersion: unknown;
  private otherWriterUntilMs = 0;
  private readonly fileCount: number;

  constructor(
    private readonly path: string,
    private readonly db: Connection,
  ) {
    this.dataVersion = db.pragma('data_version');
    this.fileCount = db.pragma('journal_mode') === 'wal' ? SUFFIXES.length : 1;
    this.stamps = this.stamp();
  }

  hasMoved(now = this.stamp()): boolean {
    return now.some((stamp, index) => !isSameFile(this.stamps[index], stamp));
  }

  /** Whether another file has the database's name. */
  isReplaced(): boolean {
    const now = stampOf(this.path);
    return now !== undefined && !isSameFile(this.stamps[0], now);
  }

  change(): Change | null {
    const now = this.stamp();
    if (this.hasMoved(now)) return 'moved';
    const isCut = this.hasShrunk(now, 0) || this.hasShrunk(now, 1);
    const isTouched = [0, 1].some((index) => now[index]?.mtimeNs !== this.stamps[index]?.mtimeNs);
    if (!isCut && !isTouched) return null;
    if (!this.isWrittenByOthers()) return isCut ? 'cut' : 'overwritten';
    if (this.isTooShort(now)) return 'cut';
    this.stamps = now;
    return null;
  }

  /** Call after using the connection, to accept its changes. Returns false if SQLite can't have made them. */
  settle(): boolean {
    const now = this.stamp();
    const isLogCut = this.hasShrunk(now, 1) && Number(now[1]?.size) < MAX_IDLE_LOG_BYTES;
    if (this.hasMoved(now) || isLogCut || this.isTooShort(now)) return false;
    this.stamps = now;
    return true;
  }

  private stamp(): Stamp[] {
    return SUFFIXES.slice(0, this.fileCount).map((suffix) => stampOf(this.path + suffix));
  }

  private hasShrunk(now: Stamp[], index: number): boolean {
    return Number(now[index]?.size) < Number(this.stamps[index]?.size);
  }

  /** SQLite shortens a database only to the pages that it has. */
  private isTooShort(now: Stamp[]): boolean {
    if (!this.hasShrunk(now, 0)) return false;
    try {
      return Number(now[0]?.size) < Math.max(Number(this.db.pragma('page_count')), 1) * PAGE_BYTES;
    } catch {
      return true;
    }
  }

  /** Whether another SQLite connection, such as that of `restore`, is writing or has just done so. */
  private isWrittenByOthers(): boolean {
    try {
      // Taking the write lock waits for a commit that is under way.
      const version = this.db.transaction(() => this.db.pragma('data_version'));
      if (version !== this.dataVersion) this.otherWriterUntilMs = performance.now() + AFTER_COMMIT_MS;
      this.dataVersion = version;
      return performance.now() < this.otherWriterUntilMs;
    } catch (error) {
      return isFailure(error, 'busy');
    }
  }
}
