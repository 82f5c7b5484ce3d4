import type { Difficulty } from '@holdline/shared/content/rules';
import type { Mode } from '@holdline/shared/protocol/constants';
import type { WorldData } from '../sim/world.ts';
import { joinAnswers, type AnswerLog } from './answer-log.ts';
import type { Journal, JournalWriter } from './journal.ts';

/** Raise it, and migrate the older shape, whenever anything below or in `WorldData` changes. */
export const SNAPSHOT_VERSION = 1;

export interface MatchSettings {
  level: number;
  difficulty: Difficulty;
  mode: Mode;
  public: boolean;
  seed: number;
}

export interface Seat {
  index: number;
  /**
   * - `person`, `program`: whoever has the token.
   * - `bot`: a teammate that the host added.
   * - `vacant`: given up in mid-battle. A bot looks after it until somebody else sits down.
   */
  holder: 'person' | 'program' | 'bot' | 'vacant';
  name: string;
  /** Empty when nobody can claim the seat. */
  token: string;
  ready: boolean;
  pausesLeft: number;
  answers: AnswerLog;
}

/** All that outlives connections and processes, apart from the battle. */
export interface Lobby extends MatchSettings {
  /** In index order. */
  seats: Seat[];
  hostSeat: number;
  seatsOpen: boolean;
  /** Whether a person has ever had a seat. */
  hadPerson: boolean;
  speed: 1 | 2;
  rematch: string;
}

export interface MatchSnapshot {
  version: typeof SNAPSHOT_VERSION;
  lobby: Lobby;
  /** Null until the match starts. */
  world: WorldData | null;
  /** What `world` lacks, in a save that was taken between two snapshots. */
  journal?: Journal;
  /** The party had voted to pause, so one player's return doesn't set the match going. */
  pausedByVote?: boolean;
}

/** What has changed since a snapshot. Its seats need hold only the answers given since then. */
export type Progress = Pick<MatchSnapshot, 'lobby' | 'journal'>;

export function progressJson(lobby: Lobby, journal: JournalWriter, toTick: number): string {
  return `{"lobby":${JSON.stringify(lobby)},"journal":${journal.jsonUpTo(toTick)}}`;
}

export function withProgress(snapshot: MatchSnapshot, { lobby, journal }: Progress): MatchSnapshot {
  const seats = lobby.seats.map((seat) => {
    const earlier = snapshot.lobby.seats.find(({ index, token }) => index === seat.index && token === seat.token);
    return earlier ? { ...seat, answers: joinAnswers(earlier.answers, seat.answers) } : seat;
  });
  return { ...snapshot, lobby: { ...lobby, seats }, journal };
}
