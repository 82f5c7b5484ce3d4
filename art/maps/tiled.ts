/** The parts of Tiled's JSON formats that maps and tilesets share. */
export const FORMAT = { version: '1.10', tiledversion: '1.10.2' };

export const OBJECT_DEFAULTS = { name: '', type: '', rotation: 0, visible: true };

export const FLIPPED_ACROSS = 0x80000000;
export const FLIPPED_DOWN = 0x40000000;

export interface Property {
  name: string;
  type: 'bool' | 'int' | 'object' | 'string';
  value: boolean | number | string;
}

export interface Tileset {
  name: string;
  picture: string;
  tileCount: number;
  json: object;
}

export function tileAnimation(firstTile: number, frames: number, durationMs: number): object[] {
  return Array.from({ length: frames }, (_, index) => ({ tileid: firstTile + index, duration: durationMs }));
}

export interface Grid {
  columns: number;
  rows: number;
  tileWidth: number;
  tileHeight: number;
  /** The gutter on each side of every tile. */
  margin: number;
}

export function gridSize({ columns, rows, tileWidth, tileHeight, margin }: Grid): [width: number, height: number] {
  return [columns * (tileWidth + margin * 2), rows * (tileHeight + margin * 2)];
}

export function gridTileset(name: string, grid: Grid, picture: string, details: object): Tileset {
  const [imagewidth, imageheight] = gridSize(grid);
  const tileCount = grid.columns * grid.rows;
  const json = {
    type: 'tileset',
    ...FORMAT,
    name,
    image: `../../textures/tiles/${name}.svg`,
    imagewidth,
    imageheight,
    tilewidth: grid.tileWidth,
    tileheight: grid.tileHeight,
    margin: grid.margin,
    spacing: grid.margin * 2,
    columns: grid.columns,
    tilecount: tileCount,
    ...details,
  };
  return { name, picture, tileCount, json };
}
