import type { Difficulty } from '@holdline/shared/content/rules';
import { DEFAULT_PACK_ID, NO_SEAT, type Mode } from '@holdline/shared/protocol/constants';
import { migrateToAbilities } from '../sim/migrate-abilities.ts';
import { migrateToCampaign } from '../sim/migrate-campaign.ts';
import { migrateToHeroes } from '../sim/migrate-heroes.ts';
import { migrateToComponents } from '../sim/migrate-world.ts';
import type { WorldData } from '../sim/world.ts';
import { joinAnswers, type AnswerLog } from './answer-log.ts';
import type { ChatRecord } from './chat.ts';
import type { Run } from './expedition/run.ts';
import type { Journal } from './journal.ts';
import type { Identity } from './people.ts';

/**
 * Raise it whenever anything below or in `WorldData` changes, a new component included. An older server then refuses
 * the save, and does not play it wrongly.
 */
export const SNAPSHOT_VERSION = 7;

export interface MatchSettings {
  level: number;
  difficulty: Difficulty;
  mode: Mode;
  /** An expedition is the day's. */
  daily?: boolean;
  public: boolean;
  seed: number;
  /** The seed that the host chose, which takes the place of `seed`, fixes the waves, and stays for a rematch. */
  chosenSeed?: number | null;
  packId?: string;
  packName?: string;
  /** The secret that a new seat needs. It is empty unless the match is guarded. */
  invite?: string;
  /** How many seconds the spectators are behind. */
  delay?: number;
  tournament?: Entry | null;
}

/** A team's place in a tournament. */
export interface Entry {
  id: string;
  team: string;
  /** The organiser has given the start. */
  isStarted?: boolean;
}

/** Somebody whom a kick keeps out of the party. A spectator has no token. */
export interface Kick extends Identity {
  token: string;
}

export interface Seat {
  index: number;
  /**
   * - `person`, `program`: whoever has the token.
   * - `bot`: a teammate that the host added.
   * - `vacant`: given up during a battle. A bot plays it until somebody else takes it.
   */
  holder: 'person' | 'program' | 'bot' | 'vacant';
  name: string;
  /** Empty when nobody can claim the seat. */
  token: string;
  ready: boolean;
  pausesLeft: number;
  answers: AnswerLog;
  /** The credits that a late joiner was given. They cannot be given away. */
  granted: number;
  /**
   * Set on a rematch's seats until their owners join.
   * - `expected`: they were on the result screen, and the lobby waits for them.
   * - `gone`: they had left by then, or an expedition's draft has stopped waiting for them.
   */
  carried: 'expected' | 'gone' | null;
  /** The hero that was chosen for it, or empty. `heroOfSeat` gives the one that it has. */
  hero: string;
  /** Its holder came in mid-battle, and has not yet chosen a hero, moved the one that they found, or used a power. */
  mayChooseHero: boolean;
}

/** A player who lost their seat. Their token still identifies them. */
export interface FormerMember {
  token: string;
  seat: number;
  /**
   * - `lapsed`: they were away from the lobby for too long.
   * - `missed`: they never came to a rematch, and can still join it, even if its seats are closed.
   */
  reason: 'lapsed' | 'missed' | 'kicked';
}

/** The saved part of a match, apart from the battle. */
export interface Lobby extends Required<MatchSettings> {
  /** In index order. */
  seats: Seat[];
  hostSeat: number;
  seatsOpen: boolean;
  /** Whether a person has ever had a seat. */
  hadPerson: boolean;
  speed: 1 | 2;
  rematch: string;
  /** Oldest first. A rematch inherits them. */
  former: FormerMember[];
  /** By seat index: the grants that removed seats had spent on units, which the party kept. */
  keptGrants: number[];
  /** Null unless the mode is `expedition`. */
  run: Run | null;
  /** Oldest first. A rematch inherits them. */
  kicks: Kick[];
  /** The battle's samples, as `readHistory` takes them. */
  history: number[];
}

export function newLobby(settings: MatchSettings): Lobby {
  const { level, difficulty, mode, daily = false, public: listed, seed, chosenSeed = null } = settings;
  const { packId = DEFAULT_PACK_ID, packName = '', invite = '', delay = 0, tournament = null } = settings;
  return {
    level,
    difficulty,
    mode,
    daily: mode === 'expedition' && daily,
    public: listed,
    seed,
    chosenSeed,
    packId,
    packName,
    invite,
    delay,
    tournament,
    seats: [],
    hostSeat: NO_SEAT,
    seatsOpen: true,
    hadPerson: false,
    speed: 1,
    rematch: '',
    former: [],
    keptGrants: [],
    run: null,
    kicks: [],
    history: [],
  };
}

export interface MatchSnapshot {
  version: number;
  lobby: Lobby;
  /** Null until the match starts. */
  world: WorldData | null;
  /** The commands after `world`, in a save that was taken between two snapshots. */
  journal?: Journal;
  /** The party had voted to pause, so the match stays paused when a player returns. */
  pausedByVote?: boolean;
  /** These two are set only in the snapshot that opens a rematch, and are never saved. The second is by seat index. */
  chat?: ChatRecord[];
  identities?: Identity[];
}

/** Each converts a snapshot to the next version, starting from version 1. Never edit one that has shipped. */
const MIGRATIONS: ((older: MatchSnapshot) => MatchSnapshot)[] = [
  (older) => {
    const seats = older.lobby.seats.map((seat) => ({ ...seat, granted: 0, carried: null }));
    return { ...older, version: 2, lobby: { ...older.lobby, seats, former: [], keptGrants: [] } };
  },
  (older) => ({ ...older, version: 3, world: older.world && migrateToComponents(older.world) }),
  (older) => ({ ...older, version: 4, world: older.world && migrateToAbilities(older.world) }),
  (older) => {
    const seats = older.lobby.seats.map((seat) => ({ ...seat, hero: '', mayChooseHero: false }));
    const world = older.world && migrateToHeroes(older.world);
    return { ...older, version: 5, lobby: { ...older.lobby, seats }, world };
  },
  (older) => {
    const world = older.world && migrateToCampaign(older.world);
    return { ...older, version: 6, lobby: { ...older.lobby, daily: false, run: null }, world };
  },
  (older) => {
    const settings = { chosenSeed: null, packId: 'default', packName: '', invite: '', delay: 0, tournament: null };
    return { ...older, version: 7, lobby: { ...older.lobby, ...settings, kicks: [], history: [] } };
  },
];

/** Converts a snapshot of an older version to the current shape. */
export function migrated(snapshot: MatchSnapshot): MatchSnapshot {
  return MIGRATIONS.slice(snapshot.version - 1).reduce((older, migrate) => migrate(older), snapshot);
}

/** What has changed since a snapshot. Its seats hold only the answers given since then. */
export type Progress = Pick<MatchSnapshot, 'lobby' | 'journal' | 'pausedByVote'>;

export function withProgress(snapshot: MatchSnapshot, progress: Progress): MatchSnapshot {
  const { lobby, journal, pausedByVote = snapshot.pausedByVote } = progress;
  const seats = lobby.seats.map((seat) => {
    const earlier = snapshot.lobby.seats.find(({ index, token }) => index === seat.index && token === seat.token);
    return earlier ? { ...seat, answers: joinAnswers(earlier.answers, seat.answers) } : seat;
  });
  return { ...snapshot, lobby: { ...lobby, seats }, journal, pausedByVote };
}
