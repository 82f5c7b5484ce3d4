import { times } from '../draw/geometry.ts';
import { at, part, picture, type Svg } from '../draw/svg.ts';
import { gridSize, gridTileset, tileAnimation, type Grid, type Tileset } from '../maps/tiled.ts';
import { BLEED, TILE } from './contour.ts';
import { bendField, cornerField, CORNERS } from './fields.ts';
import type { Theme } from './themes.ts';
import { cliffTile, coverTile, groundTile, patchTile, rippleTile, roadTile, waterTile } from './tiles.ts';

const COLUMNS = 16;
const GRID: Grid = { columns: COLUMNS, rows: 11, tileWidth: TILE, tileHeight: TILE, margin: BLEED };

/** Each has two rows of tiles, one for each variant, and the column is the corner mask. */
const MATERIALS = {
  road: { row: 3, paint: roadTile, roundness: 2 },
  water: { row: 5, paint: waterTile, roundness: 1.4 },
  cliff: { row: 7, paint: cliffTile, roundness: 1.5 },
  patch: { row: 9, paint: patchTile, roundness: 1.25 },
};
export type Material = keyof typeof MATERIALS;
export const VARIANTS = 2;
/** Only these masks repeat side by side. The others' variants share one drawing, which keeps the file small. */
const STRAIGHT_EDGES = [3, 6, 9, 12];

export const GROUND_TILE = 6;
export const COVER_TILES = times(9, (index) => 7 + index);
export const RIPPLE_TILE = COLUMNS + 6;
const RIPPLE_FRAMES = 6;

export function materialTile(material: Material, mask: number, variant: number): number {
  return (MATERIALS[material].row + variant) * COLUMNS + mask;
}

/** Wide bends are square blocks, to be stamped over a corner of the road and flipped as needed. */
export function bendTile(radius: number, column: number, row: number): number {
  return row * COLUMNS + column + (radius === 1 ? 3 : 0);
}

function drawTiles(theme: Theme): Map<number, Svg> {
  const tiles = new Map([[GROUND_TILE, groundTile(theme)]]);
  for (const tile of COVER_TILES) tiles.set(tile, coverTile(theme, tile));
  times(RIPPLE_FRAMES, (frame) => tiles.set(RIPPLE_TILE + frame, rippleTile(theme, frame / RIPPLE_FRAMES)));
  for (const radius of [1, 2]) {
    for (let index = 0; index < (radius + 1) ** 2; index++) {
      const [column, row] = [index % (radius + 1), Math.floor(index / (radius + 1))];
      tiles.set(bendTile(radius, column, row), roadTile(theme, bendField(radius, column, row), index));
    }
  }
  for (const { row, paint, roundness } of Object.values(MATERIALS)) {
    for (const { tile, mask } of cornerTiles(row)) {
      const draw = (seed: number): Svg => paint(theme, cornerField(mask, roundness), seed);
      tiles.set(tile, STRAIGHT_EDGES.includes(mask) ? draw(tile) : part(draw(row * COLUMNS + mask)));
    }
  }
  return tiles;
}

function cornerTiles(firstRow: number): { tile: number; mask: number }[] {
  const all = times(VARIANTS * COLUMNS, (index) => ({ tile: firstRow * COLUMNS + index, mask: index % COLUMNS }));
  return all.filter(({ mask }) => mask > 0);
}

/** A Tiled terrain set, which lets the terrain brush paint a material. */
function terrainSet(name: string, firstRow: number, colour: string): object {
  const wangtiles = cornerTiles(firstRow).map(({ tile, mask }) => ({
    tileid: tile,
    wangid: CORNERS.flatMap((_, corner) => [0, (mask >> corner) & 1]),
  }));
  const tile = firstRow * COLUMNS + 1;
  return { name, type: 'corner', tile, colors: [{ name, color: colour, probability: 1, tile }], wangtiles };
}

export function terrainTileset(theme: Theme): Tileset {
  const pitch = TILE + BLEED * 2;
  const placed = [...drawTiles(theme)].map(([tile, svg]) =>
    at({ x: BLEED + (tile % COLUMNS) * pitch, y: BLEED + Math.floor(tile / COLUMNS) * pitch }, svg),
  );
  return gridTileset(theme.name, GRID, picture(...gridSize(GRID), ...placed), {
    tiles: [{ id: RIPPLE_TILE, animation: tileAnimation(RIPPLE_TILE, RIPPLE_FRAMES, 260) }],
    wangsets: Object.entries(MATERIALS).map(([name, { row }]) => terrainSet(name, row, theme.verge)),
  });
}
