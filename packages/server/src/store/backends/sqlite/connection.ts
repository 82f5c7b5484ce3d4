import Database from 'libsql';

export type Value = string | number | Uint8Array | null;

/** How long to wait for another process, such as `holdline restore`, to finish a write. */
export const BUSY_TIMEOUT_MS = 1000;

/** SQLite's result codes. The lowest byte of each is its family. */
const FAILURES = { busy: [5], readOnly: [8], corrupt: [11, 26, 522] };

export function isFailure(error: unknown, kind: keyof typeof FAILURES): boolean {
  const { rawCode = 0 } = error as { rawCode?: number };
  return FAILURES[kind].includes(rawCode) || FAILURES[kind].includes(rawCode & 0xff);
}

/**
 * A connection that really closes its file. In libsql 0.5, each prepared statement keeps its
 * connection open until it is garbage collected, and Windows can't remove or rename an open file. So the file is
 * attached to an empty database, under the name `store`, and is detached to close it.
 * See https://github.com/tursodatabase/libsql-js/issues/228.
 */
export class Connection {
  private readonly db = new Database(':memory:', { timeout: BUSY_TIMEOUT_MS });
  private readonly statements = new Map<string, Database.Statement>();

  constructor(path: string, access: 'read' | 'write') {
    try {
      // Neither mode creates a file, so one that has gone is never taken for an empty store.
      this.run('ATTACH ? AS store', `file:${encodeURIComponent(path)}?mode=${access === 'read' ? 'ro' : 'rw'}`);
    } catch (error) {
      this.db.close();
      throw error;
    }
  }

  close(): void {
    this.tryExec('DETACH store');
    this.db.close();
  }

  exec(sql: string): void {
    this.db.exec(sql);
  }

  /** Runs optional SQL and ignores a failure, so that a read-only disk can still be read. */
  tryExec(sql: string): void {
    try {
      this.exec(sql);
    } catch {
      // The first write reports what is wrong.
    }
  }

  run(sql: string, ...values: Value[]): void {
    this.statement(sql).run(values);
  }

  rows<Row>(sql: string, ...values: Value[]): Row[] {
    return this.statement(sql).raw().all(values) as Row[];
  }

  /** The statement is not cached, because SQLite answers some pragmas as it prepares them. */
  pragma(name: string): string | number | undefined {
    const [row] = this.db.prepare(`PRAGMA store.${name}`).raw().all() as [string | number][];
    return row?.[0];
  }

  /** A reader sees the data as it was when it began, and holds up no writer. */
  transaction<Result>(work: () => Result, access: 'read' | 'write' = 'write'): Result {
    this.exec(access === 'write' ? 'BEGIN IMMEDIATE' : 'BEGIN');
    try {
      const result = work();
      if (access === 'write') this.exec('COMMIT');
      return result;
    } finally {
      // A full disk has rolled back already, and a second attempt would hide the cause.
      if (this.db.inTransaction) this.exec('ROLLBACK');
    }
  }

  private statement(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.db.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}

export function connected<Result>(path: string, access: 'read' | 'write', work: (db: Connection) => Result): Result {
  const db = new Connection(path, access);
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** For SQL that creates tables, which would otherwise go to the empty database. It prepares no statement. */
export function runScript(path: string, sql: string): void {
  const db = new Database(path, { timeout: BUSY_TIMEOUT_MS });
  try {
    db.exec(sql);
  } finally {
    db.close();
  }
}
