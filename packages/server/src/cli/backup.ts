import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { DEFAULT_SETTINGS } from '../hosting/settings.ts';
import type { StoreLocation } from '../store/location.ts';
import { UserError } from '../user-error.ts';
import { option } from './options.ts';

function withLocation(command: Command): Command {
  return command
    .addOption(option('--data <dir>', 'the data folder that the server uses').default(DEFAULT_SETTINGS.data))
    .addOption(option('--redis <url>', 'the Redis that the servers use'));
}

/** What goes wrong here is the disk's or Redis's doing, and a stack trace would not help the host. */
async function explained<Result>(what: string, work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(`The ${what} failed: ${(error as Error).message}`);
  }
}

function backupPath(named: string): string {
  const isFolder = /[\\/]$/.test(named) || statSync(named, { throwIfNoEntry: false })?.isDirectory();
  const now = new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-');
  return resolve(named, isFolder ? `holdline-${now}.db` : '');
}

const matches = (count: number): string => `${count} ${count === 1 ? 'match' : 'matches'}`;

export function registerBackup(program: Command): void {
  withLocation(program.command('backup'))
    .description('copy saved matches, results and replays to one file, even while serving')
    .argument('[file]', 'a new file, or a folder to put holdline-DATE-TIME.db in', '.')
    .action(async (named: string, location: StoreLocation) => {
      const { backUp } = await import('../store/backup.ts');
      const file = backupPath(named);
      await explained('backup', backUp(location, file));
      console.log(`Backed up to ${file}. It holds the players' seat tokens, so keep it private.`);
    });

  withLocation(program.command('restore'))
    .description('add the matches, results and replays in a backup to the store')
    .argument('<file>', 'a file written by "holdline backup"')
    .option('--replace', 'overwrite matches that the store has already')
    .action(async (file: string, options: StoreLocation & { replace?: boolean }) => {
      const { restore } = await import('../store/backup.ts');
      const tally = await explained('restore', restore(resolve(file), options, options.replace ?? false));
      console.log(`Restored ${matches(tally.copied)}.`);
      if (tally.skipped > 0) console.log(`Left ${matches(tally.skipped)} that the store has; --replace overwrites.`);
      if (tally.damaged.length > 0) console.log(`Damaged in the backup, and left out: ${tally.damaged.join(', ')}.`);
    });
}
