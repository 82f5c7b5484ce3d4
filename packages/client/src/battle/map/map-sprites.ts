import type { Level, Point, Rectangle } from '@holdline/shared/content/level';
import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL, UNIT_ORDER } from '@holdline/shared/content/map-art';
import type { Cell, ImageLayer, Layer, MapArt, Tile, TileObject } from '@holdline/shared/content/map-art';
import type { AssetId } from '@holdline/shared/content/sprite';

/** A tile placed on the map. It is scaled and then rotated about its centre, which is at x, y. */
export interface MapSprite extends Point {
  tile: Tile;
  layer: Layer;
  /** Negative for a mirror image. */
  scaleX: number;
  scaleY: number;
  /** Radians, clockwise. */
  rotation: number;
  /** The Tiled object's id, if it is one. */
  objectId: number | null;
}

type SizeOf = (image: AssetId | null) => { width: number; height: number } | undefined;

/** Limits the work when a tiny picture repeats over a large map. */
const MAX_REPEATS = 256;

const mirror = (flip: number, bit: number): number => (flip & bit ? -1 : 1);

function cellSprite([column, row, index, flip]: Cell, layer: Layer, art: MapArt): MapSprite[] {
  const tile = art.tiles[index];
  if (!tile) return [];
  const [across, down] = [mirror(flip, FLIP_HORIZONTAL), mirror(flip, FLIP_VERTICAL)];
  const rotated = (flip & FLIP_DIAGONAL) !== 0;
  const x = layer.offsetX + column * art.tileWidth + tile.offsetX + (rotated ? tile.height : tile.width) / 2;
  const y = layer.offsetY + (row + 1) * art.tileHeight + tile.offsetY - (rotated ? tile.width : tile.height) / 2;
  // A diagonal flip equals a mirror image plus a quarter turn.
  const [scaleX, scaleY, rotation] = rotated ? [down, -across, Math.PI / 2] : [across, down, 0];
  return [{ tile, layer, x, y, scaleX, scaleY, rotation, objectId: null }];
}

function objectSprite(object: TileObject, layer: Layer, art: MapArt): MapSprite[] {
  const tile = art.tiles[object.tile];
  if (!tile?.width || !tile.height) return [];
  const [across, down] = [object.width / tile.width, object.height / tile.height];
  const [dx, dy] = [tile.offsetX * across + object.width / 2, tile.offsetY * down - object.height / 2];
  const rotation = (object.rotation * Math.PI) / 180;
  const x = layer.offsetX + object.x + dx * Math.cos(rotation) - dy * Math.sin(rotation);
  const y = layer.offsetY + object.y + dx * Math.sin(rotation) + dy * Math.cos(rotation);
  const [scaleX, scaleY] = [across * mirror(object.flip, FLIP_HORIZONTAL), down * mirror(object.flip, FLIP_VERTICAL)];
  return [{ tile, layer, x, y, scaleX, scaleY, rotation, objectId: object.id }];
}

/** The centres of the copies of a picture that cover `length` from `start`, along one axis. */
function repeats(offset: number, size: number, start: number, length: number): number[] {
  const first = offset + Math.floor((start - offset) / size) * size;
  const count = Math.min(Math.ceil((start + length - first) / size), MAX_REPEATS);
  return Array.from({ length: count }, (_, index) => first + (index + 0.5) * size);
}

function imageSprites(layer: ImageLayer, bounds: Rectangle, sizeOf: SizeOf): MapSprite[] {
  const { image, offsetX, offsetY } = layer;
  const { width = 0, height = 0 } = sizeOf(image) ?? {};
  if (!width || !height) return [];
  const tile = { image, x: 0, y: 0, width, height, offsetX: 0, offsetY: 0, label: '', animation: [] };
  const xs = layer.repeatX ? repeats(offsetX, width, bounds.x, bounds.width) : [offsetX + width / 2];
  const ys = layer.repeatY ? repeats(offsetY, height, bounds.y, bounds.height) : [offsetY + height / 2];
  return ys.flatMap((y) => xs.map((x) => ({ tile, layer, x, y, scaleX: 1, scaleY: 1, rotation: 0, objectId: null })));
}

/** Everything that a map draws, bottom first. */
export function mapSpritesOf({ art, bounds }: Level, sizeOf: SizeOf): MapSprite[] {
  return art.layers
    .toSorted((a, b) => a.order - b.order)
    .flatMap((layer) => {
      if (layer.kind === 'tiles') return layer.cells.flatMap((cell) => cellSprite(cell, layer, art));
      if (layer.kind === 'objects') return layer.objects.flatMap((object) => objectSprite(object, layer, art));
      return imageSprites(layer, bounds, sizeOf);
    });
}

export function boxOf({ tile, x, y, scaleX, scaleY, rotation }: MapSprite): Rectangle {
  const [across, down] = [Math.abs(tile.width * scaleX), Math.abs(tile.height * scaleY)];
  const [cos, sin] = [Math.abs(Math.cos(rotation)), Math.abs(Math.sin(rotation))];
  const [width, height] = [across * cos + down * sin, across * sin + down * cos];
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function mapPictureIds({ tiles, layers }: MapArt): (AssetId | null)[] {
  return [...tiles, ...layers.filter((layer) => layer.kind === 'image')].map(({ image }) => image);
}

const GRID_PIXELS = 32;
/** Limits the grid's size when an object has been scaled up enormously. */
const MAX_GRID_SIDE = 512;

function gridKeys(sprite: MapSprite): string[] {
  const { x, y, width, height } = boxOf(sprite);
  const span = (from: number, length: number): number[] => {
    const first = Math.floor(from / GRID_PIXELS + 1e-6);
    const count = Math.ceil((from + length) / GRID_PIXELS - 1e-6) - first;
    return Array.from({ length: Math.min(count, MAX_GRID_SIDE) }, (_, index) => first + index);
  };
  return span(y, height).flatMap((row) => span(x, width).map((column) => `${column} ${row}`));
}

/**
 * Separates the `still` sprites, which can be baked into one picture: they are under the units, are not animated, and
 * cover nothing that is animated.
 */
export function splitGround(sprites: MapSprite[]): { still: MapSprite[]; live: MapSprite[] } {
  const [still, live]: [MapSprite[], MapSprite[]] = [[], []];
  const moving = new Set<string>();
  for (const sprite of sprites) {
    const isGround = sprite.layer.order < UNIT_ORDER;
    const moves = (): boolean =>
      sprite.tile.animation.length > 0 || (moving.size > 0 && gridKeys(sprite).some((key) => moving.has(key)));
    const isStill = isGround && !moves();
    (isStill ? still : live).push(sprite);
    if (isGround && !isStill) for (const key of gridKeys(sprite)) moving.add(key);
  }
  return { still, live };
}

export function overlaps(a: Rectangle, b: Rectangle): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
