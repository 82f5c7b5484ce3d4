import type { Difficulty } from '../content/rules.ts';
import type { LocalText } from '../content/text.ts';

/** Carries the organiser's secret key. */
export const TOURNAMENT_KEY_HEADER = 'x-holdline-tournament-key';

export const MIN_TEAMS = 2;
export const MAX_TEAMS = 16;
/** In code points. A team's name is limited like a player's. */
export const MAX_TITLE_LENGTH = 60;

export const TOURNAMENT_MODES = ['campaign', 'endless'] as const;
export type TournamentMode = (typeof TOURNAMENT_MODES)[number];

/** The body of `POST api/tournaments`. */
export interface TournamentOptions {
  title: string;
  teams: string[];
  /** An id in `packs` of `GET api/info`. */
  pack?: string;
  level?: number;
  difficulty?: Difficulty;
  mode?: TournamentMode;
  /** Without it the server draws one. */
  seed?: number;
  /** How many seconds the spectators and the public standings are behind. */
  delay?: number;
  /** As in a join. */
  device?: string;
}

/** What every team plays. */
export interface TournamentGame {
  packId: string;
  packName: string;
  level: number;
  levelName: LocalText;
  difficulty: Difficulty;
  mode: TournamentMode;
}

/**
 * `waiting` is a lobby. `away` is a battle that is saved while nobody is in it. The operator or the organiser stopped a
 * `closed` match, and an `expired` one left the store unfinished.
 */
export type TeamStatus = 'waiting' | 'playing' | 'paused' | 'away' | 'won' | 'lost' | 'closed' | 'expired';

export function hasResult(status: TeamStatus): status is 'won' | 'lost' {
  return status === 'won' || status === 'lost';
}

/** Whether the team will play no more. */
export function isOver(status: TeamStatus): boolean {
  return hasResult(status) || status === 'closed' || status === 'expired';
}

export interface TeamScore {
  wave: number;
  homeHp: number;
  homeHpMax: number;
  kills: number;
  ticks: number;
}

/** How a team stood at one moment. */
export interface TeamLine {
  status: TeamStatus;
  players: { name: string; ready: boolean; connected: boolean }[];
  /** Null until its battle has begun. */
  score: TeamScore | null;
}

export interface TeamRow extends TeamLine {
  name: string;
  code: string;
  /** From 1, and shared by teams that are level. Null for a team that is waiting, closed or expired. */
  rank: number | null;
  /** Whether `api/results/:code` and `api/replays/:code` have its finished match. */
  hasReplay: boolean;
}

/** `GET api/tournaments/:id`. All of it is `delay` seconds old. */
export interface Standings extends TournamentGame {
  id: string;
  title: string;
  delay: number;
  phase: 'waiting' | 'running' | 'finished';
  /** Best first. */
  teams: TeamRow[];
  /** Once the phase is `finished`. */
  seed?: number;
}

/** `GET api/tournaments/:id/organiser`, which is not delayed. */
export interface OrganiserView extends Standings {
  seed: number;
  teams: (TeamRow & { invite: string })[];
}

/** The answer to `POST api/tournaments`. The server can't give the key again. */
export interface CreatedTournament extends OrganiserView {
  key: string;
}

/** An `absent` team starts once its players are there and ready. An `unreachable` one needs another start. */
export type StartOutcome = 'started' | 'absent' | 'unreachable' | 'over';

/** The answer to `POST api/tournaments/:id/start`. */
export interface StartReport {
  teams: { name: string; code: string; outcome: StartOutcome }[];
}
