import { Command } from 'commander';
import manifest from '../../../../package.json' with { type: 'json' };
import { registerBackup } from './backup.ts';
import { registerBot } from './bot.ts';
import { registerCheck } from './check.ts';
import { registerInit } from './init.ts';
import { registerLoadtest } from './loadtest.ts';
import { unsetEmptyVariables, applyOffVariables, warnOfRepeatedFlags } from './options.ts';
import { registerServe } from './serve.ts';
import { registerSimulate } from './simulate.ts';

/** Defines every command and flag. `--help` and docs/flags.md are both made from these definitions. */
export function createProgram(): Command {
  const program = new Command('holdline').description(manifest.description).version(manifest.version);
  program.hook('preSubcommand', (_program, command) => unsetEmptyVariables(command));
  program.hook('preSubcommand', (_program, command) => warnOfRepeatedFlags(command));
  program.hook('preAction', (_program, command) => applyOffVariables(command));
  registerServe(program);
  registerCheck(program);
  registerSimulate(program);
  registerBot(program);
  registerLoadtest(program);
  registerInit(program);
  registerBackup(program);
  return program;
}
