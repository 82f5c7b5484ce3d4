import { fileURLToPath } from 'node:url';
import { isOperatorKey, OPERATOR_KEY_RULE } from '../operator-key.ts';
import type { CustomSteps } from '../sim/actions/abilities/custom/types.ts';
import { BadValue, wholeNumber, type Range } from '../values.ts';
import { parseOrigins } from './origins.ts';
import { LOG_LEVELS, type Limits, type Settings } from './settings.ts';

/** Takes a flag's text or an option's value, and gives the setting or throws `BadValue`. No message quotes a secret. */
export type Rule<Value> = (given: unknown) => Value;

type WholeSetting = keyof Limits | 'port';

export const RANGES: Record<WholeSetting, Range> = {
  port: [0, 65_535],
  maxRooms: [1],
  maxTickLatenessMs: [1],
  fullRateMatches: [1],
  leaseSeconds: [2, 60],
  maxSpectators: [0],
  maxEntities: [1, 20_000],
  idleSeconds: [1],
  emptySeconds: [1],
  graceSeconds: [0],
  lobbyGraceSeconds: [0],
  afkSeconds: [1],
  maxRequestsPerSecond: [1],
  maxMessageBytes: [2048, 2 ** 20],
  maxSendBufferBytes: [16_384],
  maxConnectionsPerAddress: [1],
  maxCreationsPerMinute: [1],
  maxTournamentsPerDay: [1],
  maxGuessesPerMinute: [1],
  maxApiCallsPerMinute: [1],
  keepDays: [1],
  keepReplayDays: [1],
  keepLobbyHours: [1],
  keepReportDays: [1],
  maxSavedMatches: [1],
  maxStoreMb: [1],
  maxReplayMb: [1, 256],
};

function text(given: unknown): string {
  if (typeof given === 'string') return given;
  throw new BadValue('Give a string.');
}

function path(given: unknown): string {
  return given instanceof URL && given.protocol === 'file:' ? fileURLToPath(given) : text(given);
}

function onOrOff(given: unknown): boolean {
  if (typeof given === 'boolean') return given;
  if (typeof given !== 'string') throw new BadValue('Give true or false.');
  if (/^(1|true|yes|on|0|false|no|off)$/i.test(given)) return /^(1|true|yes|on)$/i.test(given);
  throw new BadValue('Give on or off.');
}

/** An empty secret is most likely an unset variable, and must not leave the server open. */
function secret(given: unknown): string {
  if (given === '') throw new BadValue('It cannot be empty. Leave it out to have none.');
  return text(given);
}

function operatorKey(given: unknown): string {
  if (isOperatorKey(text(given))) return text(given);
  throw new BadValue(`It takes ${OPERATOR_KEY_RULE}.`);
}

function redis(given: unknown): string {
  const url = text(given);
  if (/^rediss?:\/\/./.test(url) && URL.canParse(url)) return url;
  throw new BadValue('It takes a URL such as redis://localhost:6379.');
}

function nodeName(given: unknown): string {
  if (/^[\w-]{1,64}$/.test(text(given))) return text(given);
  throw new BadValue('Use only letters, digits, "-" and "_".');
}

/** Removes the scheme and any final slash, because the SDK adds them. */
function publicAddress(given: unknown): string {
  const address = text(given)
    .trim()
    .replace(/^(https?|wss?):\/\//i, '')
    .replace(/\/+$/, '');
  if (URL.canParse(`ws://${address}`) && !/[\s?#@]|^\//.test(address)) return address;
  throw new BadValue('Give a host, with a port or a path if need be, such as example.com:2568.');
}

function logLevel(given: unknown): Settings['logLevel'] {
  const level = LOG_LEVELS.find((each) => each === given);
  if (level) return level;
  throw new BadValue(`Choose from ${LOG_LEVELS.join(', ')}.`);
}

const WHOLE_NUMBERS = Object.fromEntries(
  Object.entries(RANGES).map(([name, range]) => [name, (given: unknown) => wholeNumber(given, range)]),
) as Record<WholeSetting, Rule<number>>;

/** What each setting may be, for both `holdline serve` and `createServer`. */
export const RULES: { [Name in keyof Settings]-?: Rule<NonNullable<Settings[Name]>> } = {
  ...WHOLE_NUMBERS,
  host: text,
  content: path,
  packs: path,
  // `servePacks` checks them. That code is too large for every command to load.
  steps: (given) => given as CustomSteps,
  watch: onOrOff,
  data: path,
  password: secret,
  private: onOrOff,
  adminPassword: secret,
  operatorKey,
  wordList: path,
  allowOrigins: (given) => parseOrigins([given].flat().map(text).join()),
  trustProxy: (given) => (typeof given === 'string' ? given : String(wholeNumber(given, [0]))),
  redis,
  nodeName,
  publicAddress,
  logLevel,
};
