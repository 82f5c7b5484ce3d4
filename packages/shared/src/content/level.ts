import type { MapArt } from './map-art.ts';
import type { LocalText } from './text.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Rectangle extends Point {
  width: number;
  height: number;
}

/** A node of a graph with no loops. One with no `next` is home. */
export interface Waypoint extends Point {
  id: number;
  next: number[];
  /** It is on a flight path, and so no part of the road. */
  air?: true;
  /** For a start: the first wave, from 1, that uses it. */
  opensAtWave?: number;
}

export interface Spot extends Point {
  /** The Tiled object id. */
  id: number;
  kind: 'melee' | 'ranged';
  /** The status that a unit carries here. */
  effect?: string;
}

export interface Wave {
  enemyTypes: Record<string, number>;
  spawnInterval: number;
  nextWaveInterval: number;
  enemyLevel: number;
  enemyRarity: number;
  /** Credits for each player as it begins. */
  reward: number;
  /** The start waypoints that this wave uses: all of the level's, unless it names some. */
  starts: number[];
}

/** What a challenge can count. The first five are of placed units. */
export const CHALLENGE_COUNTS = [
  'placed',
  'lost',
  'upgrades',
  'promotions',
  'retreats',
  'powers',
  'falls',
  'early_waves',
  'interrupts',
  'hero_kills',
  'seconds',
] as const;
export type ChallengeCount = (typeof CHALLENGE_COUNTS)[number];

/** A bound on something that the whole party does in a match. A win within it earns a fourth star. */
export interface Challenge {
  name: LocalText;
  count: ChallengeCount;
  atMost?: number;
  atLeast?: number;
  /** Only units of these classes count. */
  classes?: string[];
}

export interface Level {
  name: LocalText;
  description: LocalText;
  prepTime: number;
  /** The rules' figure, unless the level has its own. */
  startingCredits: number;
  /** The rules' figure, unless the level has its own. */
  homeHp: number;
  /** The classes on offer, or null for all. Read it through `rosterOf`. */
  classes: string[] | null;
  /** Whether clients offer the first-time prompts here. */
  tutorial: boolean;
  /** Consecutive levels with the same name here are one act. */
  act?: LocalText;
  /** Its place on the visual `campaign_map`, from 0 to 1 on each axis. */
  pin?: Point;
  challenge?: Challenge;
  /** Multiplies enemies' HP, by party size from 1. The last entry repeats. */
  enemyHp?: number[];
  waves: Wave[];
  /** In id order, as are `starts` and `spots`. */
  waypoints: Waypoint[];
  starts: number[];
  spots: Spot[];
  /** Where to draw the keep's visuals: the map's point of class `keep`, if it has one. */
  keep: Point | null;
  bounds: Rectangle;
  art: MapArt;
}
