import Database from 'libsql';
/** How long to wait for another process, such as `holdline restore`, to finish a write. */
export const BUSY_TIMEOUT_MS = 1000;
/** SQLite's result codes. The lowest byte of each is its family. */
const FAILURES = { busy: [5], readOnly: [8], corrupt: [11, 26, 522] };
export function isFailure(error, kind) {
    const { rawCode = 0 } = error;
    return FAILURES[kind].includes(rawCode) || FAILURES[kind].includes(rawCode & 0xff);
}
/**
 * A database file that is really let go of when it is closed. In libsql 0.5, each prepared statement keeps its
 * connection open until it is garbage collected, and Windows can't remove or rename an open file. So the file is
 * attached to an empty database, under the name `store`, and is detached to close it.
 * See https://github.com/tursodatabase/libsql-js/issues/228.
 */
export class Connection {
    db = new Database(':memory:', { timeout: BUSY_TIMEOUT_MS });
    statements = new Map();
    constructor(path, access) {
        try {
            // Neither mode creates a file, so one that has gone is never taken for an empty store.
            this.run('ATTACH ? AS store', `file:${encodeURIComponent(path)}?mode=${access === 'read' ? 'ro' : 'rw'}`);
        }
        catch (error) {
            this.db.close();
            throw error;
        }
    }
    close() {
        this.prefer('DETACH store');
        this.db.close();
    }
    exec(sql) {
        this.db.exec(sql);
    }
    /** For steps that make things better where they can be had. A disk that can't be written can still be read. */
    prefer(sql) {
        try {
            this.exec(sql);
        }
        catch {
            // The first write reports what is wrong.
        }
    }
    run(sql, ...values) {
        this.statement(sql).run(values);
    }
    rows(sql, ...values) {
        return this.statement(sql).raw().all(values);
    }
    /** Not kept for later, since SQLite answers some pragmas as it prepares them. */
    pragma(name) {
        const [row] = this.db.prepare(`PRAGMA store.${name}`).raw().all();
        return row?.[0];
    }
    /** A reader sees the data as it was when it began, and holds up no writer. */
    transaction(work, access = 'write') {
        this.exec(access === 'write' ? 'BEGIN IMMEDIATE' : 'BEGIN');
        try {
            const result = work();
            if (access === 'write')
                this.exec('COMMIT');
            return result;
        }
        finally {
            // A full disk has rolled back already, and a second attempt would hide the cause.
            if (this.db.inTransaction)
                this.exec('ROLLBACK');
        }
    }
    statement(sql) {
        const statement = this.statements.get(sql) ?? this.db.prepare(sql);
        this.statements.set(sql, statement);
        return statement;
    }
}
export function connected(path, access, work) {
    const db = new Connection(path, access);
    try {
        return work(db);
    }
    finally {
        db.close();
    }
}
/** For SQL that creates tables, which would otherwise go to the empty database. It prepares no statement. */
export function runScript(path, sql) {
    const db = new Database(path, { timeout: BUSY_TIMEOUT_MS });
    try {
        db.exec(sql);
    }
    finally {
        db.close();
    }
}
