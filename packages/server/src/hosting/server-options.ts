// The public types of `holdline/server`.
import type { Express } from 'express';
import type { MatchResult } from '@holdline/shared/protocol/http';
import type { Joiner } from '../rooms/gate.ts';
import type { CustomSteps } from '../sim/actions/abilities/custom/types.ts';

export interface ChatLine {
  /** The sender's name in the match. */
  name: string;
  /** The match's code. */
  code: string;
  /** As it was typed, on one line, before the word list. */
  text: string;
}

/** Each may be async, and has 5 s to settle. One that throws or takes longer is logged. */
export interface Hooks {
  /** Return false to refuse. A throw or a timeout refuses too. Anything else lets them in, even undefined. */
  onJoin?(joiner: Joiner): boolean | void | Promise<boolean | void>;
  /** Return the text to send, null to drop the line, or nothing to send it as it is. A throw or a timeout refuses it. */
  onChat?(line: ChatLine): string | null | void | Promise<string | null | void>;
  /** Called once for each match that ends, when its result becomes public. */
  onResult?(result: MatchResult): unknown;
}

/** The flags of `holdline serve` in camelCase, with the same defaults and ranges. docs/flags.md lists those. */
export interface ServerOptions {
  /** Your code for joins, chat and results. */
  hooks?: Hooks;
  /** Your own ability steps, by verb: what the module of `--steps` exports. */
  steps?: CustomSteps;
  /** 0 is any free port. Default: 2567. */
  port?: number;
  /** The address to listen on. Default: all. */
  host?: string;
  /** The folder of the pack to play. Default: the built-in pack. */
  content?: string | URL;
  /** A folder whose subfolders are more packs. */
  packs?: string | URL;
  /** Reloads the pack when its files change. */
  watch?: boolean;
  /** The folder for saved matches, results and replays. Default: `data`. */
  data?: string | URL;
  /** Needed to create, join or watch a match. */
  password?: string;
  /** The password also guards the match list, records, results, replays and standings. */
  private?: boolean;
  /** Turns on the page at `/admin`. */
  adminPassword?: string;
  /** A direct caller that sends this in `X-Holdline-Key` has no per-address limits. */
  operatorKey?: string;
  /** A text file of words to mask in names and chat, one to a line. */
  wordList?: string | URL;
  /** The origins whose pages may use this server, such as `https://play.example.com`. */
  allowOrigins?: readonly string[] | string;
  /** How many proxies are in front of the server, or their addresses and subnets, with commas. */
  trustProxy?: number | string;
  /** The `redis://` or `rediss://` URL of a cluster's Redis. */
  redis?: string;
  /** The path by which the cluster's proxy reaches this node, and its name in logs. */
  nodeName?: string;
  /** The host, port and path by which players' sockets reach this node. */
  publicAddress?: string;
  /** The lowest level to log. Default: `info`. */
  logLevel?: 'debug' | 'info' | 'warn' | 'error' | 'silent';

  /** Live matches on this node. */
  maxRooms?: number;
  /** Once ticks have run this late for a second or two, a new match is refused. */
  maxTickLatenessMs?: number;
  /** Up to this many running battles, patches never slow down. */
  fullRateMatches?: number;
  /** How long a silent node of a cluster keeps its matches. */
  leaseSeconds?: number;

  /** Spectators of one match. */
  maxSpectators?: number;
  /** Live defenders and enemies in one match. */
  maxEntities?: number;
  /** How long a match may be unused before it closes. */
  idleSeconds?: number;
  /** How long a match stays loaded with nobody connected. */
  emptySeconds?: number;
  /** How long a seat waits for its player before a bot plays it. */
  graceSeconds?: number;
  /** How long a lobby keeps an absent player's seat. */
  lobbyGraceSeconds?: number;
  /** How long a person may give no input before counting as away. */
  afkSeconds?: number;

  /** Requests of one connection, with bursts of twice as many. */
  maxRequestsPerSecond?: number;
  /** The size of a client's message, and of a join's options, `auth` among them. */
  maxMessageBytes?: number;
  /** Data waiting for a slow client. */
  maxSendBufferBytes?: number;

  /** Open game connections of one address. */
  maxConnectionsPerAddress?: number;
  /** New matches from one address. */
  maxCreationsPerMinute?: number;
  /** New tournaments from one address. */
  maxTournamentsPerDay?: number;
  /** Wrong codes and passwords from one address. */
  maxGuessesPerMinute?: number;
  /** Joins, and calls to `/api` and `/admin`, from one address. */
  maxApiCallsPerMinute?: number;

  /** How long an unfinished match is kept. */
  keepDays?: number;
  /** How long an ended match's result and replay are kept. */
  keepReplayDays?: number;
  /** How long a lobby that never started, or a match of bots, is kept. */
  keepLobbyHours?: number;
  /** How long a player's report is kept. */
  keepReportDays?: number;
  /** Saved matches of every kind. */
  maxSavedMatches?: number;
  /** Saves, replays, packs and media together. */
  maxStoreMb?: number;
  /** One match's recording, before compression. */
  maxReplayMb?: number;
}

export interface Server {
  /** Where this machine reaches it, with no final slash, such as `http://localhost:2567`. */
  readonly url: string;
  readonly port: number;
  /** For your own routes. They come after Holdline's. */
  readonly app: Express;
  /** Saves every match, disconnects everyone and frees the port and the data folder. It may be called again. */
  close(): Promise<void>;
}
