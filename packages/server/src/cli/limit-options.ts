import type { Option } from 'commander';
import { RANGES } from '../hosting/setting-rules.ts';
import type { Limits } from '../hosting/settings.ts';
import { integerOption } from './options.ts';

const SERVER = 'Limits of the server:';
const MATCH = 'Limits of a match:';
const CONNECTION = 'Limits of a connection:';
const ADDRESS = 'Limits of an address:';
const STORE = 'Limits of the store:';

const LIMITS: Record<keyof Limits, [group: string, description: string]> = {
  maxRooms: [SERVER, 'live matches on this node; one more is refused with "server_full"'],
  maxTickLatenessMs: [
    SERVER,
    'once ticks have run this late for a second or two, a new match is refused with "server_busy"',
  ],
  fullRateMatches: [SERVER, 'up to this many running battles, patches never slow down, however busy the server is'],
  leaseSeconds: [SERVER, 'how long a silent node of a cluster keeps its matches before another may take them'],

  maxSpectators: [MATCH, 'spectators; one more is refused with "spectators_full"'],
  maxEntities: [MATCH, 'live defenders and enemies; at the limit, waves wait and a request gets "entity_limit"'],
  idleSeconds: [
    MATCH,
    'how long a lobby or an ended match may be unused, or a match have only spectators, before it closes with "idle"',
  ],
  emptySeconds: [
    MATCH,
    "how long a match stays loaded with nobody connected; it stays 15 s at most if it has ended or had only bots; a match's delay is added to this and to --idle-seconds",
  ],
  graceSeconds: [MATCH, 'how long a seat waits for its player before a bot plays it, and a teammate acts as host'],
  lobbyGraceSeconds: [MATCH, "how long a lobby keeps an absent player's seat"],
  afkSeconds: [MATCH, 'how long a person may give no input, while another plays, before counting as away'],

  maxRequestsPerSecond: [
    CONNECTION,
    'requests, with bursts of twice as many; more get "rate_limited", and ten times the rate for 10 s closes the connection with "flooding"',
  ],
  maxMessageBytes: [
    CONNECTION,
    'the size of a message from a client; a larger one closes the connection with code 1009, and a larger join gets HTTP 413',
  ],
  maxSendBufferBytes: [
    CONNECTION,
    'data waiting for a slow client; with more, the connection closes with "too_slow", and the client can rejoin',
  ],

  maxConnectionsPerAddress: [ADDRESS, 'open game connections, and also saved matches restored in a minute'],
  maxCreationsPerMinute: [ADDRESS, 'new matches'],
  maxTournamentsPerDay: [ADDRESS, 'new tournaments, whose matches count as new matches too'],
  maxGuessesPerMinute: [ADDRESS, 'wrong codes and passwords; while none are left, right ones are refused too'],
  maxApiCallsPerMinute: [ADDRESS, 'joins, and calls to "/api" and "/admin"'],

  keepDays: [STORE, 'how long an unfinished match is kept, from its last save'],
  keepReplayDays: [
    STORE,
    "how long an ended match's result and replay are kept; one that holds a best result does not expire",
  ],
  keepLobbyHours: [STORE, 'how long a lobby that never started, or a match that only bots played, is kept'],
  keepReportDays: [STORE, "how long a player's report is kept, with its names and chat"],
  maxSavedMatches: [STORE, 'matches of every kind'],
  maxStoreMb: [STORE, "saves, replays, packs and media together, not counting SQLite's log and indexes"],
  maxReplayMb: [STORE, "one match's recording, before compression; past it, only the end of the match is added"],
};

/** One flag of `holdline serve` for each limit: `maxRooms` becomes `--max-rooms`. */
export function limitOptions(): Option[] {
  return Object.entries(LIMITS).map(([name, [group, description]]) => {
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return integerOption(`--${flag} <n>`, description, ...RANGES[name as keyof Limits]).helpGroup(group);
  });
}
