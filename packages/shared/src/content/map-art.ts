import type { AssetId } from './sprite.ts';

/** A Tiled map's picture, with groups flattened, hidden layers dropped and tilesets resolved. */
export interface MapArt {
  /** `#rrggbb`. */
  background: string | null;
  tileWidth: number;
  tileHeight: number;
  /** Only the tiles in use. Layers refer to them by index. */
  tiles: Tile[];
  /** Bottom first. */
  layers: Layer[];
}

export interface Tile {
  image: AssetId | null;
  /** The tile's rectangle in its picture. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** The tileset's drawing offset. */
  offsetX: number;
  offsetY: number;
  /** Its picture's file name without the extension, from which a placeholder takes its look. */
  label: string;
  /** Empty for a still tile. */
  animation: { tile: number; durationMs: number }[];
}

/** Bits of a `flip`. As in Tiled, the diagonal one applies first. */
export const FLIP_HORIZONTAL = 4;
export const FLIP_VERTICAL = 2;
export const FLIP_DIAGONAL = 1;

/** Layers with a lower `order` lie under the units, and those with a higher one over them. */
export const UNIT_ORDER = 10;

interface LayerBase {
  order: number;
  /** These include the enclosing groups'. */
  offsetX: number;
  offsetY: number;
  opacity: number;
  /** `#rrggbb`, multiplied into the layer. */
  tint: string | null;
}

/** A tile is drawn from its cell's bottom-left corner. Columns and rows may be negative. */
export type Cell = [column: number, row: number, tile: number, flip: number];

export interface TileLayer extends LayerBase {
  kind: 'tiles';
  /** In drawing order. */
  cells: Cell[];
}

/** A tile stretched over a box. The box's bottom-left corner is at x, y, and it turns about that corner. */
export interface TileObject {
  id: number;
  tile: number;
  flip: number;
  x: number;
  y: number;
  width: number;
  height: number;
  /** Degrees, clockwise. */
  rotation: number;
}

export interface ObjectLayer extends LayerBase {
  kind: 'objects';
  /** In drawing order. */
  objects: TileObject[];
}

export interface ImageLayer extends LayerBase {
  kind: 'image';
  image: AssetId | null;
  repeatX: boolean;
  repeatY: boolean;
}

export type Layer = TileLayer | ObjectLayer | ImageLayer;
