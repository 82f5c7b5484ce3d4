import type { Rectangle } from './level.ts';

/** A file's content hash and extension, such as `3fa9c2d41b7e8a05.png`. It is served at `media/<id>`. */
export type AssetId = string;

/** One drawing in a sheet, strip or atlas. */
export interface Cell {
  /** Null when the picture is missing. */
  image: AssetId | null;
  /** Where it lies in the picture. */
  part: Rectangle;
  /** True if it lies there turned a quarter clockwise. */
  rotated?: boolean;
  /** Where it is drawn, from the entity's feet. */
  box: Rectangle;
}

export interface Animation {
  row: number;
  /** The sheet column of each frame, or its index in `cells`. */
  frames: number[];
  /** The cells of a strip or an atlas, which stand in for the sprite's grid. */
  cells?: Cell[];
  /** The time of every frame, or their mean if they differ. */
  frameMs: number;
  /** The time of each frame, only if they differ. */
  frameTimesMs?: number[];
  /** Event name (`hit`, `emit`) to the index of the frame that fires it. */
  events: Record<string, number>;
}

export interface Sprite {
  /** The grid's picture, or else one that its cells use. Null if there is none; clients then draw a placeholder. */
  image: AssetId | null;
  /** The grid's origin in the sheet. */
  x: number;
  y: number;
  /** One cell of the grid. */
  width: number;
  height: number;
  /** The size that a cell is drawn at. */
  sizeX: number;
  sizeY: number;
  /** The drawn cell's top-left corner, from the entity's feet. */
  offsetX: number;
  offsetY: number;
  faceRight: boolean;
  /** True to enlarge it without smoothing. */
  pixelArt?: boolean;
  animations: Record<string, Animation>;
}
