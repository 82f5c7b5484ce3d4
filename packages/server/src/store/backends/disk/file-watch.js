import { isFailure } from '../sqlite-connection.ts';
import { MAX_IDLE_LOG_BYTES } from '../sqlite-file.ts';
import { PAGE_BYTES } from './pages.ts';
import { isSameFile, stampOf } from './stamp.ts';
const SUFFIXES = ['', '-wal', '-shm'];
/** Another connection goes on writing for a moment after its commit, as it moves the log into the database. */
const AFTER_COMMIT_MS = 5000;
/** Notices what is done to an open database's files. SQLite doesn't: it goes on writing to a file that has no name. */
export class FileWatch {
    path;
    db;
    stamps;
    dataVersion;
    excusedUntilMs = 0;
    fileCount;
    constructor(path, db) {
        this.path = path;
        this.db = db;
        this.dataVersion = db.pragma('data_version');
        this.fileCount = db.pragma('journal_mode') === 'wal' ? SUFFIXES.length : 1;
        this.stamps = this.stamp();
    }
    hasMoved(now = this.stamp()) {
        return now.some((stamp, index) => !isSameFile(this.stamps[index], stamp));
    }
    /** Whether another file has the database's name. */
    isReplaced() {
        const now = stampOf(this.path);
        return now !== undefined && !isSameFile(this.stamps[0], now);
    }
    change() {
        const now = this.stamp();
        if (this.hasMoved(now))
            return 'moved';
        const isCut = this.hasShrunk(now, 0) || this.hasShrunk(now, 1);
        const isTouched = [0, 1].some((index) => now[index]?.mtimeNs !== this.stamps[index]?.mtimeNs);
        if (!isCut && !isTouched)
            return null;
        if (!this.isWrittenByOthers())
            return isCut ? 'cut' : 'overwritten';
        if (this.isTooShort(now))
            return 'cut';
        this.stamps = now;
        return null;
    }
    /** Call after using the connection. Takes the changes since the last look for its own, or gives false if they can't be. */
    settle() {
        const now = this.stamp();
        const isLogCut = this.hasShrunk(now, 1) && Number(now[1]?.size) < MAX_IDLE_LOG_BYTES;
        if (this.hasMoved(now) || isLogCut || this.isTooShort(now))
            return false;
        this.stamps = now;
        return true;
    }
    stamp() {
        return SUFFIXES.slice(0, this.fileCount).map((suffix) => stampOf(this.path + suffix));
    }
    hasShrunk(now, index) {
        return Number(now[index]?.size) < Number(this.stamps[index]?.size);
    }
    /** SQLite shortens a database only to the pages that it has. */
    isTooShort(now) {
        if (!this.hasShrunk(now, 0))
            return false;
        try {
            return Number(now[0]?.size) < Math.max(Number(this.db.pragma('page_count')), 1) * PAGE_BYTES;
        }
        catch {
            return true;
        }
    }
    /** Whether another SQLite connection, such as that of `restore`, is writing or has just done so. */
    isWrittenByOthers() {
        try {
            // Taking the write lock waits for a commit that is under way.
            const version = this.db.transaction(() => this.db.pragma('data_version'));
            if (version !== this.dataVersion)
                this.excusedUntilMs = performance.now() + AFTER_COMMIT_MS;
            this.dataVersion = version;
            return performance.now() < this.excusedUntilMs;
        }
        catch (error) {
            return isFailure(error, 'busy');
        }
    }
}
