import type {
  Backend,
  Lease,
  LeaseStatus,
  ListedFile,
  ListedMatch,
  Repair,
  StoredFile,
  StoredMatch,
  Write,
  WriteStatus,
} from '../backend.ts';
import { GuardedDatabase } from './guarded-database.ts';
import type { Connection } from './connection.ts';
import { readFile, readMatch, SQLITE_STEPS } from './file.ts';

const INSERT_MATCH = "INSERT INTO matches VALUES (?1, ?2, ?3, ?4, ?5, coalesce(?6, x''))";
const UPDATE_MATCH = `UPDATE matches
  SET fence = ?2, final = ?3, summary = ?4, body = coalesce(?5, body), journal = coalesce(?6, journal) WHERE code = ?1`;
const UPDATE_JOURNAL = 'UPDATE matches SET fence = ?2, journal = ?3 WHERE code = ?1';

interface Head {
  fence: number;
  final: boolean;
}

function headOf(db: Connection, code: string): Head | undefined {
  const [row] = db.rows<[number, number]>('SELECT fence, final FROM matches WHERE code = ?', code);
  return row && { fence: row[0], final: row[1] === 1 };
}

function putFile(db: Connection, [name, bytes]: StoredFile): void {
  db.run('INSERT OR REPLACE INTO files VALUES (?, ?, ?)', name, Date.now(), bytes);
}

/**
 * Leases are kept in memory, so a server that was killed leaves none behind for its successor to wait out.
 * Fences are on disk, so that `restore` can take a match from the server.
 */
export class SqliteBackend implements Backend {
  private readonly database: GuardedDatabase;
  private readonly leases = new Map<string, { fence: number; untilMs: number }>();
  /** Live matches whose stored snapshot may be lost or old after a repair. A journal might not fit it. */
  private readonly needSnapshot = new Set<string>();
  private lastFence = 0;

  constructor(
    path: string,
    private readonly leaseMs: number,
    steps = SQLITE_STEPS,
  ) {
    this.database = new GuardedDatabase(path, steps);
    this.onRepair(({ isLoss }) => {
      if (isLoss) for (const code of this.leases.keys()) this.needSnapshot.add(code);
    });
  }

  open(): Promise<void> {
    return Promise.resolve().then(() => this.database.open());
  }

  close(): void {
    this.database.close();
  }

  claim(): void {
    this.database.claim();
  }

  check(): void {
    this.database.check();
  }

  onRepair(listener: (repair: Repair) => void): void {
    this.database.listeners.push(listener);
  }

  acquire(code: string): number | null {
    if (this.isLeased(code)) return null;
    const head = this.database.read((db) => headOf(db, code));
    this.lastFence = Math.max(Date.now(), this.lastFence + 1, this.fenceOf(code, head) + 1);
    this.extend({ code, fence: this.lastFence });
    return this.lastFence;
  }

  renew(leases: Lease[]): LeaseStatus[] {
    const heads = this.database.write((db) => leases.map(({ code }) => headOf(db, code)));
    return leases.map((lease, index) => {
      if (lease.fence < this.fenceOf(lease.code, heads[index])) return 'fenced';
      this.extend(lease);
      return heads[index] && !this.needSnapshot.has(lease.code) ? 'held' : 'missing';
    });
  }

  release({ code, fence }: Lease): void {
    if (fence < (this.leases.get(code)?.fence ?? fence)) return;
    this.leases.delete(code);
    this.needSnapshot.delete(code);
  }

  write(writes: Write[]): WriteStatus[] {
    const statuses = this.database.write((db) => db.transaction(() => writes.map((write) => this.apply(db, write))));
    for (const [index, write] of writes.entries()) {
      if (statuses[index] !== 'saved') continue;
      if (write.body) this.needSnapshot.delete(write.code);
      if (write.release) this.release(write);
      else this.extend(write);
    }
    return statuses;
  }

  read(code: string, withChunks: boolean): StoredMatch | null {
    return this.database.read((db) => readMatch(db, code, withChunks));
  }

  has(codes: string[]): boolean[] {
    return this.database.read((db) => codes.map((code) => headOf(db, code) !== undefined));
  }

  list(): ListedMatch[] {
    const rows = this.database.read((db) =>
      db.rows<[string, number, string, number]>('SELECT code, fence, summary, length(body) FROM matches'),
    );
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
      this.database.write((db) =>
        db.transaction(() => {
          if (match.fence < this.fenceOf(match.code, headOf(db, match.code))) return;
          db.run('DELETE FROM matches WHERE code = ?', match.code);
          db.run('DELETE FROM chunks WHERE code = ?', match.code);
        }),
      );
      this.release(match);
    }
    if (matches.length > 0) this.database.write((db) => db.exec('PRAGMA store.incremental_vacuum'));
  }

  putFiles(files: StoredFile[]): void {
    this.database.write((db) => db.transaction(() => files.forEach((file) => putFile(db, file))));
  }

  readFiles(names: string[]): (Uint8Array | null)[] {
    return this.database.read((db) => names.map((name) => readFile(db, name)));
  }

  listFiles(): ListedFile[] {
    const rows = this.database.read((db) => db.rows<[string, number]>('SELECT name, length(bytes) FROM files'));
    return rows.map(([name, bytes]) => ({ name, bytes }));
  }

  removeFiles(names: string[], putBeforeMs: number): void {
    for (const name of names)
      this.database.write((db) => db.run('DELETE FROM files WHERE name = ? AND put_at < ?', name, putBeforeMs));
  }

  private apply(db: Connection, write: Write): WriteStatus {
    const { code, fence, summary, body, journal, needs } = write;
    const head = headOf(db, code);
    if (fence < this.fenceOf(code, head)) return 'fenced';
    const needsSnapshot = this.needSnapshot.has(code);
    if (head?.final && !write.replace && !(needsSnapshot && write.final && body)) {
      if (write.final && journal) db.run(UPDATE_JOURNAL, code, fence, journal);
      return 'saved';
    }
    if (!body && (!head || (journal && needsSnapshot))) return 'missing';
    if (needs && db.rows('SELECT 1 FROM files WHERE name = ?', needs).length === 0) return 'needs_file';

    db.run(head ? UPDATE_MATCH : INSERT_MATCH, code, fence, Number(write.final), summary, body, journal);
    if (write.replace) db.run('DELETE FROM chunks WHERE code = ?', code);
    for (const chunk of write.chunks) db.run('INSERT OR REPLACE INTO chunks VALUES (?, ?, ?)', code, ...chunk);
    for (const file of write.files) putFile(db, file);
    return 'saved';
  }

  private fenceOf(code: string, head: Head | undefined): number {
    return Math.max(head?.fence ?? -Infinity, this.leases.get(code)?.fence ?? -Infinity);
  }

  private isLeased(code: string): boolean {
    return (this.leases.get(code)?.untilMs ?? 0) > performance.now();
  }

  private extend({ code, fence }: Lease): void {
    this.leases.set(code, { fence, untilMs: performance.now() + this.leaseMs });
  }
}
