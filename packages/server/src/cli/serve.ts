import type { Command, Option } from 'commander';
import { RANGES, RULES } from '../hosting/setting-rules.ts';
import { DEFAULT_SETTINGS, LOG_LEVELS, type Settings } from '../hosting/settings.ts';
import { UserError } from '../user-error.ts';
import { limitOptions } from './limit-options.ts';
import { integerOption, option, parseOperatorKey, parserOf } from './options.ts';
import { stepsOption } from './steps-option.ts';

/** This throws a `UserError`, because Commander's own error would print the URL and any password in it. */
function parseRedisUrl(text: string): string {
  try {
    return RULES.redis(text);
  } catch (error) {
    throw new UserError((error as Error).message.replace(/^It/, '--redis'));
  }
}

function serveOptions(): Option[] {
  const options = [
    integerOption(
      '--port <n>',
      'the port to listen on, or 0 for any free one; "PORT" is read if "HOLDLINE_PORT" is not set',
      ...RANGES.port,
    ),
    option('--host <address>', 'the address to listen on (default: all)'),
    option('--content <dir>', 'the content pack to play'),
    option('--packs <dir>', "also serve the pack in each subfolder, by the folder's name, and follow changes to them"),
    stepsOption(),
    option(
      '--watch [on|off]',
      'reload the pack when its files change; live matches keep the pack that they began with',
    ),
    option('--data <dir>', 'the folder for saved matches, results and replays'),
    option('--password <text>', 'the password needed to create, join or watch a match'),
    option(
      '--private [on|off]',
      'also ask for --password for the match list, records, results, replays and standings; without one, the server does not start',
    ),
    option('--admin-password <text>', 'turn on the admin page, at "/admin", with this password'),
    option(
      '--operator-key <text>',
      'a caller that sends this key in "X-Holdline-Key", and uses no proxy, has no per-address limits; use long, random ASCII',
    ).argParser(parseOperatorKey),
    option('--word-list <file>', 'mask the words in this text file, one to a line, in names and chat'),
    option(
      '--allow-origins <origins>',
      'let pages from these origins, such as "https://play.example.com", use this server; separate them with commas',
    ),
    option(
      '--trust-proxy <proxies>',
      'how many proxies are in front of the server, or a list of their addresses and subnets',
    ),
    option('--redis <url>', 'join the cluster that shares the Redis at this "redis://" or "rediss://" URL').argParser(
      parseRedisUrl,
    ),
    option('--node-name <name>', "the path by which the cluster's proxy reaches this node, and its name in logs"),
    option('--public-address <address>', "the host, port and path by which players' sockets reach this node"),
    option('--log-level <level>', 'the lowest level to log').choices(LOG_LEVELS),
    ...limitOptions(),
  ];
  for (const flag of options) {
    const name = flag.attributeName() as keyof Settings;
    if (!flag.parseArg) flag.argParser(parserOf<unknown>(RULES[name]));
    flag.default(DEFAULT_SETTINGS[name], name === 'content' ? 'the built-in pack' : undefined);
  }
  return options;
}

export function registerServe(program: Command): void {
  const command = program.command('serve').description('serve the game and its web client on one port');
  for (const flag of serveOptions()) command.addOption(flag);

  program.hook('preSubcommand', (_, chosen) => {
    if (chosen !== command) return;
    const port = command.options.find((flag) => flag.name() === 'port');
    if (process.env.PORT && !process.env.HOLDLINE_PORT) port?.env('PORT');
  });

  command.action(async (flags: Omit<Settings, 'steps'> & { steps?: string }) => {
    if (flags.private && !flags.password)
      throw new UserError('--private needs a password, and none is set. Give --password or HOLDLINE_PASSWORD.');
    const { loadSteps } = await import('../content/load-steps.ts');
    const { runServer } = await import('../hosting/run.ts');
    await runServer({ ...flags, steps: await loadSteps(flags.steps) });
  });
}
