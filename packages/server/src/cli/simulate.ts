import { DIFFICULTIES, MAX_PLAYERS } from '@holdline/shared/content/rules';
import { MODES } from '@holdline/shared/protocol/constants';
import type { Command } from 'commander';
import { PACE_NAMES } from '../bots/pace/paces.ts';
import type { SimulateOptions } from '../bots/simulate/options.ts';
import { integerOption, option } from './options.ts';
import { stepsOption } from './steps-option.ts';

const MAX_RUNS = 100_000;
const MAX_WORKERS = 256;

export function registerSimulate(program: Command): void {
  program
    .command('simulate')
    .description('run a scenario, or a level played by bots, with no network and at full speed')
    .argument('[scenario]', 'a scenario file; without one, bots play a level')
    .addOption(option('--content <dir>', 'the pack to play (default: the built-in pack)'))
    .addOption(stepsOption())
    .addOption(
      option(
        '--mode <name>',
        'what the bots play; an expedition draws its levels from the seed (default: campaign)',
      ).choices(MODES.filter((mode) => mode !== 'practice')),
    )
    .addOption(integerOption('--level <n>', "the level to play (default: the scenario's, or 1)", 1))
    .addOption(
      integerOption('--bots <n>', 'how many bots play; 0 leaves the keep undefended (default: 1)', 0, MAX_PLAYERS),
    )
    .addOption(option('--bot <file>', 'the bot that plays every seat (default: the standard bot)'))
    .addOption(
      option('--pace <name>', 'how like a person the standard bot plays (default: perfect)').choices(PACE_NAMES),
    )
    .addOption(
      option(
        '--heroes <ids>',
        "each bot's hero, such as ranger,captain (default: a different one for each standard bot, and the first for a bot file)",
      ),
    )
    .addOption(option('--difficulty <name>', 'how hard the level is (default: normal)').choices(DIFFICULTIES))
    .addOption(
      integerOption('--seed <n>', "the first run's seed (default: the scenario's, or 1)", -Number.MAX_SAFE_INTEGER),
    )
    .addOption(
      integerOption(
        '--runs <n>',
        'play this many seeds, from --seed upward, and report the win rate, leaks and damage',
        1,
        MAX_RUNS,
      ),
    )
    .addOption(
      integerOption('--workers <n>', 'how many threads play the runs (default: one for each core)', 1, MAX_WORKERS),
    )
    .addOption(option('--each', 'with --runs, print a line for each run before the summary'))
    .addOption(option('--json', 'print one event a line as JSON; with --runs, print one summary object'))
    .action(async (scenario: string | undefined, options: SimulateOptions) => {
      const { simulate } = await import('../bots/simulate/simulate.ts');
      await simulate(scenario, options);
    });
}
