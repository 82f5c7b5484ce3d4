import type Database from 'libsql';
import type {
  Backend,
  Chunk,
  Lease,
  LeaseStatus,
  ListedFile,
  ListedMatch,
  StoredFile,
  StoredMatch,
  Write,
  WriteStatus,
} from './backend.ts';
import { closeDatabase, inTransaction, openDatabase, SQLITE_STEPS, type Connection } from './sqlite-file.ts';

const INSERT_MATCH = "INSERT INTO matches VALUES (?1, ?2, ?3, ?4, ?5, coalesce(?6, x''))";
const UPDATE_MATCH = `UPDATE matches
  SET fence = ?2, final = ?3, summary = ?4, body = coalesce(?5, body), journal = coalesce(?6, journal) WHERE code = ?1`;
const UPDATE_JOURNAL = 'UPDATE matches SET fence = ?2, journal = ?3 WHERE code = ?1';

type Value = string | number | Uint8Array | null;

/**
 * Leases are kept in memory, so a server that was killed leaves none behind for its successor to wait out.
 * Fences are on disk: of two servers on one folder, only the later taker of a match can save it.
 */
export class SqliteBackend implements Backend {
  private connection: Connection | null = null;
  private readonly statements = new Map<string, Database.Statement>();
  private readonly leases = new Map<string, { fence: number; untilMs: number }>();
  private lastFence = 0;

  constructor(
    private readonly path: string,
    private readonly leaseMs: number,
    private readonly steps = SQLITE_STEPS,
  ) {}

  async open(): Promise<void> {
    const connection = await openDatabase(this.path, this.steps);
    this.connection?.close();
    this.statements.clear();
    this.connection = connection;
  }

  close(): void {
    if (this.connection) closeDatabase(this.connection);
    this.connection = null;
    this.statements.clear();
  }

  acquire(code: string): number | null {
    if (this.isLeased(code)) return null;
    this.lastFence = Math.max(Date.now(), this.lastFence + 1, this.fenceOf(code, this.head(code)) + 1);
    this.extend({ code, fence: this.lastFence });
    return this.lastFence;
  }

  renew(leases: Lease[]): LeaseStatus[] {
    return leases.map((lease) => {
      const head = this.head(lease.code);
      if (lease.fence < this.fenceOf(lease.code, head)) return 'fenced';
      this.extend(lease);
      return head ? 'held' : 'missing';
    });
  }

  release({ code, fence }: Lease): void {
    if (fence >= (this.leases.get(code)?.fence ?? fence)) this.leases.delete(code);
  }

  async write(writes: Write[]): Promise<WriteStatus[]> {
    let statuses: WriteStatus[];
    try {
      statuses = inTransaction(this.db, () => writes.map((write) => this.apply(write)));
    } catch (error) {
      // A connection that was made to a read-only file stays so, even when the file no longer is.
      if (String((error as { code?: string }).code).startsWith('SQLITE_READONLY')) await this.open().catch(() => null);
      throw error;
    }
    for (const [index, write] of writes.entries()) {
      if (statuses[index] !== 'saved') continue;
      if (write.release) this.release(write);
      else this.extend(write);
    }
    return statuses;
  }

  read(code: string, withChunks: boolean): StoredMatch | null {
    const [row] = this.rows<[string, ArrayBuffer, ArrayBuffer]>(
      'SELECT summary, body, journal FROM matches WHERE code = ?',
      code,
    );
    if (!row) return null;
    const chunks = withChunks
      ? this.rows<[number, ArrayBuffer]>('SELECT number, bytes FROM chunks WHERE code = ? ORDER BY number', code)
      : [];
    return {
      summary: row[0],
      body: new Uint8Array(row[1]),
      journal: new Uint8Array(row[2]),
      chunks: chunks.map(([number, bytes]): Chunk => [number, new Uint8Array(bytes)]),
    };
  }

  has(codes: string[]): boolean[] {
    return codes.map((code) => this.head(code) !== undefined);
  }

  list(): ListedMatch[] {
    const rows = this.rows<[string, number, string, number]>('SELECT code, fence, summary, length(body) FROM matches');
    return rows.map(([code, fence, summary, bodyBytes]) => ({
      code,
      fence,
      summary,
      bodyBytes,
      leased: this.isLeased(code),
    }));
  }

  remove(matches: Lease[]): void {
    // One at a time, because on a full disk only a small change finds room in the log.
    for (const match of matches) {
      inTransaction(this.db, () => {
        if (match.fence < this.fenceOf(match.code, this.head(match.code))) return;
        this.run('DELETE FROM matches WHERE code = ?', match.code);
        this.run('DELETE FROM chunks WHERE code = ?', match.code);
      });
      this.release(match);
    }
    if (matches.length > 0) this.db.exec('PRAGMA incremental_vacuum');
  }

  putFiles(files: StoredFile[]): void {
    inTransaction(this.db, () => files.forEach((file) => this.putFile(file)));
  }

  readFiles(names: string[]): (Uint8Array | null)[] {
    return names.map((name) => {
      const [row] = this.rows<[ArrayBuffer]>('SELECT bytes FROM files WHERE name = ?', name);
      return row ? new Uint8Array(row[0]) : null;
    });
  }

  listFiles(): ListedFile[] {
    return this.rows<[string, number]>('SELECT name, length(bytes) FROM files').map(([name, bytes]) => ({
      name,
      bytes,
    }));
  }

  removeFiles(names: string[], putBeforeMs: number): void {
    for (const name of names) this.run('DELETE FROM files WHERE name = ? AND put_at < ?', name, putBeforeMs);
  }

  private apply(write: Write): WriteStatus {
    const { code, fence, summary, body, journal, needs } = write;
    const head = this.head(code);
    if (fence < this.fenceOf(code, head)) return 'fenced';
    if (head?.final && !write.replace) {
      if (write.final && journal) this.run(UPDATE_JOURNAL, code, fence, journal);
      return 'saved';
    }
    if (!head && !body) return 'missing';
    if (needs && !this.statement('SELECT 1 FROM files WHERE name = ?').get([needs])) return 'needs_file';

    this.run(head ? UPDATE_MATCH : INSERT_MATCH, code, fence, Number(write.final), summary, body, journal);
    if (write.replace) this.run('DELETE FROM chunks WHERE code = ?', code);
    for (const chunk of write.chunks) this.run('INSERT OR REPLACE INTO chunks VALUES (?, ?, ?)', code, ...chunk);
    for (const file of write.files) this.putFile(file);
    return 'saved';
  }

  private putFile([name, bytes]: StoredFile): void {
    this.run('INSERT OR REPLACE INTO files VALUES (?, ?, ?)', name, Date.now(), bytes);
  }

  private head(code: string): { fence: number; final: number } | undefined {
    const statement = this.statement('SELECT fence, final FROM matches WHERE code = ?');
    return statement.get([code]) as { fence: number; final: number } | undefined;
  }

  private fenceOf(code: string, head: { fence: number } | undefined): number {
    return Math.max(head?.fence ?? -Infinity, this.leases.get(code)?.fence ?? -Infinity);
  }

  private isLeased(code: string): boolean {
    return (this.leases.get(code)?.untilMs ?? 0) > performance.now();
  }

  private extend({ code, fence }: Lease): void {
    this.leases.set(code, { fence, untilMs: performance.now() + this.leaseMs });
  }

  private get db(): Connection {
    if (!this.connection) throw new Error(`${this.path} is not open`);
    return this.connection;
  }

  private statement(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.db.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private run(sql: string, ...values: Value[]): void {
    this.statement(sql).run(values);
  }

  private rows<Row>(sql: string, ...values: Value[]): Row[] {
    return this.statement(sql).raw().all(values) as Row[];
  }
}
