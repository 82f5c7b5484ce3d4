import { closeSync, existsSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import Database from 'libsql';
import { migrate } from './migrate.ts';

export type Connection = Database.Database;

/** `SQLITE_STEPS[n]` takes a database from version n to n + 1. Add to the end, and never edit one that has shipped. */
export const SQLITE_STEPS: readonly string[] = [
  `CREATE TABLE matches (
     code TEXT PRIMARY KEY, fence INTEGER NOT NULL, final INTEGER NOT NULL, summary TEXT NOT NULL,
     body BLOB NOT NULL, journal BLOB NOT NULL);
   CREATE TABLE chunks (code TEXT NOT NULL, number INTEGER NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (code, number));
   CREATE TABLE files (name TEXT PRIMARY KEY, put_at INTEGER NOT NULL, bytes BLOB NOT NULL);`,
];

/** How long to wait for another process, such as `holdline restore`, to finish a write. */
const BUSY_TIMEOUT_MS = 1000;
const MAX_IDLE_LOG_BYTES = 16 * 2 ** 20;

export function inTransaction<Result>(db: Connection, work: () => Result): Result {
  db.exec('BEGIN IMMEDIATE');
  try {
    const result = work();
    db.exec('COMMIT');
    return result;
  } catch (error) {
    // A full disk has rolled back already, and a second attempt would hide the cause.
    if (db.inTransaction) db.exec('ROLLBACK');
    throw error;
  }
}

function reading<Result>(path: string, work: (db: Connection) => Result): Result {
  const db = new Database(`${pathToFileURL(path).href}?mode=ro`, { timeout: BUSY_TIMEOUT_MS });
  try {
    return work(db);
  } finally {
    db.close();
  }
}

function readVersion(db: Connection): number {
  const [[version]] = db.prepare('PRAGMA user_version').raw().all() as [[number]];
  return version;
}

export function versionOf(path: string): number {
  return reading(path, readVersion);
}

/** For settings that make things better where they can be had. A disk that can't be written can still be read. */
function prefer(db: Connection, pragmas: string): void {
  try {
    db.exec(pragmas);
  } catch {
    // The first write reports what is wrong.
  }
}

/** Saves hold the players' seat tokens, so only their owner may read them. */
function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  closeSync(openSync(path, 'a', 0o600));
}

/** A consistent copy, even while a server writes. `target` appears only once it is whole. */
export function copyDatabase(source: string, target: string): void {
  const partial = `${target}.partial`;
  rmSync(partial, { force: true });
  createPrivately(partial);
  try {
    reading(source, (db) => db.prepare('VACUUM INTO ?').run([partial]));
    renameSync(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}

export async function openDatabase(path: string, steps = SQLITE_STEPS): Promise<Connection> {
  if (!existsSync(path)) createPrivately(path);
  const db = new Database(path, { timeout: BUSY_TIMEOUT_MS });
  try {
    const version = readVersion(db);
    if (version === 0) db.exec('PRAGMA auto_vacuum = INCREMENTAL');
    await migrate({
      place: path,
      version,
      steps,
      backUp: () => copyDatabase(path, `${path}.v${version}-backup`),
      apply: (step, reached) => inTransaction(db, () => void db.exec(`${step}; PRAGMA user_version = ${reached}`)),
    });
    // A commit then survives the death of the process without waiting for the disk.
    prefer(
      db,
      `PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = ${MAX_IDLE_LOG_BYTES}`,
    );
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Leaves one file with everything in it, unless another process has the database open. */
export function closeDatabase(db: Connection): void {
  prefer(db, 'PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE');
  db.close();
}
