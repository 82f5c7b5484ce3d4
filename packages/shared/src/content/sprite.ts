/** A file's content hash and extension, such as `3fa9c2d41b7e8a05.png`. It is served at `media/<id>`. */
export type AssetId = string;

export interface Animation {
  row: number;
  /** The sheet column of each frame. */
  frames: number[];
  frameMs: number;
  /** Event name (`hit`, `emit`) to the index of the frame that fires it. */
  events: Record<string, number>;
}

export interface Sprite {
  /** Null when the picture is missing; clients then draw a placeholder. */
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
  animations: Record<string, Animation>;
}
