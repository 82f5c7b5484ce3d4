import { mkdirSync, unlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import { isFailure } from './connection.ts';
import { isSameFile, stampOf, type Stamp } from './stamp.ts';

/**
 * SQLite's own lock on an empty file. The system releases it when its process dies, and it holds between containers
 * that share a volume. Nothing is ever written to the file, so it needs no room on the disk.
 */
export class FolderLock {
  private held: { db: Database.Database; stamp: Stamp } | null = null;

  constructor(private readonly path: string) {}

  /**
   * Takes the lock, unless it is held on the file that is there now. False if another process has it. Where no lock
   * can be made, as on a read-only disk, nobody else has one either, and the next call tries again.
   */
  take(timeoutMs = 0): boolean {
    let db: Database.Database | undefined;
    try {
      if (isSameFile(this.held?.stamp, stampOf(this.path))) return true;
      this.release();
      mkdirSync(dirname(this.path), { recursive: true });
      db = new Database(this.path, { timeout: timeoutMs });
      const stamp = stampOf(this.path);
      // On a file that it can't write, SQLite begins a transaction without a lock. Only a change shows that.
      db.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE; PRAGMA user_version = 1');
      this.held = { db, stamp };
      return true;
    } catch (error) {
      db?.close();
      if (isFailure(error, 'readOnly') || isFailure(error, 'corrupt')) this.removeUnusableFile();
      return !isFailure(error, 'busy');
    }
  }

  release(): void {
    this.held?.db.close();
    this.held = null;
  }

  /** Removes a lock file that can't be locked, such as one that `sudo holdline restore` left. */
  private removeUnusableFile(): void {
    try {
      unlinkSync(this.path);
    } catch {
      // The folder is read-only too.
    }
  }
}
