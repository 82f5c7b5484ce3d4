import { truncateSync } from 'node:fs';
import { addTo, conditionOf, emptySurvey, type Survey } from '../damage.ts';
import { isWhole, parseSummary, unlessDamaged } from '../encoding.ts';
import { refuseNewer } from '../migrate.ts';
import { connected, Connection, isFailure, type Value } from './connection.ts';
import { copyInto, createTables, readFile, readMatch, SQLITE_STEPS } from './file.ts';
import { cellsIn, type Cell } from './cells.ts';
import { hasNoHeader, headerOf, withPagesAt, withPagesOf, type Pages } from './pages.ts';

/** The version whose tables this file knows. */
export const SALVAGED_VERSION = 2;

/** Stands in for bytes that are gone. It fails its checksum, so its record is called damaged, and not unknown. */
const GONE = Uint8Array.of(0);
const NAME = /^[!-~]+$/;

/** Of two copies of a row, the one with the higher rank is kept. Whole matches rank by when they were saved. */
const RANKS = { gone: -2, damaged: -1, whole: 0 };

interface Row {
  table: 'matches' | 'chunks' | 'files';
  values: Value[];
  rank: number;
}

/** A placeholder for a lost match. Its fence lets a live copy overwrite it, and tells retention its age. */
function goneMatch(code: string): Row {
  return { table: 'matches', values: [code, -Date.now(), 0, 'gone', GONE, GONE], rank: RANKS.gone };
}

/** A page does not name its table, so a row is recognised by its shape. Only a file's name has a slash. */
function rowsFrom({ kind, values }: Cell): Row[] {
  const [name, number, third, summary, body] = values;
  if (typeof name !== 'string' || !NAME.test(name) || typeof number !== 'number') return [];
  const shape = values.map((value) => (value instanceof Uint8Array ? 'bytes' : typeof value)).join(' ');
  const isFile = name.includes('/');

  if (shape === 'string number number string bytes bytes') {
    const parsed = unlessDamaged(() => parseSummary(summary as string));
    if (!parsed) return [goneMatch(name)];
    return [{ table: 'matches', values, rank: isWhole(body as Uint8Array) ? parsed.savedAt : RANKS.damaged }];
  }
  // An index has the names of rows that are gone.
  if (kind === 'key' && values.length === 2)
    return [isFile ? { table: 'files', values: [name, Date.now(), GONE], rank: RANKS.gone } : goneMatch(name)];
  if (values.length !== 3) return [];
  const isThere = third instanceof Uint8Array && isWhole(third);
  const found = { values: [name, number, isThere ? third : GONE], rank: isThere ? RANKS.whole : RANKS.gone };
  return isFile ? [{ table: 'files', ...found }] : [{ table: 'chunks', ...found }, goneMatch(name)];
}

/** Where a damaged database can be read. With both, the better copy of each row is kept. */
export interface SalvageSource {
  path: string;
  db: Connection | null;
  /** Whether to read the files even if the connection works. */
  readsFiles: boolean;
}

/** Fills an empty file with all that can be found. False if that is nothing. */
export function salvageInto(empty: string, { path, db, readsFiles }: SalvageSource): boolean {
  createTables(empty, SQLITE_STEPS.slice(0, SALVAGED_VERSION));
  const ranks = new Map<string, number>();

  function copy(pages: Pages, to: Connection): void {
    refuseNewer(path, headerOf(pages)?.version ?? 0, SALVAGED_VERSION);
    for (const cell of cellsIn(pages)) {
      for (const { table, values, rank } of rowsFrom(cell)) {
        const key = JSON.stringify([table, values.slice(0, table === 'chunks' ? 2 : 1)]);
        if (rank <= (ranks.get(key) ?? -Infinity)) continue;
        ranks.set(key, rank);
        to.run(`INSERT OR REPLACE INTO ${table} VALUES (${values.map(() => '?').join()})`, ...values);
      }
    }
  }

  connected(empty, 'write', (to) =>
    to.transaction(() => {
      try {
        if (db) withPagesOf(db, (pages) => copy(pages, to));
        if (db && !readsFiles) return;
      } catch (error) {
        if (!isFailure(error, 'corrupt')) throw error;
      }
      withPagesAt(path, (pages) => copy(pages, to));
    }),
  );
  return ranks.size > 0;
}

/** Checks every record of a database whose pages are sound. */
export function surveyOf(path: string): Survey {
  return connected(path, 'read', (db) => {
    const survey = emptySurvey();
    for (const [code] of db.rows<[string]>('SELECT code FROM matches ORDER BY code')) {
      const match = readMatch(db, code, true);
      addTo(survey, code, match ? conditionOf(match) : 'lost');
    }
    for (const [name] of db.rows<[string]>('SELECT name FROM files ORDER BY name'))
      if (!isWhole(readFile(db, name) ?? GONE)) survey.lostFiles.push(name);
    return survey;
  });
}

/** Whether SQLite finds nothing wrong with any page or index. */
export function passesIntegrityCheck(path: string): boolean {
  try {
    return connected(path, 'read', (db) => db.pragma('integrity_check(1)') === 'ok');
  } catch (error) {
    if (isFailure(error, 'corrupt')) return false;
    throw error;
  }
}

/** False if the database is too damaged for SQLite to copy. The file is then empty again. */
export function tryCopy(db: Connection, empty: string): boolean {
  try {
    copyInto(db, empty);
    if (passesIntegrityCheck(empty)) return true;
  } catch (error) {
    if (!isFailure(error, 'corrupt')) throw error;
  }
  truncateSync(empty);
  return false;
}

/** Fills an empty file from a database that a server may be writing. `nothing`: it is damaged, and no row was found. */
export function copyOrSalvage(path: string, empty: string): 'copied' | 'salvaged' | 'nothing' {
  let db: Connection | null = null;
  try {
    if (!hasNoHeader(path)) db = new Connection(path, 'read');
  } catch (error) {
    if (!isFailure(error, 'corrupt')) throw error;
  }
  try {
    if (db && tryCopy(db, empty)) return 'copied';
    return salvageInto(empty, { path, db, readsFiles: false }) ? 'salvaged' : 'nothing';
  } finally {
    db?.close();
  }
}
