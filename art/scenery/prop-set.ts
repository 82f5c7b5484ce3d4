import type { Cell } from '../draw/sheet.ts';
import { at, picture, type Svg } from '../draw/svg.ts';
import { gridSize, gridTileset, tileAnimation, type Property, type Tileset } from '../maps/tiled.ts';

/** A tileset of things to place as tile objects. */
interface PropSet extends Tileset {
  cell: Cell;
  /** Each prop's first tile. */
  tiles: Map<string, number>;
}

export const CELLS = {
  detail: { width: 64, height: 64, originY: 52 },
  scenery: { width: 136, height: 136, originY: 114 },
};

const MAX_COLUMNS = 6;
const FRAME_MS = 130;

/** A prop given as a list of frames is animated. */
export function propSet(
  name: string,
  cell: Cell,
  props: Record<string, Svg | Svg[]>,
  properties: Record<string, Property[]> = {},
): PropSet {
  const frames: Svg[] = [];
  const tiles = new Map<string, number>();
  const details = Object.entries(props).flatMap(([prop, art]) => {
    const id = frames.length;
    tiles.set(prop, id);
    frames.push(...[art].flat());
    const animation = Array.isArray(art) ? tileAnimation(id, art.length, FRAME_MS) : undefined;
    return animation || properties[prop] ? [{ id, animation, properties: properties[prop] }] : [];
  });
  const columns = Math.min(MAX_COLUMNS, frames.length);
  const grid = {
    columns,
    rows: Math.ceil(frames.length / columns),
    tileWidth: cell.width,
    tileHeight: cell.height,
    margin: 0,
  };
  const placed = frames.map((frame, tile) =>
    at({ x: ((tile % columns) + 0.5) * cell.width, y: Math.floor(tile / columns) * cell.height + cell.originY }, frame),
  );
  return { ...gridTileset(name, grid, picture(...gridSize(grid), ...placed), { tiles: details }), cell, tiles };
}
