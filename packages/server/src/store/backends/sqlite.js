import { GuardedDatabase } from './disk/guarded-database.ts';
import { readFile, readMatch, SQLITE_STEPS } from './sqlite-file.ts';
const INSERT_MATCH = "INSERT INTO matches VALUES (?1, ?2, ?3, ?4, ?5, coalesce(?6, x''))";
const UPDATE_MATCH = `UPDATE matches
  SET fence = ?2, final = ?3, summary = ?4, body = coalesce(?5, body), journal = coalesce(?6, journal) WHERE code = ?1`;
const UPDATE_JOURNAL = 'UPDATE matches SET fence = ?2, journal = ?3 WHERE code = ?1';
function headOf(db, code) {
    const [row] = db.rows('SELECT fence, final FROM matches WHERE code = ?', code);
    return row && { fence: row[0], final: row[1] === 1 };
}
function putFile(db, [name, bytes]) {
    db.run('INSERT OR REPLACE INTO files VALUES (?, ?, ?)', name, Date.now(), bytes);
}
/**
 * Leases are kept in memory, so a server that was killed leaves none behind for its successor to wait out.
 * Fences are on disk, so that `restore` can take a match from the server.
 */
export class SqliteBackend {
    leaseMs;
    database;
    leases = new Map();
    /** Live matches whose snapshot may have been lost, or be an older one, which their journals would not fit. */
    doubted = new Set();
    lastFence = 0;
    constructor(path, leaseMs, steps = SQLITE_STEPS) {
        this.leaseMs = leaseMs;
        this.database = new GuardedDatabase(path, steps);
        this.onRepair(({ isLoss }) => {
            if (isLoss)
                for (const code of this.leases.keys())
                    this.doubted.add(code);
        });
    }
    open() {
        return Promise.resolve().then(() => this.database.open());
    }
    close() {
        this.database.close();
    }
    claim() {
        this.database.claim();
    }
    check() {
        this.database.check();
    }
    onRepair(listener) {
        this.database.listeners.push(listener);
    }
    acquire(code) {
        if (this.isLeased(code))
            return null;
        const head = this.database.read((db) => headOf(db, code));
        this.lastFence = Math.max(Date.now(), this.lastFence + 1, this.fenceOf(code, head) + 1);
        this.extend({ code, fence: this.lastFence });
        return this.lastFence;
    }
    renew(leases) {
        const heads = this.database.write((db) => leases.map(({ code }) => headOf(db, code)));
        return leases.map((lease, index) => {
            if (lease.fence < this.fenceOf(lease.code, heads[index]))
                return 'fenced';
            this.extend(lease);
            return heads[index] && !this.doubted.has(lease.code) ? 'held' : 'missing';
        });
    }
    release({ code, fence }) {
        if (fence < (this.leases.get(code)?.fence ?? fence))
            return;
        this.leases.delete(code);
        this.doubted.delete(code);
    }
    write(writes) {
        const statuses = this.database.write((db) => db.transaction(() => writes.map((write) => this.apply(db, write))));
        for (const [index, write] of writes.entries()) {
            if (statuses[index] !== 'saved')
                continue;
            if (write.body)
                this.doubted.delete(write.code);
            if (write.release)
                this.release(write);
            else
                this.extend(write);
        }
        return statuses;
    }
    read(code, withChunks) {
        return this.database.read((db) => readMatch(db, code, withChunks));
    }
    has(codes) {
        return this.database.read((db) => codes.map((code) => headOf(db, code) !== undefined));
    }
    list() {
        const rows = this.database.read((db) => db.rows('SELECT code, fence, summary, length(body) FROM matches'));
        return rows.map(([code, fence, summary, bodyBytes]) => ({
            code,
            fence,
            summary,
            bodyBytes,
            leased: this.isLeased(code),
        }));
    }
    remove(matches) {
        // One at a time, because on a full disk only a small change finds room in the log.
        for (const match of matches) {
            this.database.write((db) => db.transaction(() => {
                if (match.fence < this.fenceOf(match.code, headOf(db, match.code)))
                    return;
                db.run('DELETE FROM matches WHERE code = ?', match.code);
                db.run('DELETE FROM chunks WHERE code = ?', match.code);
            }));
            this.release(match);
        }
        if (matches.length > 0)
            this.database.write((db) => db.exec('PRAGMA store.incremental_vacuum'));
    }
    putFiles(files) {
        this.database.write((db) => db.transaction(() => files.forEach((file) => putFile(db, file))));
    }
    readFiles(names) {
        return this.database.read((db) => names.map((name) => readFile(db, name)));
    }
    listFiles() {
        const rows = this.database.read((db) => db.rows('SELECT name, length(bytes) FROM files'));
        return rows.map(([name, bytes]) => ({ name, bytes }));
    }
    removeFiles(names, putBeforeMs) {
        for (const name of names)
            this.database.write((db) => db.run('DELETE FROM files WHERE name = ? AND put_at < ?', name, putBeforeMs));
    }
    apply(db, write) {
        const { code, fence, summary, body, journal, needs } = write;
        const head = headOf(db, code);
        if (fence < this.fenceOf(code, head))
            return 'fenced';
        const isDoubted = this.doubted.has(code);
        if (head?.final && !write.replace && !(isDoubted && write.final && body)) {
            if (write.final && journal)
                db.run(UPDATE_JOURNAL, code, fence, journal);
            return 'saved';
        }
        if (!body && (!head || (journal && isDoubted)))
            return 'missing';
        if (needs && db.rows('SELECT 1 FROM files WHERE name = ?', needs).length === 0)
            return 'needs_file';
        db.run(head ? UPDATE_MATCH : INSERT_MATCH, code, fence, Number(write.final), summary, body, journal);
        if (write.replace)
            db.run('DELETE FROM chunks WHERE code = ?', code);
        for (const chunk of write.chunks)
            db.run('INSERT OR REPLACE INTO chunks VALUES (?, ?, ?)', code, ...chunk);
        for (const file of write.files)
            putFile(db, file);
        return 'saved';
    }
    fenceOf(code, head) {
        return Math.max(head?.fence ?? -Infinity, this.leases.get(code)?.fence ?? -Infinity);
    }
    isLeased(code) {
        return (this.leases.get(code)?.untilMs ?? 0) > performance.now();
    }
    extend({ code, fence }) {
        this.leases.set(code, { fence, untilMs: performance.now() + this.leaseMs });
    }
}
