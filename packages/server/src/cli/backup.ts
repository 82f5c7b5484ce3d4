import { accessSync, constants, createReadStream, createWriteStream, statSync } from 'node:fs';
import { constants as osConstants } from 'node:os';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { DEFAULT_SETTINGS } from '../hosting/settings.ts';
import type { Findings, Restored } from '../store/backup.ts';
import type { StoreLocation } from '../store/location.ts';
import { UserError } from '../user-error.ts';
import { option } from './options.ts';

const DOCKER_TIP = 'With Docker Compose, use "exec -T".';
const NO_ACCESS = /^(EACCES|EPERM|EROFS)|readonly database|unable to open/;
const ACCESS_TIPS = {
  backup: 'Run it as a user who may read the data and write there, or use --stdout.',
  restore: 'Run it as a user who may read the backup and write the data, or use --stdin.',
};

function withLocation(command: Command): Command {
  return command
    .addOption(option('--data <dir>', 'the data folder that the server uses').default(DEFAULT_SETTINGS.data))
    .addOption(option('--redis <url>', 'the Redis that a cluster uses, in place of --data'));
}

/** Turns any error into a `UserError`. Errors here come from the disk or Redis, so a stack trace would not help. */
async function withUserErrors(what: keyof typeof ACCESS_TIPS, work: () => Promise<void>): Promise<void> {
  // Exit normally on a signal, so that the working copies are removed.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.once(signal, () => process.exit(128 + osConstants.signals[signal]));
  try {
    await work();
  } catch (error) {
    if (error instanceof UserError) throw error;
    const { message } = error as Error;
    const tip = NO_ACCESS.test(message) ? `. ${ACCESS_TIPS[what]}` : '';
    throw new UserError(`The ${what} failed: ${message}${tip}`);
  }
}

/** Falls back to the data folder, because the current folder is read-only in the container. */
function defaultFolder({ data }: StoreLocation): string {
  try {
    accessSync('.', constants.W_OK);
    return '.';
  } catch {
    return join(data, 'backups/');
  }
}

function backupPath(named: string): string {
  const isFolder = /[\\/]$/.test(named) || statSync(named, { throwIfNoEntry: false })?.isDirectory();
  const now = new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-');
  return resolve(named, isFolder ? `holdline-${now}.db` : '');
}

const matches = (count: number): string => `${count} ${count === 1 ? 'match' : 'matches'}`;

function damageLines({ isSalvaged, whole, partial, lost, lostFiles }: Findings, source: string): string[] {
  const salvaged = `The ${source} is damaged, and was left as it is. Salvaged whole: ${matches(whole)}.`;
  const lists = {
    [`Damaged in the ${source}, and left out`]: lost,
    'Kept, but with a damaged replay, party or last few seconds': partial,
    'Packs, pictures, sounds or rows of the records that are damaged, and left out': lostFiles,
  };
  return [
    ...(isSalvaged ? [`${salvaged} Some that were lost may have left no trace.`] : []),
    ...Object.entries(lists).flatMap(([title, names]) => (names.length > 0 ? `${title}: ${names.join(', ')}.` : [])),
  ];
}

async function backUpToStdout(location: StoreLocation): Promise<Findings> {
  // A terminal would change the line ends in the backup.
  if (process.stdout.isTTY) throw new UserError(`Send --stdout to a file or a pipe, not a terminal. ${DOCKER_TIP}`);
  // Other commands exit with 0 when the pipe closes early, but an incomplete backup must fail.
  process.stdout.removeAllListeners('error');
  const { backUp, inScratchFolder } = await import('../store/backup.ts');
  return inScratchFolder(async (folder) => {
    const file = join(folder, 'backup.db');
    const findings = await backUp(location, file);
    await pipeline(createReadStream(file), process.stdout);
    return findings;
  });
}

async function runBackup(named: string | undefined, options: StoreLocation & { stdout?: boolean }): Promise<void> {
  if (options.stdout && named !== undefined) throw new UserError('Give a file or --stdout, not both.');
  const { backUp } = await import('../store/backup.ts');
  const file = options.stdout ? null : backupPath(named ?? defaultFolder(options));
  const findings = await (file ? backUp(options, file) : backUpToStdout(options));
  const done = `Backed up to ${file ?? 'standard output'}. It holds the players' seat tokens, so keep it private.`;
  console[file ? 'log' : 'error'](done);
  for (const line of damageLines(findings, 'store')) console.error(line);
}

async function restoreFromStdin(location: StoreLocation, replace: boolean): Promise<Restored> {
  if (process.stdin.isTTY) throw new UserError(`Give --stdin a file or a pipe, not a terminal. ${DOCKER_TIP}`);
  const { inScratchFolder, restore } = await import('../store/backup.ts');
  return inScratchFolder(async (folder) => {
    const file = join(folder, 'backup.db');
    await pipeline(process.stdin, createWriteStream(file, { mode: 0o600 }));
    if (statSync(file).size === 0) throw new UserError('Standard input is empty. With "docker exec", add -i.');
    return restore(file, location, replace, 'Standard input');
  });
}

async function runRestore(
  file: string | undefined,
  { stdin = false, replace = false, ...location }: StoreLocation & { stdin?: boolean; replace?: boolean },
): Promise<void> {
  if (stdin === (file !== undefined)) throw new UserError('Give either the file to restore, or --stdin.');
  const { restore } = await import('../store/backup.ts');
  const tally = await (file === undefined
    ? restoreFromStdin(location, replace)
    : restore(resolve(file), location, replace));
  for (const { message, kept } of tally.repairs) console.error(`${message}.${kept ? ` The old file is ${kept}.` : ''}`);
  console.log(`Restored ${matches(tally.copied)}.`);
  if (tally.skipped > 0) console.log(`Left ${matches(tally.skipped)} that the store has; --replace overwrites.`);
  for (const line of damageLines(tally, 'backup')) console.log(line);
  if (tally.isSalvaged && tally.copied + tally.skipped === 0) process.exitCode = 1;
}

export function registerBackup(program: Command): void {
  withLocation(program.command('backup'))
    .description('copy saved matches, results and replays to one file, even while serving')
    .argument('[file]', 'a new file, or a folder to put holdline-DATE-TIME.db in (default: the current folder)')
    .option('--stdout', 'write the backup to standard output')
    .action((named: string | undefined, options: StoreLocation) =>
      withUserErrors('backup', () => runBackup(named, options)),
    );

  withLocation(program.command('restore'))
    .description('add the matches, results and replays in a backup to the store')
    .argument('[file]', 'a file written by "holdline backup"')
    .option('--stdin', 'read the backup from standard input')
    .option('--replace', 'overwrite matches that the store has already')
    .action((file: string | undefined, options: StoreLocation) =>
      withUserErrors('restore', () => runRestore(file, options)),
    );
}
