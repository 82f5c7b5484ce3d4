import type { Level, Rectangle } from '@holdline/shared/content/level';
import { createPen, type Pen } from '../pictures/canvas.ts';
import { paintCutout, type Cutout } from '../pictures/cells.ts';
import { hazeShapes, SIDES, type Side } from './haze.ts';
import type { MapPainter } from './map-painter.ts';
import { isTerrain, sceneryBeyond } from './scenery-beyond.ts';
import { boxOf, overlaps } from './stamps.ts';

/** What fills the view beyond a map's edges: its land goes on for a way, and fades into a plain backdrop. */
export interface Surroundings {
  patches: Cutout[];
  /** A CSS colour. */
  backdrop: string;
}

/** Only the map's rim is reflected, since a road from further in would look like one that enemies take. */
const FOLD_PIXELS = 80;
const FOLDS = 4;
/** Patches reach this far under their neighbours, so that no gap opens between them. */
const LAP = 2;
const MAX_PATCH_PIXELS = 2040;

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
  const places = SIDES.flatMap((down) => SIDES.map((across) => ({ across, down })))
    .filter(({ across, down }) => across !== 0 || down !== 0)
    .map(({ across, down }) => {
      const [x, y] = [span(across, bounds.x, bounds.width), span(down, bounds.y, bounds.height)];
      const land = createPen(Math.floor(x.depth * scale), Math.floor(y.depth * scale));
      painter.paintTerrain(land, Math.ceil(x.from * scale), Math.ceil(y.from * scale), terrain);
      hazeShapes(land, scale, across, down);
      return { across, down, x, y, land };
    });
  const rgb = duskOf(places.map(({ land }) => land));
  const scenery = sceneryBeyond(level, painter, places);

  const patches = places.map(({ across, down, x, y, land }) => {
    const area = { x: x.at - LAP, y: y.at - LAP, width: x.size + 2 * LAP, height: y.size + 2 * LAP };
    return paintCutout(area, Math.min(scale, 1.5, MAX_PATCH_PIXELS / Math.max(area.width, area.height)), (pen) => {
      unfold(pen, land, x, y);
      for (const stamp of scenery) {
        const box = boxOf(stamp);
        if (overlaps(box, area))
          pen.drawImage(painter.tilePen(stamp.tile, stamp.layer.tint).canvas, box.x, box.y, box.width, box.height);
      }
      const [edgeX, edgeY] = [across < 0 ? bounds.x : x.at, down < 0 ? bounds.y : y.at];
      if (across) fade(pen, area, [edgeX, 0, edgeX + across * x.size, 0], rgb);
      if (down) fade(pen, area, [0, edgeY, 0, edgeY + down * y.size], rgb);
    });
  });
  return { patches, backdrop: `rgb(${rgb})` };
}
