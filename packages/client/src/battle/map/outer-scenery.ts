import type { Level } from '@holdline/shared/content/level';
import { UNIT_ORDER, type Tile } from '@holdline/shared/content/map-art';
import { clamp } from '@holdline/shared/rules/numbers';
import { createContext2D, type Context2D } from '../pictures/canvas.ts';
import { contrast, type Colour, type Side } from './edge-blur.ts';
import type { MapPainter } from './map-painter.ts';
import { boxOf, overlaps, type MapSprite } from './map-sprites.ts';

/** An object that appears fewer times than this counts as a landmark, and is not copied. */
const COMMON_COUNT = 6;
const GROUND_PATCH_PIXELS = 192;
/** Two shades of grass differ by less than this, and grass and water by more. */
const MAX_CONTRAST = 70;

/** The ground that continues beyond one edge or corner of the map. */
interface Rim {
  across: Side;
  down: Side;
  land: Context2D;
}

/** Whether a sprite is a tile or a large ground object. These still look right when mirrored upside down. */
export function isTerrain(sprite: MapSprite): boolean {
  return sprite.objectId === null || (sprite.layer.order < UNIT_ORDER && boxOf(sprite).width >= GROUND_PATCH_PIXELS);
}

function commonKinds({ spots }: Level, sprites: MapSprite[]): MapSprite[][] {
  const spotIds = new Set<number | null>(spots.map(({ id }) => id));
  const kinds = new Map<Tile, MapSprite[]>();
  for (const sprite of sprites.filter((candidate) => !isTerrain(candidate) && !spotIds.has(candidate.objectId)))
    kinds.set(sprite.tile, [...(kinds.get(sprite.tile) ?? []), sprite]);
  return [...kinds.values()].filter((kind) => kind.length >= COMMON_COUNT);
}

function reflect(value: number, side: Side, start: number, length: number): number {
  return side === 0 ? value : 2 * (side < 0 ? start : start + length) - value;
}

function colourAt(ctx: Context2D, x: number, y: number): Colour {
  const { width, height } = ctx.canvas;
  return [...ctx.getImageData(clamp(x, 0, width - 1), clamp(y, 0, height - 1), 1, 1).data].slice(0, 3) as Colour;
}

/**
 * Returns copies of the map's common scenery to stand outside its edges, sorted back to front. A copy stands upright at
 * the mirrored position, and only on ground of a colour like that under the originals.
 */
export function outerScenery(level: Level, painter: MapPainter, rims: Rim[]): MapSprite[] {
  const { bounds } = level;
  const { scale } = painter;
  const terrain = painter.sprites.filter(isTerrain);
  const rise = (sprite: MapSprite): number => boxOf(sprite).height * 0.4;

  function groundUnder(sprite: MapSprite): Colour {
    const ctx = createContext2D(1, 1);
    painter.paintTerrain(ctx, Math.round(sprite.x * scale), Math.round((sprite.y + rise(sprite)) * scale), terrain);
    return colourAt(ctx, 0, 0);
  }

  function isOutside(sprite: MapSprite): boolean {
    // A picture has empty margins, which may overhang the map.
    const { x, y, width, height } = boxOf(sprite);
    return !overlaps({ x: x + width * 0.15, y: y + height * 0.15, width: width * 0.7, height: height * 0.7 }, bounds);
  }

  const copies = commonKinds(level, painter.sprites).flatMap((kind) => {
    const grounds = kind.slice(0, 3).map(groundUnder);
    return rims.flatMap(({ across, down, land }) =>
      kind.flatMap((sprite) => {
        const [x, feet] = [reflect(sprite.x, across, bounds.x, bounds.width), sprite.y + rise(sprite)];
        const y = reflect(feet, down, bounds.y, bounds.height);
        const copy = { ...sprite, x, y: y - rise(sprite) };
        const ground = colourAt(land, (x - bounds.x) * scale, (y - bounds.y) * scale);
        return isOutside(copy) && grounds.some((own) => contrast(own, ground) <= MAX_CONTRAST) ? [copy] : [];
      }),
    );
  });
  return copies.sort((a, b) => a.y - b.y);
}
