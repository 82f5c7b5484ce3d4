import type { Xy } from '../draw/geometry.ts';
import type { PropName } from '../scenery/catalogue.ts';
import type { Theme } from '../terrain/themes.ts';

export const COLUMNS = 24;
export const ROWS = 14;

/** A corner of a route. `bend` is its radius in tiles; a junction has none. */
export type Corner = readonly [x: number, y: number, bend?: 1 | 2];

export type Landmark = readonly [prop: PropName, x: number, y: number];

/** The description that a map is generated from. Positions are in tiles, and roads follow the grid's lines. */
export interface LevelPlan {
  name: string;
  theme: Theme;
  /** One character for each corner of the grid: `~` water, `#` cliff, `T` woods, `^` a wooded cliff. */
  land: string[];
  /** Every route from a start to the keep's gate. */
  routes: Corner[][];
  /** Melee spots are moved onto the nearest route. */
  melee: Xy[];
  ranged: Xy[];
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

/** The terrain at a grid corner. A point outside the map gets the terrain of the nearest edge. */
export function landAt(plan: LevelPlan, x: number, y: number): string {
  const clamp = (value: number, limit: number): number => Math.min(limit, Math.max(0, Math.round(value)));
  return plan.land[clamp(y, ROWS)]?.[clamp(x, COLUMNS)] ?? '.';
}
