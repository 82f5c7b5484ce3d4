import { seededRandom, distanceToSegment, atWrapped, pick, times, wave } from '../draw/geometry.ts';
import { CORNERS } from '../terrain/fields.ts';
import {
  bendTile,
  COVER_TILES,
  GROUND_TILE,
  materialTile,
  RIPPLE_TILE,
  VARIANTS,
  type Material,
} from '../terrain/tileset.ts';
import { landAt, sizeOf, type LevelPlan } from './plan.ts';
import { bendsOf } from './routes.ts';
import { FLIPPED_ACROSS, FLIPPED_DOWN } from './tiled.ts';

type Filled = (x: number, y: number) => boolean;

/** The terrain is each map's first tileset. */
const FIRST_GID = 1;
const ALL_CORNERS = 15;

function layer(plan: LevelPlan, tileAt: (column: number, row: number) => number | null): number[] {
  const { columns, rows } = sizeOf(plan);
  return times(columns * rows, (index) => {
    const tile = tileAt(index % columns, Math.floor(index / columns));
    return tile === null ? 0 : tile + FIRST_GID;
  });
}

function maskAt(filled: Filled, column: number, row: number): number {
  return CORNERS.reduce((mask, [x, y], bit) => (filled(column + x, row + y) ? mask + (1 << bit) : mask), 0);
}

function paint(plan: LevelPlan, material: Material, filled: Filled): number[] {
  return layer(plan, (column, row) => {
    const mask = maskAt(filled, column, row);
    return mask ? materialTile(material, mask, Math.floor(seededRandom(column, row) * VARIANTS)) : null;
  });
}

function road(plan: LevelPlan): number[] {
  const cells = paint(plan, 'road', (x, y) =>
    plan.routes.some((route) =>
      route.slice(1).some(([toX, toY], index) => {
        const [fromX, fromY] = atWrapped(route, index);
        return distanceToSegment([x, y], [fromX, fromY], [toX, toY]) < 0.01;
      }),
    ),
  );
  for (const { centre, entry, exit, radius } of plan.routes.flatMap(bendsOf).filter((bend) => bend.radius >= 1)) {
    const [leftward, upward] = [entry[0] + exit[0] < 0, entry[1] + exit[1] < 0];
    const flips = (leftward ? FLIPPED_ACROSS : 0) + (upward ? FLIPPED_DOWN : 0);
    for (let down = 0; down <= radius; down++) {
      for (let across = 0; across <= radius; across++) {
        const [column, row] = [centre[0] + (leftward ? -1 - across : across), centre[1] + (upward ? -1 - down : down)];
        cells[row * sizeOf(plan).columns + column] = bendTile(radius, across, down) + FIRST_GID + flips;
      }
    }
  }
  return cells;
}

type Layers = Record<string, number[]>;

/** The tile layers by name, bottom first. `land` goes under the colour washes, and the other layers go over them. */
export function groundLayers(plan: LevelPlan): { land: Layers; surface: Layers } {
  const isWater: Filled = (x, y) => landAt(plan, x, y) === '~';
  const isCliff: Filled = (x, y) => '#^'.includes(landAt(plan, x, y));
  const isPatch: Filled = (x, y) =>
    wave(x / 9 + y / 17) + wave(y / 6 - x / 13 + plan.name.length / 7) + seededRandom(x, y) > 0.85;
  const isBare: Filled = (column, row) => [0, ALL_CORNERS].includes(maskAt(isCliff, column, row));
  const land = {
    Ground: layer(plan, () => GROUND_TILE),
    Patches: paint(plan, 'patch', isPatch),
    Cliffs: paint(plan, 'cliff', isCliff),
    Cover: layer(plan, (column, row) =>
      isBare(column, row) && seededRandom(column, row, 2) < 0.8 ? pick(COVER_TILES, column, row, 3) : null,
    ),
  };
  const water = {
    Water: paint(plan, 'water', isWater),
    Ripples: layer(plan, (column, row) =>
      maskAt(isWater, column, row) === ALL_CORNERS && (column + row * 2) % 3 > 0 ? RIPPLE_TILE : null,
    ),
  };
  const roads = { Road: road(plan) };
  return { land, surface: plan.hasFords ? { ...roads, ...water } : { ...water, ...roads } };
}
