import type { Level, Rectangle } from '@holdline/shared/content/level';
import { UNIT_ORDER, type Tile } from '@holdline/shared/content/map-art';
import { createPen, type Pen } from '../pictures/canvas.ts';
import { paintCutout, type Cutout } from '../pictures/cells.ts';
import type { MapPainter } from './map-painter.ts';
import { boxOf, overlaps, type Stamp } from './stamps.ts';

/** What fills the view beyond a map's edges: its land goes on for a way, and fades into a plain backdrop. */
export interface Surroundings {
  patches: Cutout[];
  /** A CSS colour. */
  backdrop: string;
}

/** Which way a patch lies from the map, on one axis. */
type Side = -1 | 0 | 1;

/** Only the map's rim is reflected, since a road from further in would look like one that enemies take. */
const FOLD_PIXELS = 80;
const FOLDS = 4;
/** Patches reach this far under their neighbours, so that no gap opens between them. */
const LAP = 2;
const MAX_PATCH_PIXELS = 2040;
/** An object used fewer times than this is a landmark, which would look odd twice. */
const COMMON_COUNT = 6;
const GROUND_PATCH_PIXELS = 192;
const SIDES: Side[] = [-1, 0, 1];

/** A patch, along one axis. */
interface Span {
  at: number;
  size: number;
  /** The strip of the map that fills it. */
  from: number;
  depth: number;
  /** Copies of that strip, each the mirror image of its neighbour. */
  folds: { middle: number; mirror: number }[];
}

function span(side: Side, start: number, length: number): Span {
  if (side === 0)
    return { at: start, size: length, from: start, depth: length, folds: [{ middle: start + length / 2, mirror: 1 }] };
  const [edge, depth] = [side < 0 ? start : start + length, Math.min(FOLD_PIXELS, length)];
  const folds = Array.from({ length: FOLDS }, (_, fold) => ({
    middle: edge + side * (fold + 0.5) * depth,
    mirror: fold % 2 ? 1 : -1,
  }));
  const size = depth * FOLDS;
  return { at: side < 0 ? edge - size : edge, size, from: side < 0 ? edge : edge - depth, depth, folds };
}

function reflect(value: number, side: Side, start: number, length: number): number {
  return side === 0 ? value : 2 * (side < 0 ? start : start + length) - value;
}

/** Tiles, and objects large enough to be patches of ground, look right upside down. */
function isTerrain(stamp: Stamp): boolean {
  return stamp.objectId === null || (stamp.layer.order < UNIT_ORDER && boxOf(stamp).width >= GROUND_PATCH_PIXELS);
}

function commonScenery({ spots }: Level, stamps: Stamp[]): Stamp[] {
  const spotIds = new Set<number | null>(spots.map(({ id }) => id));
  const objects = stamps.filter((stamp) => !isTerrain(stamp) && !spotIds.has(stamp.objectId));
  const counts = new Map<Tile, number>();
  for (const { tile } of objects) counts.set(tile, (counts.get(tile) ?? 0) + 1);
  return objects.filter(({ tile }) => (counts.get(tile) ?? 0) >= COMMON_COUNT);
}

function unfold(pen: Pen, { canvas }: Pen, x: Span, y: Span): void {
  // The first, larger pass fills the laps and any crack between folds.
  for (const lap of [LAP, 0])
    for (const down of y.folds)
      for (const across of x.folds) {
        pen.save();
        pen.transform(across.mirror, 0, 0, down.mirror, across.middle, down.middle);
        pen.drawImage(canvas, -x.depth / 2 - lap, -y.depth / 2 - lap, x.depth + 2 * lap, y.depth + 2 * lap);
        pen.restore();
      }
}

/** Scenery stands where its feet's reflection is, but stays upright. */
function plant(pen: Pen, painter: MapPainter, scenery: Stamp[], bounds: Rectangle, area: Rectangle): void {
  const copies = SIDES.flatMap((down) =>
    SIDES.flatMap((across) =>
      scenery.map((stamp) => {
        const rise = boxOf(stamp).height * 0.4;
        const y = reflect(stamp.y + rise, down, bounds.y, bounds.height) - rise;
        return { ...stamp, x: reflect(stamp.x, across, bounds.x, bounds.width), y };
      }),
    ),
  );
  const isOutside = (stamp: Stamp): boolean => {
    // A picture has empty margins, which may overhang the map.
    const { x, y, width, height } = boxOf(stamp);
    return !overlaps({ x: x + width * 0.15, y: y + height * 0.15, width: width * 0.7, height: height * 0.7 }, bounds);
  };
  for (const stamp of copies
    .filter((copy) => overlaps(boxOf(copy), area) && isOutside(copy))
    .sort((a, b) => a.y - b.y)) {
    const { x, y, width, height } = boxOf(stamp);
    pen.drawImage(painter.tilePen(stamp.tile, stamp.layer.tint).canvas, x, y, width, height);
  }
}

function fade(pen: Pen, area: Rectangle, line: [number, number, number, number], rgb: string): void {
  const gradient = pen.createLinearGradient(...line);
  for (const at of [0, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 1])
    gradient.addColorStop(at * 0.97, `rgb(${rgb} / ${at * at * (3 - 2 * at)})`);
  pen.fillStyle = gradient;
  pen.fillRect(area.x, area.y, area.width, area.height);
}

/** The land's average colour, by night. */
function duskOf(lands: Pen[]): string {
  const average = createPen(1, 1);
  average.imageSmoothingQuality = 'high';
  for (const [index, { canvas }] of lands.entries()) {
    average.globalAlpha = 1 / (index + 1);
    average.drawImage(canvas, 0, 0, 1, 1);
  }
  const [red = 0, green = 0, blue = 0] = average.getImageData(0, 0, 1, 1).data;
  return [red * 0.14 + 8, green * 0.16 + 10, blue * 0.16 + 22].map(Math.round).join(' ');
}

export function paintSurroundings(level: Level, painter: MapPainter): Surroundings {
  const { bounds } = level;
  const { scale } = painter;
  const terrain = painter.stamps.filter(isTerrain);
  const scenery = commonScenery(level, painter.stamps);
  const places = SIDES.flatMap((down) => SIDES.map((across) => ({ across, down })))
    .filter(({ across, down }) => across !== 0 || down !== 0)
    .map(({ across, down }) => {
      const [x, y] = [span(across, bounds.x, bounds.width), span(down, bounds.y, bounds.height)];
      const land = createPen(Math.floor(x.depth * scale), Math.floor(y.depth * scale));
      painter.paintTerrain(land, Math.ceil(x.from * scale), Math.ceil(y.from * scale), terrain);
      return { across, down, x, y, land };
    });
  const rgb = duskOf(places.map(({ land }) => land));

  const patches = places.map(({ across, down, x, y, land }) => {
    const area = { x: x.at - LAP, y: y.at - LAP, width: x.size + 2 * LAP, height: y.size + 2 * LAP };
    return paintCutout(area, Math.min(scale, 1.5, MAX_PATCH_PIXELS / Math.max(area.width, area.height)), (pen) => {
      unfold(pen, land, x, y);
      plant(pen, painter, scenery, bounds, area);
      const [edgeX, edgeY] = [across < 0 ? bounds.x : x.at, down < 0 ? bounds.y : y.at];
      if (across) fade(pen, area, [edgeX, 0, edgeX + across * x.size, 0], rgb);
      if (down) fade(pen, area, [0, edgeY, 0, edgeY + down * y.size], rgb);
    });
  });
  return { patches, backdrop: `rgb(${rgb})` };
}
