import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { UserError } from '../../../user-error.ts';
import { BUSY_TIMEOUT_MS, isFailure } from '../sqlite-connection.ts';
import { closeDatabase, createTables, openDatabase, writeWhole } from '../sqlite-file.ts';
import { FileWatch } from './file-watch.ts';
import { FolderLock } from './folder-lock.ts';
import { hasNoHeader, isCutShort } from './pages.ts';
import { FAULTS, finishRebuild, rebuild } from './rebuild.ts';
import { isSound } from './salvage.ts';
const MAX_ATTEMPTS = 3;
/** A rebuild that failed is tried again after this many times its own length, so that it leaves time for reads. */
const RETRY_FACTOR = 10;
const MIN_RETRY_MS = 1000;
const AWAIT_SERVER_MS = 5000;
const LOOK_AGAIN_MS = 250;
/** Whether the files are no longer the ones that were opened, so that no write to them can be trusted. */
const isOfFiles = (fault) => fault !== null && fault !== 'damaged';
/**
 * The database of a data folder, rebuilt whenever it turns out to be removed or damaged. Only the holder of the
 * folder's lock may create or rebuild it. A server holds that all the time, and `restore` only while it needs it.
 */
export class GuardedDatabase {
    path;
    steps;
    listeners = [];
    lock;
    state = 'new';
    current = null;
    isServer = false;
    /** Found, and not yet put right. */
    fault = null;
    failure = null;
    constructor(path, steps) {
        this.path = path;
        this.steps = steps;
        this.lock = new FolderLock(path.replace(/(\.db)?$/, '.lock'));
    }
    claim() {
        this.isServer = true;
    }
    open() {
        // A server that is stopping, or a `restore` that is opening, gets a moment to let go.
        if (this.isServer && this.state === 'new')
            this.lock.take(BUSY_TIMEOUT_MS);
        this.state = 'open';
        this.check();
    }
    close() {
        this.failure = null;
        // Files that were removed a moment ago would otherwise go with the connection.
        if (this.current && this.trouble() === null) {
            closeDatabase(this.current.db);
            this.current = null;
        }
        this.letGo();
        this.lock.release();
        this.state = 'closed';
    }
    /** Throws unless the database is open, and is the one that the next server would find. */
    check() {
        if (this.state !== 'open')
            throw new Error(`${this.path} is not open`);
        if (this.isServer && !this.lock.take()) {
            throw new UserError(`Another Holdline server is using ${dirname(this.path)}. Stop it, or give this one a folder of its own with --data.`);
        }
        this.look();
        if (this.current && !this.fault)
            return;
        if (this.failure && performance.now() < this.failure.untilMs)
            throw this.failure.error;
        const startMs = performance.now();
        try {
            this.putRight();
        }
        catch (error) {
            if (!this.fault || error instanceof UserError)
                throw error;
            const message = `${this.path} ${FAULTS[this.fault]}, and could not be rebuilt: ${error.message}`;
            const waitMs = Math.max(MIN_RETRY_MS, RETRY_FACTOR * (performance.now() - startMs));
            this.failure = { error: new Error(message), untilMs: performance.now() + waitMs };
            throw this.failure.error;
        }
        finally {
            if (!this.isServer)
                this.lock.release();
        }
    }
    /** Goes on for as long as the connection can, whatever has become of the files. */
    read(work) {
        return this.use(work, false);
    }
    /** Returns only once the change is in files that the next server would find. `work` may be run again. */
    write(work) {
        return this.use(work, true);
    }
    use(work, isWrite) {
        for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
            const trouble = this.trouble();
            // Damage that there is no room to repair stops only the writes that meet it.
            const stopsWrites = trouble && (this.fault !== 'damaged' || trouble instanceof UserError);
            if (!this.current || (isWrite && stopsWrites))
                throw trouble ?? new Error(`${this.path} is not open`);
            const { db, watch } = this.current;
            try {
                const result = work(db);
                // If the files went during the write, it is made again in the new ones.
                if (!isWrite || watch.settle() || !isOfFiles(this.look()))
                    return result;
            }
            catch (error) {
                watch.settle();
                // A connection that was made to a read-only file stays so, even when the file no longer is.
                if (isFailure(error, 'readOnly') && !this.look())
                    this.letGo();
                if (!isFailure(error, 'corrupt'))
                    throw error;
                if (trouble)
                    throw trouble;
                this.fault = 'damaged';
            }
        }
        throw new Error(`${this.path} keeps being damaged or removed`);
    }
    trouble() {
        try {
            this.check();
            return null;
        }
        catch (error) {
            return error;
        }
    }
    look() {
        const watch = this.current?.watch;
        if (!watch)
            return this.fault;
        if (!this.isServer && watch.hasMoved())
            throw new Error(`${this.path} ${FAULTS.moved}. Try again.`);
        if (this.isServer && !isOfFiles(this.fault))
            this.fault = watch.change() ?? this.fault;
        return this.fault;
    }
    putRight() {
        let isLocked = this.lock.take();
        if (!this.current)
            this.connect(isLocked);
        // The server that has the lock may be about to make the file, as when a host has just moved a bad one away.
        for (let waitedMs = 0; !this.current && !isLocked && waitedMs < AWAIT_SERVER_MS; waitedMs += LOOK_AGAIN_MS) {
            isLocked = this.lock.take(LOOK_AGAIN_MS);
            this.connect(isLocked);
        }
        if (this.fault === 'overwritten')
            this.acceptIfSound();
        if (!this.fault)
            return;
        if (!isLocked)
            throw new Error('a server is using it. Stop the server, and try again');
        const { path, fault, current } = this;
        const isReplaced = current?.watch.isReplaced() ?? false;
        const repair = rebuild({ path, fault, db: current?.db ?? null, isReplaced, letGo: () => this.letGo() });
        this.tell(repair);
        // Until the new file is open it could be removed too, and the old connection would again be all that is left.
        const rebuilt = this.openWatched();
        this.letGo();
        this.current = rebuilt;
        this.fault = null;
    }
    /** Either opens the database, or finds a fault. */
    connect(isLocked) {
        const { path, steps } = this;
        this.fault = null;
        if (isLocked) {
            finishRebuild(path);
            // It appears whole or not at all, so a short file is always a loss, and never a first start that failed.
            if (!existsSync(path) && !existsSync(`${path}-wal`))
                writeWhole(path, (partial) => createTables(partial, steps));
        }
        if (isLocked ? isCutShort(path) : hasNoHeader(path)) {
            this.fault = existsSync(path) ? 'cut' : 'moved';
            return;
        }
        try {
            this.current = this.openWatched();
        }
        catch (error) {
            if (!isFailure(error, 'corrupt'))
                throw error;
            this.fault = 'damaged';
        }
    }
    openWatched() {
        const db = openDatabase(this.path, this.steps);
        try {
            return { db, watch: new FileWatch(this.path, db) };
        }
        catch (error) {
            db.close();
            throw error;
        }
    }
    acceptIfSound() {
        if (!this.current || !isSound(this.path))
            return;
        // The next server would stop reading the log at a damaged frame, and pages in memory may be out of date.
        this.current.db.prefer('PRAGMA store.wal_checkpoint(RESTART); PRAGMA shrink_memory');
        this.current.watch.settle();
        this.fault = null;
        const message = `${this.path} was changed by another program. Live matches are saved afresh`;
        this.tell({ message, isLoss: true });
    }
    letGo() {
        this.current?.db.close();
        this.current = null;
    }
    tell(repair) {
        for (const listener of this.listeners)
            listener(repair);
    }
}
