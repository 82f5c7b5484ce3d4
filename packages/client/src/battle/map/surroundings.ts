import type { Level, Rectangle } from '@holdline/shared/content/level';
import { createContext2D, type Context2D } from '../pictures/canvas.ts';
import { paintBitmap, type Bitmap } from '../pictures/cells.ts';
import { blurShapes, SIDES, type Side } from './edge-blur.ts';
import type { MapPainter } from './map-painter.ts';
import { boxOf, overlaps } from './map-sprites.ts';
import { isTerrain, outerScenery } from './outer-scenery.ts';

/** The picture outside the map's edges: the edge terrain is extended, and fades into a plain backdrop. */
interface Surroundings {
  patches: Bitmap[];
  /** A CSS colour. */
  backdrop: string;
}

/** Only this strip at the edge is mirrored. A mirrored road from further in would look like an enemy route. */
const STRIP_PIXELS = 80;
const MIRROR_COUNT = 4;
/** Patches overlap their neighbours by this many pixels, so that no gap shows between them. */
const OVERLAP = 2;
const MAX_PATCH_PIXELS = 2040;

/** A patch's layout along one axis. */
interface PatchAxis {
  at: number;
  size: number;
  /** The strip of the map that fills it. */
  from: number;
  depth: number;
  /** Copies of that strip, each the mirror image of its neighbour. */
  copies: { middle: number; mirror: number }[];
}

function patchAxis(side: Side, start: number, length: number): PatchAxis {
  if (side === 0)
    return { at: start, size: length, from: start, depth: length, copies: [{ middle: start + length / 2, mirror: 1 }] };
  const [edge, depth] = [side < 0 ? start : start + length, Math.min(STRIP_PIXELS, length)];
  const copies = Array.from({ length: MIRROR_COUNT }, (_, copy) => ({
    middle: edge + side * (copy + 0.5) * depth,
    mirror: copy % 2 ? 1 : -1,
  }));
  const size = depth * MIRROR_COUNT;
  return { at: side < 0 ? edge - size : edge, size, from: side < 0 ? edge : edge - depth, depth, copies };
}

function paintMirrored(ctx: Context2D, { canvas }: Context2D, x: PatchAxis, y: PatchAxis): void {
  // The first pass is drawn larger, to fill the overlap and any gap between the copies.
  for (const overlap of [OVERLAP, 0])
    for (const down of y.copies)
      for (const across of x.copies) {
        ctx.save();
        ctx.transform(across.mirror, 0, 0, down.mirror, across.middle, down.middle);
        ctx.drawImage(
          canvas,
          -x.depth / 2 - overlap,
          -y.depth / 2 - overlap,
          x.depth + 2 * overlap,
          y.depth + 2 * overlap,
        );
        ctx.restore();
      }
}

function fade(ctx: Context2D, area: Rectangle, line: [number, number, number, number], rgb: string): void {
  const gradient = ctx.createLinearGradient(...line);
  for (const at of [0, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 1])
    gradient.addColorStop(at * 0.97, `rgb(${rgb} / ${at * at * (3 - 2 * at)})`);
  ctx.fillStyle = gradient;
  ctx.fillRect(area.x, area.y, area.width, area.height);
}

/** Returns a darkened average of the terrain's colours. */
function backdropColourOf(lands: Context2D[]): string {
  const average = createContext2D(1, 1);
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
  const terrain = painter.sprites.filter(isTerrain);
  const places = SIDES.flatMap((down) => SIDES.map((across) => ({ across, down })))
    .filter(({ across, down }) => across !== 0 || down !== 0)
    .map(({ across, down }) => {
      const [x, y] = [patchAxis(across, bounds.x, bounds.width), patchAxis(down, bounds.y, bounds.height)];
      const land = createContext2D(Math.floor(x.depth * scale), Math.floor(y.depth * scale));
      painter.paintTerrain(land, Math.ceil(x.from * scale), Math.ceil(y.from * scale), terrain);
      blurShapes(land, scale, across, down);
      return { across, down, x, y, land };
    });
  const rgb = backdropColourOf(places.map(({ land }) => land));
  const scenery = outerScenery(level, painter, places);

  const patches = places.map(({ across, down, x, y, land }) => {
    const area = { x: x.at - OVERLAP, y: y.at - OVERLAP, width: x.size + 2 * OVERLAP, height: y.size + 2 * OVERLAP };
    return paintBitmap(area, Math.min(scale, 1.5, MAX_PATCH_PIXELS / Math.max(area.width, area.height)), (ctx) => {
      paintMirrored(ctx, land, x, y);
      for (const sprite of scenery) {
        const box = boxOf(sprite);
        if (overlaps(box, area))
          ctx.drawImage(
            painter.tileContext(sprite.tile, sprite.layer.tint).canvas,
            box.x,
            box.y,
            box.width,
            box.height,
          );
      }
      const [edgeX, edgeY] = [across < 0 ? bounds.x : x.at, down < 0 ? bounds.y : y.at];
      if (across) fade(ctx, area, [edgeX, 0, edgeX + across * x.size, 0], rgb);
      if (down) fade(ctx, area, [0, edgeY, 0, edgeY + down * y.size], rgb);
    });
  });
  return { patches, backdrop: `rgb(${rgb})` };
}
