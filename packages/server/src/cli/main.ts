import { Command } from 'commander';
import manifest from '../../../../package.json' with { type: 'json' };
import { UserError } from '../user-error.ts';
import { registerBackup } from './backup.ts';
import { registerCheck } from './check.ts';
import { registerInit } from './init.ts';
import { registerLoadtest } from './loadtest.ts';
import { forgetEmptyTwins, heedSwitchesTurnedOff, warnOfRepeatedFlags } from './options.ts';
import { registerServe } from './serve.ts';
import { registerSimulate } from './simulate.ts';

const program = new Command('holdline').description(manifest.description).version(manifest.version);
program.hook('preSubcommand', (_program, command) => forgetEmptyTwins(command));
program.hook('preSubcommand', (_program, command) => warnOfRepeatedFlags(command));
program.hook('preAction', (_program, command) => heedSwitchesTurnedOff(command));
registerServe(program);
registerCheck(program);
registerSimulate(program);
registerLoadtest(program);
registerInit(program);
registerBackup(program);

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  process.stderr.write(`${error.message}\n`, () => process.exit(1));
}
