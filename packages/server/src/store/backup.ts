import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UserError } from '../user-error.ts';
import { summaryWrite } from './backend-store.ts';
import type { Backend } from './backends/backend.ts';
import { chooseBackend } from './backends/choose.ts';
import { refuseNewer } from './backends/migrate.ts';
import { copyDatabase, SQLITE_STEPS, versionOf } from './backends/sqlite-file.ts';
import { parseSummary, unlessDamaged } from './encoding.ts';
import { databasePath, type StoreLocation } from './location.ts';

export interface Copied {
  copied: number;
  /** Already there, and left as they are. */
  skipped: number;
  damaged: string[];
}

async function using<Result>(location: StoreLocation, work: (backend: Backend) => Promise<Result>): Promise<Result> {
  const backend = await chooseBackend(location);
  try {
    await backend.open();
    return await work(backend);
  } finally {
    await backend.close();
  }
}

async function inScratchStore<Result>(work: (location: StoreLocation) => Promise<Result>): Promise<Result> {
  const data = mkdtempSync(join(tmpdir(), 'holdline-'));
  try {
    return await work({ data });
  } finally {
    rmSync(data, { recursive: true, force: true });
  }
}

/** Each match is read and written whole, so either store may be in use. */
async function copyStore(from: Backend, to: Backend, replace: boolean): Promise<Copied> {
  const tally: Copied = { copied: 0, skipped: 0, damaged: [] };
  const fences = new Map((await to.list()).map(({ code, fence }) => [code, fence]));
  for (const { code } of await from.list()) {
    const match = await from.read(code, true);
    if (!match) continue;
    const summary = unlessDamaged(() => parseSummary(match.summary));
    if (!summary) tally.damaged.push(code);
    else if (fences.has(code) && !replace) tally.skipped++;
    else {
      // The higher fence closes a live copy, and the new date keeps an old backup from expiring as it arrives.
      const lease = { code, fence: Math.max(Date.now(), (fences.get(code) ?? 0) + 1) };
      const write = summaryWrite(lease, { ...summary, savedAt: Date.now() });
      const [status] = await to.write([{ ...write, ...match, summary: write.summary, replace: true }]);
      tally[status === 'saved' ? 'copied' : 'skipped']++;
    }
  }
  for (const { name } of await from.listFiles()) {
    const [bytes] = await from.readFiles([name]);
    if (bytes) await to.putFiles([[name, bytes]]);
  }
  return tally;
}

/** A backup is a SQLite file whichever back end it came from, so it can be restored into either. */
export async function backUp(location: StoreLocation, file: string): Promise<void> {
  if (existsSync(file)) throw new UserError(`${file} exists already. Name a new file for the backup.`);
  if (location.redis) {
    return inScratchStore(async (scratch) => {
      await using(location, (from) => using(scratch, (to) => copyStore(from, to, false)));
      copyDatabase(databasePath(scratch), file);
    });
  }
  const source = databasePath(location);
  if (!existsSync(source))
    throw new UserError(`There is nothing to back up at ${source}. Give the --data or --redis that the server has.`);
  copyDatabase(source, file);
}

export async function restore(file: string, location: StoreLocation, replace: boolean): Promise<Copied> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new UserError(`There is no file ${file}.`);
  refuseNewer(file, backupVersion(file), SQLITE_STEPS.length);
  return inScratchStore((scratch) => {
    // An older backup is migrated as it opens, and that must happen to a copy.
    copyDatabase(file, databasePath(scratch));
    return using(scratch, (from) => using(location, (to) => copyStore(from, to, replace)));
  });
}

function backupVersion(file: string): number {
  const notABackup = new UserError(`${file} is not a Holdline backup, or is damaged.`);
  let version: number;
  try {
    version = versionOf(file);
  } catch {
    throw notABackup;
  }
  if (version === 0) throw notABackup;
  return version;
}
