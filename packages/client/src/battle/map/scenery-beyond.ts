import type { Level } from '@holdline/shared/content/level';
import { UNIT_ORDER, type Tile } from '@holdline/shared/content/map-art';
import { clamp } from '../easing.ts';
import { createPen, type Pen } from '../pictures/canvas.ts';
import { contrast, type Colour, type Side } from './haze.ts';
import type { MapPainter } from './map-painter.ts';
import { boxOf, overlaps, type Stamp } from './stamps.ts';

/** An object used fewer times than this is a landmark, which would look odd twice. */
const COMMON_COUNT = 6;
const GROUND_PATCH_PIXELS = 192;
/** Two shades of grass differ by less than this, and grass and water by more. */
const MOST_CONTRAST = 70;

/** The ground that goes on beyond one edge or corner of the map. */
interface Rim {
  across: Side;
  down: Side;
  land: Pen;
}

/** Tiles, and objects large enough to be patches of ground, look right upside down. */
export function isTerrain(stamp: Stamp): boolean {
  return stamp.objectId === null || (stamp.layer.order < UNIT_ORDER && boxOf(stamp).width >= GROUND_PATCH_PIXELS);
}

function commonKinds({ spots }: Level, stamps: Stamp[]): Stamp[][] {
  const spotIds = new Set<number | null>(spots.map(({ id }) => id));
  const kinds = new Map<Tile, Stamp[]>();
  for (const stamp of stamps.filter((candidate) => !isTerrain(candidate) && !spotIds.has(candidate.objectId)))
    kinds.set(stamp.tile, [...(kinds.get(stamp.tile) ?? []), stamp]);
  return [...kinds.values()].filter((kind) => kind.length >= COMMON_COUNT);
}

function reflect(value: number, side: Side, start: number, length: number): number {
  return side === 0 ? value : 2 * (side < 0 ? start : start + length) - value;
}

function colourAt(pen: Pen, x: number, y: number): Colour {
  const { width, height } = pen.canvas;
  return [...pen.getImageData(clamp(x, 0, width - 1), clamp(y, 0, height - 1), 1, 1).data].slice(0, 3) as Colour;
}

/**
 * Copies of the map's common scenery, back to front. Each stands upright where its feet's reflection is, unless the
 * ground there is unlike any that its kind stands on.
 */
export function sceneryBeyond(level: Level, painter: MapPainter, rims: Rim[]): Stamp[] {
  const { bounds } = level;
  const { scale } = painter;
  const terrain = painter.stamps.filter(isTerrain);
  const rise = (stamp: Stamp): number => boxOf(stamp).height * 0.4;

  function groundUnder(stamp: Stamp): Colour {
    const pen = createPen(1, 1);
    painter.paintTerrain(pen, Math.round(stamp.x * scale), Math.round((stamp.y + rise(stamp)) * scale), terrain);
    return colourAt(pen, 0, 0);
  }

  function isOutside(stamp: Stamp): boolean {
    // A picture has empty margins, which may overhang the map.
    const { x, y, width, height } = boxOf(stamp);
    return !overlaps({ x: x + width * 0.15, y: y + height * 0.15, width: width * 0.7, height: height * 0.7 }, bounds);
  }

  const copies = commonKinds(level, painter.stamps).flatMap((kind) => {
    const grounds = kind.slice(0, 3).map(groundUnder);
    return rims.flatMap(({ across, down, land }) =>
      kind.flatMap((stamp) => {
        const [x, feet] = [reflect(stamp.x, across, bounds.x, bounds.width), stamp.y + rise(stamp)];
        const y = reflect(feet, down, bounds.y, bounds.height);
        const copy = { ...stamp, x, y: y - rise(stamp) };
        const ground = colourAt(land, (x - bounds.x) * scale, (y - bounds.y) * scale);
        return isOutside(copy) && grounds.some((own) => contrast(own, ground) <= MOST_CONTRAST) ? [copy] : [];
      }),
    );
  });
  return copies.sort((a, b) => a.y - b.y);
}
