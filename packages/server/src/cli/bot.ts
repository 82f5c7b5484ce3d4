import type { Command } from 'commander';
import type { BotOptions } from '../bots/live/run-bot.ts';
import { PACE_NAMES } from '../bots/pace/paces.ts';
import { integerOption, option } from './options.ts';

const MAX_SECONDS = 86_400;

export function registerBot(program: Command): void {
  program
    .command('bot')
    .description('seat a bot in a live match, and exit when the match ends')
    .addOption(option('--url <url>', "the server (default: the invite link's)"))
    .addOption(option('--code <code>', "the match's code, or its invite link").makeOptionMandatory())
    .addOption(option('--bot <file>', 'the bot, in JavaScript or TypeScript (default: the standard bot)'))
    .addOption(
      option('--pace <name>', 'how like a person the standard bot plays (default: perfect)').choices(PACE_NAMES),
    )
    .addOption(
      option(
        '--hero <id>',
        'its hero (default: one that no teammate has for the standard bot, and the first for a bot file)',
      ),
    )
    .addOption(option('--name <text>', 'its name in the match').default('Bot'))
    .addOption(option('--invite <secret>', "a guarded match's secret (default: the invite link's)"))
    .addOption(option('--password <text>', "the server's password"))
    .addOption(option('--auth <text>', "the join option auth, for a server's onJoin hook"))
    .addOption(
      integerOption(
        '--reconnect-seconds <n>',
        'how long it tries to rejoin after a lost connection',
        0,
        MAX_SECONDS,
      ).default(120),
    )
    .addOption(option('--json', 'print the outcome as JSON, and what the bot prints on standard error'))
    .action(async (options: BotOptions) => {
      const { runBot } = await import('../bots/live/run-bot.ts');
      const print = process.stdout.write.bind(process.stdout);
      if (options.json) process.stdout.write = process.stderr.write.bind(process.stderr);
      const { exitCode, output } = await runBot(options);
      // A bot's module may have left timers running.
      print(output, () => process.exit(exitCode));
    });
}
