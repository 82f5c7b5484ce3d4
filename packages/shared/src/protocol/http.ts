import type { Difficulty } from '../content/rules.ts';
import type { LocalText } from '../content/text.ts';
import type { AssetId } from '../content/sprite.ts';
import type { History } from '../state/history.ts';
import type { Mode, Phase } from './constants.ts';

/** Carries the server's password, percent-encoded, since a header can't hold all of Unicode. */
export const PASSWORD_HEADER = 'x-holdline-password';

/** Carries a seat's token. */
export const TOKEN_HEADER = 'x-holdline-token';

/** A pack that a new match can have. */
export interface PackListing {
  /** Its folder's name, or `DEFAULT_PACK_ID`. */
  id: string;
  name: string;
  hash: string;
  author?: string;
  picture?: AssetId;
}

/** `GET api/info`. The pack itself is at `api/packs/<hash>`, and its files at `media/<asset id>`. */
export interface ServerInfo {
  protocol: number;
  /** The hash of the pack that a new match gets if it names none. */
  pack: string;
  /** That pack comes first. */
  packs: PackListing[];
  /** Whether an operator can read reports. */
  takesReports: boolean;
  needsPassword: boolean;
  /** The password also guards the match list, records, results and replays. */
  private: boolean;
  /** Base URLs by which others can reach this server; given only to a page that is on loopback. */
  lanUrls: string[];
}

/** A row of `GET api/matches`, which returns an array of them. */
export interface MatchListing {
  code: string;
  host: string;
  level: number;
  levelName: LocalText;
  difficulty: Difficulty;
  mode: Mode;
  phase: Phase;
  wave: number;
  players: number;
  /** 0 when the seats are closed, or guarded. */
  freeSeats: number;
  spectators: number;
  packId: string;
  packName: string;
  guarded: boolean;
  /** The row is as many seconds old as its spectators are behind. */
  delay: number;
}

export interface PlayerResult {
  name: string;
  bot: boolean;
  damage: number;
  healing: number;
  blocks: number;
  /** These three are there only if the match had heroes. `heroClass` is an id in its pack. */
  heroClass?: string;
  rescues?: number;
  combos?: number;
  /** In an expedition: ids in the pack's `boons`. */
  boons?: string[];
}

export interface StageResult {
  /** Each stage is a match, with a replay of its own. Empty where the result's own code is. */
  code: string;
  level: number;
  levelName: LocalText;
  /** An id in the pack's `boons`, or empty. */
  twist: string;
  outcome: 'won' | 'lost';
  ticks: number;
  homeHp: number;
}

export interface ExpeditionResult {
  /** The date of a daily run, or empty. */
  daily: string;
  stageCount: number;
  /** The run ended with this stage. This is then its one result, whose times and counts are sums over all stages. */
  isOver: boolean;
  /** Those played so far, this one last. */
  stages: StageResult[];
  /** The code of the next stage, once it is open, so that a link to any stage leads to the party. */
  next?: string;
}

/** How a match ended: `GET api/results/:code`, and the rows of `GET api/records`. */
export interface MatchResult {
  /** Empty in the records of a private match, whose replay is unlisted. */
  code: string;
  /** Milliseconds since 1970. */
  endedAt: number;
  pack: string;
  /** These two are absent for the default pack. */
  packId?: string;
  packName?: string;
  level: number;
  levelName: LocalText;
  difficulty: Difficulty;
  mode: Mode;
  outcome: 'won' | 'lost';
  ticks: number;
  wave: number;
  homeHp: number;
  homeHpMax: number;
  kills: number;
  leaks: number;
  players: PlayerResult[];
  /** How many of each enemy got through. Absent if none did, and in older results. */
  leaked?: Record<string, number>;
  /** These two are there for a campaign level that has a challenge: whether a win met it, and what it counted. */
  challenge?: boolean;
  challengeCount?: number;
  expedition?: ExpeditionResult;
  /** For the graphs, if `?history` asks for it and the match has one. In an expedition, this stage's. */
  history?: History;
  /** If its spectators were behind: for this many seconds after `endedAt`, only its party is told of the result. */
  delay?: number;
  /** The code of the party's next match, once there is one, for a caller who gives a member's token. */
  rematch?: string;
}

export const MAX_CLAIMS = 30;

/** `POST api/results` takes an array of up to `MAX_CLAIMS` of these. */
export interface Claim {
  code: string;
  token: string;
}

/** `absent` is a member of the party who had no seat in this match. */
export type Standing = 'seated' | 'absent' | 'kicked';

/** What `POST api/results` gives for each claim. It is null unless the match has ended and knows the token. */
export type OwnResult = { standing: Standing; result: MatchResult } | null;

/** `GET api/records`. `best` has one result for each pack, level, mode, difficulty and party size. */
export interface Records {
  recent: MatchResult[];
  best: MatchResult[];
}
