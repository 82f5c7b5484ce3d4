import { atWrapped, type Xy } from '../draw/geometry.ts';
import type { PropName } from '../scenery/catalogue.ts';
import type { Theme } from '../terrain/themes.ts';

/** A corner of a route. `bend` is its radius in tiles; a junction has none. */
export type Corner = readonly [x: number, y: number, bend?: 1 | 2];

export type Landmark = readonly [prop: PropName, x: number, y: number, scale?: number];

/** `effect` is the status that the spot gives its unit. */
export type RangedSpot = readonly [x: number, y: number, effect?: 'high_ground' | 'ley_line'];

/** The description that a map is generated from. Positions are in tiles, and roads follow the grid's lines. */
export interface LevelPlan {
  name: string;
  theme: Theme;
  /**
   * One character for each corner of the grid, which sets the map's size: `~` water, `#` cliff, `T` woods, `^` a wooded
   * cliff.
   */
  land: string[];
  /** Every route from a start to the keep's gate. */
  routes: Corner[][];
  /** The wave in which a sealed route opens, by its index in `routes`. */
  opensAtWave?: Record<number, number>;
  /** Each flight path starts at its first point, curves past the others, and ends at the gate. */
  flights?: Xy[][];
  /** Whether the roads pass under the water rather than over it. */
  hasFords?: boolean;
  /** Melee spots are moved onto the nearest route. */
  melee: Xy[];
  ranged: RangedSpot[];
  /** Spots that are numbered apart from all else, so that adding one to a released map changes no id. */
  extra?: { melee: Xy[]; ranged: RangedSpot[] };
  landmarks: Landmark[];
  /** Landmarks that lie under the units. */
  floors: Landmark[];
  /** Props for the woods, props that stand alone, and ground details. Listing one twice makes it more frequent. */
  woods: PropName[];
  strays: PropName[];
  details: PropName[];
  /** Soft washes over the ground: one for open country, one for the margins, and one for the water's edge. */
  light: [open: PropName, margin: PropName, shore: PropName];
}

export function sizeOf({ land }: LevelPlan): { columns: number; rows: number } {
  return { columns: atWrapped(land, 0).length - 1, rows: land.length - 1 };
}

/** The terrain at a grid corner. A point outside the map gets the terrain of the nearest edge. */
export function landAt(plan: LevelPlan, x: number, y: number): string {
  const clamp = (value: number, limit: number): number => Math.min(limit, Math.max(0, Math.round(value)));
  const { columns, rows } = sizeOf(plan);
  return plan.land[clamp(y, rows)]?.[clamp(x, columns)] ?? '.';
}
