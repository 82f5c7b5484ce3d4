import type { Ability } from '@holdline/shared/content/abilities';
import type { Level, Point, Spot, Wave } from '@holdline/shared/content/level';
import type { Pack } from '@holdline/shared/content/pack';
import type { Difficulty } from '@holdline/shared/content/rules';
import type { Priority } from '@holdline/shared/content/steps';
import type { PingKind } from '@holdline/shared/protocol/constants';
import type { Requester } from '@holdline/shared/protocol/requests';

export interface ActionView {
  readonly running: boolean;
  /** -1 until it first starts. */
  readonly startTick: number;
  readonly cooldownUntilTick: number;
  /** A status's stacks. Absent means one. */
  readonly stacks?: number;
  /** A signalled action's place and the blows so far, until it lands or is stopped. */
  readonly aimX?: number;
  readonly aimY?: number;
  readonly blows?: number;
}

/** By tag, such as `Action.Skill` or `Effect.stun`. An action that has never been used may be absent. */
export interface ActionViews {
  get(tag: string): ActionView | undefined;
}

/** A defender or an enemy, at the place where it stands this turn. */
export interface Fighter extends Point {
  id: number;
  class: string;
  level: number;
  rarity: number;
  health: number;
  healthMax: number;
  attackDamage: number;
  defense: number;
  /** Its range plus the unit radius. */
  reach: number;
  /** What is left of all its shields. */
  shield: number;
  priority: Priority;
  /** Those of its class and of its running actions and statuses, such as `State.Flying`. */
  tags: string[];
  actions: ActionViews;
}

export interface Unit extends Fighter {
  /** The owner's seat. */
  owner: number;
  /** -1 for a summon or a hero. */
  spot: number;
  /** Its skill fires by itself. */
  autoSkill: boolean;
}

/** What a hero that is down is waiting for. */
export interface Fall {
  sinceTick: number;
  /** When it returns at the keep, if nobody raises it. */
  returnTick: number;
  /** The teammate's hero that stands by it, else 0. */
  rescuer: number;
  /** When that one will have raised it, else -1. */
  raisedTick: number;
}

/** Its `class` is an id in `pack.heroes`. */
export interface Hero extends Unit {
  /** Pixels a second at a walk, whether or not it is walking. */
  moveSpeed: number;
  /** Where it is walking to. Null while it stands. */
  goal: Point | null;
  /** Null while it is up. */
  down: Fall | null;
  /** When it has all its breath back for a sprint. */
  restedTick: number;
}

export interface Enemy extends Fighter {
  /** The key of its route, for `routeOf`. */
  route: string;
  /** Pixels left to walk. */
  distanceLeft: number;
  /** Pixels a second; 0 while it stands. */
  speed: number;
  /** The unit that holds it, else 0. */
  blocker: number;
}

/** Where an enemy's signalled attack will land. */
export interface Signal extends Point {
  radius: number;
  enemy: Enemy;
  /** The action's id in `pack.enemyActions`. */
  action: string;
  landsTick: number;
  /** How many more blows from heroes and powers would stop it. Null if none would. */
  blowsLeft: number | null;
}

export interface Player {
  seat: number;
  /** Whole credits that may be spent now. */
  credits: number;
  /** Credits a second. */
  income: number;
  rage: number;
  /** The commander's powers. */
  actions: ActionViews;
  /** The powers that this player has: their hero's, and those that no hero lists. */
  powers: Ability[];
  /** A person is playing the seat now, and not a program or the server's bot. */
  isPerson: boolean;
}

/** A team combo that waits for its next step. */
export interface OpenCombo {
  id: string;
  /** The index of the step that is due. */
  step: number;
  /** Who made the step before, and so can't make this one. */
  seat: number;
  /** When it closes, or -1 if the step has no limit. */
  untilTick: number;
}

export interface Ping extends Point {
  seat: number;
  /** Absent for a plain "look here". */
  kind?: PingKind;
  /** When it was made. */
  tick: number;
}

/** What one seat sees at one moment, and its way to act. */
export interface Turn<Memory = Record<string, unknown>> {
  pack: Pack;
  level: Level;
  difficulty: Difficulty;
  /** The match's seed in `simulate` and `holdline/sim`, for a bot that makes random choices. It is 0 in a live match. */
  seed: number;
  /** Match time, at 20 ticks a second. */
  tick: number;
  /** How many waves have begun. */
  wave: number;
  /** The wave that comes next, or null if there is none. */
  nextWave: Wave | null;
  /** When it begins, unless the party calls it early. Null if there is none, or if it waits to be called. */
  nextWaveTick: number | null;
  homeHp: number;
  /** How many the party has of what `level.challenge` counts, unless that is `seconds`. */
  challengeCount: number;
  me: Player;
  /** Everybody, `me` included, in seat order. */
  players: Player[];
  /** Every player's, in id order, as are `summons` and `enemies`. */
  units: Unit[];
  /** The defenders that were summoned. They hold no spot and take no orders. */
  summons: Unit[];
  enemies: Enemy[];
  /** The attacks that enemies have signalled, and that have not landed yet. */
  signals: Signal[];
  /** This seat's hero, also while it is down. Null in a pack without heroes. */
  hero: Hero | null;
  /** Everybody's, in seat order. They are in neither `units` nor `summons`. */
  heroes: Hero[];
  /** The same as `me.powers`. */
  powers: Ability[];
  /** Those of the last 15 s, the oldest first. Only a seat's latest of each kind is kept. */
  pings: Ping[];
  /** The empty spots; none once this seat holds its share. */
  freeSpots: Spot[];
  combos: OpenCombo[];
  /** Empty at first, then kept from turn to turn for this seat in this match. */
  memory: Partial<Memory>;
  /** The next turn waits for every answer, awaited or not. */
  request: Requester;
}

/** Called twice a second while the match runs. */
export type Bot<Memory = Record<string, unknown>> = (turn: Turn<Memory>) => void | Promise<void>;
