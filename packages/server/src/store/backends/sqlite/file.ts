import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Chunk, StoredMatch } from '../backend.ts';
import { migrationTasks } from '../migrate.ts';
import { connected, Connection, runScript } from './connection.ts';

/** `SQLITE_STEPS[n]` takes a database from version n to n + 1. Add to the end, and never edit one that has shipped. */
export const SQLITE_STEPS: readonly string[] = [
  `CREATE TABLE matches (
     code TEXT PRIMARY KEY, fence INTEGER NOT NULL, final INTEGER NOT NULL, summary TEXT NOT NULL,
     body BLOB NOT NULL, journal BLOB NOT NULL);
   CREATE TABLE chunks (code TEXT NOT NULL, number INTEGER NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (code, number));
   CREATE TABLE files (name TEXT PRIMARY KEY, put_at INTEGER NOT NULL, bytes BLOB NOT NULL);`,
  // Version 2 has documents among its files, and a delay in a summary. An older server would drop the one and ignore the other.
  'SELECT 1',
];

export const MAX_IDLE_LOG_BYTES = 16 * 2 ** 20;

const AUTO_VACUUM = 'PRAGMA auto_vacuum = INCREMENTAL';

export function versionOf(path: string): number {
  return connected(path, 'read', (db) => Number(db.pragma('user_version')));
}

/** `target` appears only once it is whole. Saves hold the players' seat tokens, so only their owner may read it. */
export function writeWhole<Result>(target: string, fill: (partial: string) => Result): Result {
  const partial = `${target}.partial`;
  const clear = (): void => [partial, `${partial}-journal`].forEach((path) => rmSync(path, { force: true }));
  mkdirSync(dirname(target), { recursive: true });
  clear();
  const file = openSync(partial, 'wx', 0o600);
  try {
    let result: Result;
    try {
      result = fill(partial);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(partial, target);
    return result;
  } finally {
    clear();
  }
}

export function createTables(path: string, steps: readonly string[]): void {
  runScript(path, `${AUTO_VACUUM}; BEGIN; ${steps.join(';')}; PRAGMA user_version = ${steps.length}; COMMIT`);
}

/** Fills an empty file with a consistent copy, even while a server writes. */
export function copyInto(db: Connection, empty: string): void {
  db.run('VACUUM store INTO ?', empty);
}

export function copyDatabase(source: string, target: string): void {
  writeWhole(target, (partial) => connected(source, 'read', (db) => copyInto(db, partial)));
}

export function openDatabase(path: string, steps: readonly string[]): Connection {
  const db = new Connection(path, 'write');
  try {
    const version = Number(db.pragma('user_version'));
    const tasks = migrationTasks({
      place: path,
      version,
      steps,
      backUp: () => copyDatabase(path, `${path}.v${version}-backup`),
      apply: (step, reached) =>
        runScript(path, `${AUTO_VACUUM}; BEGIN IMMEDIATE; ${step}; PRAGMA user_version = ${reached}; COMMIT`),
    });
    for (const task of tasks) void task();
    // A commit then survives the death of the process without waiting for the disk.
    db.tryExec(`PRAGMA store.journal_mode = WAL; PRAGMA store.synchronous = NORMAL;
      PRAGMA store.journal_size_limit = ${MAX_IDLE_LOG_BYTES}`);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Leaves one file with everything in it, unless another process has the database open. */
export function closeDatabase(db: Connection): void {
  db.tryExec('PRAGMA busy_timeout = 0; PRAGMA store.journal_mode = DELETE');
  db.close();
}

export function readMatch(db: Connection, code: string, withChunks: boolean): StoredMatch | null {
  const [row] = db.rows<[string, ArrayBuffer, ArrayBuffer]>(
    'SELECT summary, body, journal FROM matches WHERE code = ?',
    code,
  );
  if (!row) return null;
  const chunks = withChunks
    ? db.rows<[number, ArrayBuffer]>('SELECT number, bytes FROM chunks WHERE code = ? ORDER BY number', code)
    : [];
  return {
    summary: row[0],
    body: new Uint8Array(row[1]),
    journal: new Uint8Array(row[2]),
    chunks: chunks.map(([number, bytes]): Chunk => [number, new Uint8Array(bytes)]),
  };
}

export function readFile(db: Connection, name: string): Uint8Array | null {
  const [row] = db.rows<[ArrayBuffer]>('SELECT bytes FROM files WHERE name = ?', name);
  return row ? new Uint8Array(row[0]) : null;
}
