import { existsSync, renameSync, rmSync } from 'node:fs';
import type { Repair } from '../backend.ts';
import type { Connection } from './connection.ts';
import { writeWhole } from './file.ts';
import type { Change } from './file-watch.ts';
import { tryCopy, salvageInto, surveyOf } from './salvage.ts';

/** `damaged`: SQLite has read a corrupt page. */
export type Fault = Change | 'damaged';

export const FAULTS: Record<Fault, string> = {
  moved: 'was removed or replaced while in use',
  cut: 'was cut short',
  overwritten: 'was overwritten by another program',
  damaged: 'is damaged',
};

/** The files that hold data. The database comes first, which `finishRebuild` relies on. */
const SUFFIXES = ['', '-wal', '-journal'];

const rebuiltPath = (path: string): string => `${path}.rebuilt`;

/** Moves whatever has the database's name out of the way. Returns its new name, or null if there was nothing. */
function moveAside(path: string, label: string): string | null {
  const kept = `${path}.${label}-${new Date().toISOString().slice(0, -1).replace(/[T:.]/g, '-')}`;
  const present = SUFFIXES.filter((suffix) => existsSync(path + suffix));
  for (const suffix of present) renameSync(path + suffix, kept + suffix);
  rmSync(`${path}-shm`, { force: true });
  return present.length > 0 ? kept : null;
}

/** Completes a `rebuild` that a crash interrupted. */
export function finishRebuild(path: string): void {
  if (!existsSync(rebuiltPath(path))) return;
  if (existsSync(path)) return rmSync(rebuiltPath(path));
  moveAside(path, 'damaged');
  renameSync(rebuiltPath(path), path);
}

export interface BrokenDatabase {
  path: string;
  fault: Fault;
  /** Null if the database would not open. */
  db: Connection | null;
  /** Whether another program has put a different file at `path`. */
  isReplaced: boolean;
  /** Closes `db`, where it can't stay open. */
  disconnect(): void;
}

function dataVersionOf(db: Connection | null): unknown {
  try {
    return db?.pragma('data_version');
  } catch {
    return undefined;
  }
}

/** Puts a new database in the place of the old one, with all that can be read of it. A damaged file is kept. */
export function rebuild(broken: BrokenDatabase): Repair {
  const { path, fault, db, isReplaced } = broken;
  const survey = writeWhole(rebuiltPath(path), (partial) => {
    const dataVersion = dataVersionOf(db);
    const isCopied = db && fault === 'moved' && tryCopy(db, partial);
    const readsFiles = fault === 'cut' || fault === 'overwritten';
    if (!isCopied && !salvageInto(partial, { path, db, readsFiles }) && !db && fault === 'damaged')
      throw new Error('it is not a database, or nothing in it can be read. Move it away and restore a backup');
    const found = isCopied ? null : surveyOf(partial);
    if (dataVersionOf(db) !== dataVersion) throw new Error('another program is writing to it');
    return found;
  });

  // Windows can't rename an open file. Elsewhere the connection stays open, since it may be the only way to the data.
  if (process.platform === 'win32') broken.disconnect();
  const kept = moveAside(path, isReplaced ? 'replaced' : 'damaged');
  renameSync(rebuiltPath(path), path);
  const isKept = kept && (survey || isReplaced);
  if (kept && !isKept) for (const suffix of SUFFIXES) rmSync(kept + suffix, { force: true });

  const outcome = survey
    ? 'What was whole has been salvaged. If matches are missing, restore a backup'
    : 'It has been written again, and nothing was lost';
  return {
    message: `${path} ${FAULTS[fault]}. ${outcome}`,
    isLoss: survey !== null,
    ...(isKept && { kept }),
    ...(survey && { survey }),
  };
}
