import { accessSync, constants, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { UserError } from '../user-error.ts';
import { summaryWrite } from './backend-store.ts';
import type { Backend, Repair, StoredMatch } from './backends/backend.ts';
import { chooseBackend } from './choose-backend.ts';
import { copyOrSalvage, surveyOf } from './backends/sqlite/salvage.ts';
import { refuseNewer } from './backends/migrate.ts';
import { copyDatabase, SQLITE_STEPS, versionOf, writeWhole } from './backends/sqlite/file.ts';
import { addTo, conditionOf, emptySurvey, type Survey } from './backends/damage.ts';
import { isWhole, parseSummary } from './backends/encoding.ts';
import { databasePath, leaseMsOf, type StoreLocation } from './location.ts';

/** What was found in the source of a backup or restore. */
export interface Findings extends Survey {
  /** Its pages are damaged, so it may have lost matches of which not even the code is left. */
  isSalvaged: boolean;
}

export interface Restored extends Findings {
  copied: number;
  /** Already there, and left as they are. */
  skipped: number;
  /** The repairs that the target store needed first. */
  repairs: Repair[];
}

async function using<Result>(location: StoreLocation, work: (backend: Backend) => Promise<Result>): Promise<Result> {
  return closing(await chooseBackend(location), work);
}

async function closing<Result>(backend: Backend, work: (backend: Backend) => Promise<Result>): Promise<Result> {
  try {
    return await work(backend);
  } finally {
    await backend.close();
  }
}

/** What goes in the folder holds seat tokens, so only its owner can open it, and an early exit removes it too. */
export async function inScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'holdline-'));
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  process.once('exit', remove);
  try {
    return await work(folder);
  } finally {
    process.off('exit', remove);
    remove();
  }
}

const hasEnded = ({ summary }: StoredMatch): boolean => parseSummary(summary).status === 'ended';

/** A damaged match is replaced even without `replace`. An intact match is never replaced by a damaged copy. */
function shouldReplace(present: StoredMatch | null, copy: StoredMatch, replace: boolean): boolean {
  const condition = present && conditionOf(present);
  if (!present || condition === 'lost') return true;
  if (conditionOf(copy) !== 'whole') return replace && condition !== 'whole';
  return replace || (condition === 'partial' && hasEnded(present) && hasEnded(copy));
}

/** Each match is read and written whole, so either store may be in use. */
async function copyStore(from: Backend, to: Backend, replace: boolean): Promise<Restored> {
  const tally: Restored = { ...emptySurvey(), isSalvaged: false, copied: 0, skipped: 0, repairs: [] };
  to.onRepair?.((repair) => tally.repairs.push(repair));
  await from.open();
  await to.open();
  const fences = new Map((await to.list()).map(({ code, fence }) => [code, fence]));
  for (const { code } of await from.list()) {
    // SQLite calls are synchronous, so yield to the event loop, or Ctrl-C would wait until the end.
    await nextTurn();
    const match = await from.read(code, true);
    if (!match) continue;
    const condition = conditionOf(match);
    addTo(tally, code, condition);
    if (condition === 'lost') continue;
    if (!shouldReplace(await to.read(code, true), match, replace)) tally.skipped++;
    else {
      // The higher fence closes a live copy, and the new date keeps an old backup from expiring as it arrives.
      const lease = { code, fence: Math.max(Date.now(), (fences.get(code) ?? 0) + 1) };
      const write = summaryWrite(lease, { ...parseSummary(match.summary), savedAt: Date.now() });
      const [status] = await to.write([{ ...write, ...match, summary: write.summary, replace: true }]);
      tally[status === 'saved' ? 'copied' : 'skipped']++;
    }
  }
  for (const { name } of await from.listFiles()) {
    const [[copy], [present]] = [await from.readFiles([name]), await to.readFiles([name])];
    if (copy && !isWhole(copy)) tally.lostFiles.push(name);
    // A file that is there already is put again, so that retention doesn't take it for one that is long unused.
    const bytes = [present, copy].find((file) => file && isWhole(file));
    if (bytes) await to.putFiles([[name, bytes]]);
  }
  return tally;
}

/** Throws, with the system's reason, for a file that may not be read. SQLite would give no reason. */
function isReadableFile(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  accessSync(path, constants.R_OK);
  return true;
}

/** A backup is a SQLite file whichever back end it came from, so it can be restored into either. */
export async function backUp(location: StoreLocation, file: string): Promise<Findings> {
  if (statSync(file, { throwIfNoEntry: false }))
    throw new UserError(`${file} exists already. Name a new file for the backup.`);
  const { redis } = location;
  if (redis) {
    const { RedisBackend } = await import('./backends/redis/redis-backend.ts');
    return inScratchFolder(async (data) => {
      const source = await RedisBackend.unmigrated(redis, leaseMsOf(location));
      const findings = await closing(source, (from) => using({ data }, (to) => copyStore(from, to, false)));
      copyDatabase(databasePath({ data }), file);
      return findings;
    });
  }
  const source = databasePath(location);
  if (!isReadableFile(source))
    throw new UserError(`There is nothing to back up at ${source}. Give the --data or --redis that the server has.`);
  return writeWhole(file, (partial) => {
    const outcome = copyOrSalvage(source, partial);
    if (outcome === 'nothing')
      throw new UserError(`${source} is empty, is not a database, or is so damaged that nothing in it can be read.`);
    const version = versionOf(partial);
    // All versions so far have the same tables.
    const isKnownFormat = version >= 1 && version <= SQLITE_STEPS.length;
    return { ...(isKnownFormat ? surveyOf(partial) : emptySurvey()), isSalvaged: outcome === 'salvaged' };
  });
}

/** `name` is what messages call the file. */
export async function restore(file: string, location: StoreLocation, replace: boolean, name = file): Promise<Restored> {
  if (!isReadableFile(file)) throw new UserError(`There is no file ${name}.`);
  return inScratchFolder(async (data) => {
    // An older backup is migrated as it opens, and that must happen to a copy.
    const copy = databasePath({ data });
    const outcome = writeWhole(copy, (partial) => copyOrSalvage(file, partial));
    const version = versionOf(copy);
    if (outcome === 'nothing' || version === 0)
      throw new UserError(`${name} is not a Holdline backup, or is so damaged that nothing in it can be read.`);
    refuseNewer(name, version, SQLITE_STEPS.length);
    const tally = await using({ data }, (from) => using(location, (to) => copyStore(from, to, replace)));
    return { ...tally, isSalvaged: outcome === 'salvaged' };
  });
}
