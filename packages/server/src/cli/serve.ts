import { InvalidArgumentError, type Command, type Option } from 'commander';
import { DEFAULT_SETTINGS, LOG_LEVELS, type Limits, type Settings } from '../hosting/settings.ts';
import { UserError } from '../user-error.ts';
import { integerOption, option, parseOperatorKey } from './options.ts';

const LIMITS: Record<keyof Limits, [description: string, min: number, max?: number]> = {
  maxRooms: ['live matches on this node', 1],
  maxSpectators: ['spectators in a match', 0],
  maxEntities: ['live defenders and enemies in a match', 1, 20_000],
  maxConnectionsPerAddress: ['game connections from one address', 1],
  maxCreationsPerMinute: ['new matches from one address', 1],
  maxGuessesPerMinute: ['wrong codes and passwords from one address', 1],
  maxApiCallsPerMinute: ['joins and API calls from one address', 1],
  maxRequestsPerSecond: ['requests on one connection', 1],
  maxMessageBytes: ['size of a message from a client', 2048, 2 ** 20],
  maxSendBufferBytes: ['data waiting for a slow client before it is dropped', 16_384],
  fullRateMatches: ['running battles that get ten patches a second each; more get as few as five', 1],
  maxTickLatenessMs: ['how late ticks may run before new matches are refused', 1],
  idleSeconds: ['how long a lobby, or a match with no player, may stand idle', 1],
  emptySeconds: ['how long a match stays loaded with nobody connected', 1],
  graceSeconds: ['how long a seat waits for its player before a bot plays it', 0],
  lobbyGraceSeconds: ["how long a lobby keeps an absent player's seat", 0],
  afkSeconds: ['how long a player may give no input, while another plays, before counting as away', 1],
  keepDays: ['how long an unfinished match can be continued', 1],
  keepReplayDays: ["how long an ended match's result and replay are kept", 1],
  keepLobbyHours: ["how long abandoned lobbies and bots' matches are kept", 1],
  maxSavedMatches: ['matches in the store', 1],
  maxStoreMb: ['size of everything in the store', 1],
  maxReplayMb: ['how much of one match is recorded, before compression', 1, 256],
  leaseSeconds: ['how long a silent node keeps its matches from the others', 2, 60],
};

function limitOptions(): Option[] {
  return Object.entries(LIMITS).map(([name, [description, min, max]]) => {
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return integerOption(`--${flag} <n>`, description, min, max).helpGroup('Limits:');
  });
}

function parseSwitch(text: string): boolean {
  if (/^(1|true|yes|on|0|false|no|off)$/i.test(text)) return /^(1|true|yes|on)$/i.test(text);
  throw new InvalidArgumentError('Give on or off.');
}

/** An empty one is most likely a shell variable that wasn't set, and must not leave the server open. */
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

/** The SDK adds the scheme and a slash itself. */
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
    integerOption('--port <n>', 'port to listen on, or 0 for any free one; PORT works too', 0, 65_535),
    option('--host <address>', 'address to listen on (default: all)'),
    option('--content <dir>', 'content pack to play'),
    option('--watch [on|off]', 'reload the pack for new matches when its files change').argParser(parseSwitch),
    option('--data <dir>', 'folder for saved matches, results and replays'),
    secretOption('--password <text>', 'needed to create, join or watch a match'),
    option('--private [on|off]', 'the password also guards the match list, records, results and replays').argParser(
      parseSwitch,
    ),
    secretOption('--admin-password <text>', 'turns on the admin page, at /admin'),
    option(
      '--operator-key <text>',
      'lifts the per-address limits for a load test that has it and uses no proxy',
    ).argParser(parseOperatorKey),
    option('--trust-proxy <proxies>', 'how many proxies are in front of the server, or their addresses'),
    option('--redis <url>', 'join the cluster that shares this Redis'),
    option('--node-name <name>', "the path by which the cluster's proxy reaches this node").argParser(parseNodeName),
    option('--public-address <address>', 'host, port and path by which players reach this node').argParser(
      parsePublicAddress,
    ),
    option('--log-level <level>', 'least level to log').choices(LOG_LEVELS),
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
    // Checked here, as Commander's own message would repeat the URL and any password in it.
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
