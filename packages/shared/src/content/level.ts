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
}

export interface Spot extends Point {
  /** The Tiled object id. */
  id: number;
  kind: 'melee' | 'ranged';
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
