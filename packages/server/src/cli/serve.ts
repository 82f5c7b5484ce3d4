import { InvalidArgumentError, type Command, type Option } from 'commander';
import { DEFAULT_SETTINGS, LOG_LEVELS, type Settings } from '../hosting/settings.ts';
import { UserError } from '../user-error.ts';
import { limitOptions } from './limit-options.ts';
import { parseOrigins } from './origins.ts';
import { integerOption, option, parseOperatorKey } from './options.ts';

function parseSwitch(text: string): boolean {
  if (/^(1|true|yes|on|0|false|no|off)$/i.test(text)) return /^(1|true|yes|on)$/i.test(text);
  throw new InvalidArgumentError('Give on or off.');
}

/** Refuses an empty secret. It is most likely an unset shell variable, and must not leave the server open. */
function secretOption(flags: string, description: string): Option {
  return option(flags, description).argParser((text) => {
    if (text) return text;
    throw new InvalidArgumentError('It cannot be empty. Leave the flag out to have none.');
  });
}

function parseNodeName(text: string): string {
  if (/^[\w-]{1,64}$/.test(text)) return text;
  throw new InvalidArgumentError('Use only letters, digits, "-" and "_".');
}

/** Removes the scheme and any final slash, because the SDK adds them. */
function parsePublicAddress(text: string): string {
  const address = text
    .trim()
    .replace(/^(https?|wss?):\/\//i, '')
    .replace(/\/+$/, '');
  if (URL.canParse(`ws://${address}`) && !/[\s?#@]|^\//.test(address)) return address;
  throw new InvalidArgumentError('Give a host, with a port or a path if need be, such as example.com:2568.');
}

function serveOptions(): Option[] {
  const options = [
    integerOption(
      '--port <n>',
      'the port to listen on, or 0 for any free one; "PORT" is read if "HOLDLINE_PORT" is not set',
      0,
      65_535,
    ),
    option('--host <address>', 'the address to listen on (default: all)'),
    option('--content <dir>', 'the content pack to play'),
    option('--packs <dir>', "also serve the pack in each subfolder, by the folder's name, and follow changes to them"),
    option(
      '--watch [on|off]',
      'reload the pack when its files change; live matches keep the pack that they began with',
    ).argParser(parseSwitch),
    option('--data <dir>', 'the folder for saved matches, results and replays'),
    secretOption('--password <text>', 'the password needed to create, join or watch a match'),
    option(
      '--private [on|off]',
      'also ask for --password for the match list, records, results, replays and standings; without one, the server does not start',
    ).argParser(parseSwitch),
    secretOption('--admin-password <text>', 'turn on the admin page, at "/admin", with this password'),
    option(
      '--operator-key <text>',
      'a caller that sends this key in "X-Holdline-Key", and uses no proxy, has no per-address limits; use long, random ASCII',
    ).argParser(parseOperatorKey),
    option('--word-list <file>', 'mask the words in this text file, one to a line, in names and chat'),
    option(
      '--allow-origins <origins>',
      'let pages from these origins, such as "https://play.example.com", use this server; separate them with commas',
    ).argParser(parseOrigins),
    option(
      '--trust-proxy <proxies>',
      'how many proxies are in front of the server, or a list of their addresses and subnets',
    ),
    option('--redis <url>', 'join the cluster that shares the Redis at this "redis://" or "rediss://" URL'),
    option(
      '--node-name <name>',
      "the path by which the cluster's proxy reaches this node, and its name in logs",
    ).argParser(parseNodeName),
    option('--public-address <address>', "the host, port and path by which players' sockets reach this node").argParser(
      parsePublicAddress,
    ),
    option('--log-level <level>', 'the lowest level to log').choices(LOG_LEVELS),
    ...limitOptions(),
  ];
  for (const flag of options) {
    const name = flag.attributeName() as keyof Settings;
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

  command.action(async (settings: Settings) => {
    // The URL is checked here, because Commander's own error would print it and any password in it.
    if (settings.redis !== undefined && !(/^rediss?:\/\/./.test(settings.redis) && URL.canParse(settings.redis))) {
      throw new UserError('--redis takes a URL such as redis://localhost:6379.');
    }
    if (settings.private && !settings.password) {
      throw new UserError('--private needs a password, and none is set. Give --password or HOLDLINE_PASSWORD.');
    }
    const { runServer } = await import('../hosting/run.ts');
    await runServer(settings);
  });
}
