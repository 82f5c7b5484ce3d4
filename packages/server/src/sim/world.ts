import type { Level, Point } from '@holdline/shared/content/level';
import type { Pack } from '@holdline/shared/content/pack';
import type { Difficulty, Rules } from '@holdline/shared/content/rules';
import type { BlowVerb, TriggerName } from '@holdline/shared/content/steps';
import type { ComboProgress } from '@holdline/shared/rules/combo';
import type { Ray } from '@holdline/shared/rules/geometry';
import type { Catalog } from './actions/definition.ts';
import type { Chain } from './chain.ts';
import type { EntityStore } from './ecs/entity-store.ts';
import type { Scheduler } from './ecs/scheduler.ts';
import type { Space } from './ecs/space.ts';
import type { Entity, Instigator } from './entity.ts';
import type { EventBus } from './events.ts';
import type { Side } from './pawns.ts';
import type { RouteCache } from './route-cache.ts';
import type { WorkBudget } from './work-budget.ts';

export interface WorldSettings {
  /** Numbered from 1. */
  level: number;
  seed: number;
  /** Null in a scenario, where every factor for difficulty and party size is 1. */
  difficulty: Difficulty | null;
  /** With `manual`, a wave comes only when it is called and the match never ends. */
  waves: 'timed' | 'endless' | 'manual';
  /** Nothing costs anything, and there is no share of the spots. */
  free: boolean;
  maxEntities: number;
  /** The seed alone decides each wave's order and forks, whatever the players do. */
  fixedWaves?: true;
  /** Only in an expedition. */
  stage?: StageSettings;
}

export interface StageSettings {
  homeHp: number;
  homeHpMax: number;
  /** An id in the pack's `boons`, or empty. */
  twist: string;
  /** By seat index. A seat's are in force while it has a commander. */
  boons: string[][];
}

/** The enemies of a wave that has begun and that have yet to appear. */
export interface SpawnQueue {
  waveIndex: number;
  enemies: string[];
  nextTick: number;
}

/** What a projectile carries from its launch, since the shooter may not outlive it. */
export interface Shot {
  id: number;
  projectile: string;
  source: Instigator;
  hits: Side;
  atk: number;
  /** What it does to each victim. */
  verbs: readonly BlowVerb[];
  /** An attack sets off `hit`, and a step's projectile doesn't. */
  isAttack: boolean;
  hitsAir: boolean;
  /** A power launched it. */
  isPower?: true;
  launchTick: number;
}

/** A lobbed projectile. Its x and y are where it was launched. */
export interface Lob extends Shot, Point {
  target: number;
  /** Where the target was last seen, for a splash that outlives it. */
  landing: Point;
}

/** A straight projectile. Its ray starts where it was launched. */
export interface Body extends Shot, Ray {
  victims: number[];
}

/** A team combo's progress, and the seat that made each step so far. */
export interface TeamComboState extends ComboProgress {
  seats: number[];
}

/** The whole state of a battle, as plain JSON. A copy of it is a snapshot. */
export interface WorldData {
  settings: WorldSettings;
  /** The tick that runs next. Commands belong to it. */
  tick: number;
  random: number[];
  nextEntityId: number;
  nextShotId: number;
  entities: Entity[];
  lobs: Lob[];
  bodies: Body[];
  wavesBegun: number;
  nextWaveTick: number | null;
  spawnQueues: SpawnQueue[];
  teamCombos: Record<string, TeamComboState>;
  kills: number;
  leaks: number;
  /** The leaks by enemy id. */
  leaked: [enemy: string, count: number][];
  /** What the level's challenge has counted, unless that is seconds. */
  challengeCount: number;
  outcome: 'won' | 'lost' | null;
}

/** The data, with the content that it refers to and the indexes that are rebuilt from it. */
export interface World {
  readonly data: WorldData;
  readonly pack: Pack;
  readonly rules: Rules;
  readonly level: Level;
  readonly catalog: Catalog;
  /** Those that something in the pack answers. */
  readonly triggers: ReadonlySet<TriggerName | null>;
  readonly events: EventBus;
  readonly entities: EntityStore;
  readonly space: Space;
  readonly scheduler: Scheduler;
  readonly routes: RouteCache;
  readonly budget: WorkBudget;
  readonly chain: Chain;
  readonly keep: Entity;
}
