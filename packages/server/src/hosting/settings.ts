import { DEFAULT_PACK_DIR } from '../content/default-pack.ts';
import { DEFAULT_MATCH_LIMITS } from '../match/environment.ts';
import type { CustomSteps } from '../sim/actions/abilities/custom/types.ts';
import { DEFAULT_STORE_LIMITS } from '../store/limits.ts';

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export const DEFAULT_LIMITS = {
  maxRooms: 1000,
  ...DEFAULT_MATCH_LIMITS,
  maxConnectionsPerAddress: 64,
  maxCreationsPerMinute: 20,
  maxTournamentsPerDay: 20,
  maxGuessesPerMinute: 20,
  maxApiCallsPerMinute: 1200,
  maxRequestsPerSecond: 40,
  maxMessageBytes: 4096,
  maxSendBufferBytes: 1024 * 1024,
  maxTickLatenessMs: 100,
  fullRateMatches: 50,
  idleSeconds: 1800,
  emptySeconds: 120,
  ...DEFAULT_STORE_LIMITS,
};
export type Limits = typeof DEFAULT_LIMITS;

/** Each setting has the name of its `holdline serve` flag. */
export interface Settings extends Limits {
  port: number;
  /** If absent, the server listens on every interface. */
  host?: string;
  content: string;
  /** A folder of more packs. */
  packs?: string;
  /** The code of custom ability steps. */
  steps?: CustomSteps;
  watch: boolean;
  data: string;
  redis?: string;
  publicAddress?: string;
  nodeName?: string;
  trustProxy?: string;
  password?: string;
  /** Needs `password`. */
  private: boolean;
  adminPassword?: string;
  operatorKey?: string;
  /** A file of words to mask. */
  wordList?: string;
  /** The origins whose pages may call this server. */
  allowOrigins?: string[];
  logLevel: (typeof LOG_LEVELS)[number];
}

export const DEFAULT_SETTINGS: Settings = {
  port: 2567,
  content: DEFAULT_PACK_DIR,
  watch: false,
  data: 'data',
  private: false,
  logLevel: 'info',
  ...DEFAULT_LIMITS,
};
