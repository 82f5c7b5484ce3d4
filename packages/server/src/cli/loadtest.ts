import { DIFFICULTIES, MAX_PLAYERS } from '@holdline/shared/content/rules';
import type { Command } from 'commander';
import type { LoadTestOptions } from '../bots/load/loadtest.ts';
import { integerOption, option, parseOperatorKey } from './options.ts';

const MAX_ROOMS = 100_000;
const MAX_SECONDS = 86_400;

export function registerLoadtest(program: Command): void {
  program
    .command('loadtest')
    .description('play real matches with bots over real sockets, and report how the server held up')
    .addOption(option('--url <url>', 'a server, or a cluster, that is yours to test').makeOptionMandatory())
    .addOption(integerOption('--rooms <n>', 'matches at one time', 1, MAX_ROOMS).default(10))
    .addOption(integerOption('--players <n>', 'players in each match', 1, MAX_PLAYERS).default(MAX_PLAYERS))
    .addOption(integerOption('--spectators <n>', 'spectators in each match', 0, 10_000).default(0))
    .addOption(integerOption('--duration <s>', 'seconds of play once all rooms are open', 1, MAX_SECONDS).default(30))
    .addOption(
      integerOption('--ramp <s>', 'seconds over which the rooms open (default: 100 clients a second)', 0, 3600),
    )
    .addOption(
      integerOption(
        '--churn <s>',
        'each client drops about this often, in seconds, and rejoins by its token about a second later',
        1,
        MAX_SECONDS,
      ),
    )
    .addOption(integerOption('--level <n>', 'the level to play (default: each in turn)', 1))
    .addOption(option('--difficulty <name>', 'how hard the levels are').choices(DIFFICULTIES).default('normal'))
    .addOption(option('--bot <file>', 'the bot that plays every seat (default: the standard bot)'))
    .addOption(
      integerOption(
        '--workers <n>',
        'generator processes (default: one per 1,000 clients, on at most half the cores)',
        1,
        256,
      ),
    )
    .addOption(
      integerOption(
        '--max-latency <ms>',
        'fail if the p99 request latency is above this (default: none, or 100 with --find-capacity)',
        0,
      ),
    )
    .addOption(
      option(
        '--find-capacity',
        'start at --rooms, and add --step rooms after each --duration until the latency passes --max-latency',
      ),
    )
    .addOption(integerOption('--step <n>', 'rooms that --find-capacity adds each time', 1, MAX_ROOMS).default(50))
    .addOption(
      integerOption('--max-rooms <n>', 'the most rooms that --find-capacity tries', 1, MAX_ROOMS).default(2000),
    )
    .addOption(option('--password <text>', "the server's password"))
    .addOption(option('--auth <text>', "the join option auth, for a server's onJoin hook"))
    .addOption(
      option('--operator-key <key>', "the server's operator key, which lifts its limits on one address").argParser(
        parseOperatorKey,
      ),
    )
    .addOption(option('--html <file>', 'also write the report as one page, with plots'))
    .addOption(option('--json', 'print the report as JSON'))
    .action(async (options: LoadTestOptions) => {
      const { loadTest } = await import('../bots/load/loadtest.ts');
      const passed = await loadTest(options);
      // A bot's module may have left timers running.
      process.stdout.write('', () => process.exit(passed ? 0 : 1));
    });
}
