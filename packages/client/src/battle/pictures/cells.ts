import type { Rectangle } from '@holdline/shared/content/level';
import type { Animation, Cell, Sprite } from '@holdline/shared/content/sprite';
import { cellOf } from '@holdline/shared/content/sprite-cells';
import { createContext2D, type Context2D } from './canvas.ts';
import type { Pictures } from './pictures.ts';

/** A picture, and the box that it covers in map pixels, relative to the position that it is drawn at. */
export interface Bitmap {
  ctx: Context2D;
  box: Rectangle;
}

const FIRST_CELL: Animation = { row: 0, frames: [0], frameMs: 100, events: {} };

/** Returns the animation that a sprite plays when it is idle. */
export function restingAnimation({ animations }: Sprite): Animation {
  return animations.idle ?? animations.walk ?? FIRST_CELL;
}

/** The cell that stands for a sprite in a still picture. */
export function restingCell(sprite: Sprite): Cell {
  return cellOf(sprite, restingAnimation(sprite), 0);
}

/** Runs `paint` with the origin and scale of map pixels, on a canvas that covers `box`. */
export function paintBitmap(box: Rectangle, scale: number, paint: (ctx: Context2D) => void): Bitmap {
  const ctx = createContext2D(box.width * scale, box.height * scale);
  ctx.scale(ctx.canvas.width / box.width, ctx.canvas.height / box.height);
  ctx.translate(-box.x, -box.y);
  paint(ctx);
  return { ctx, box };
}

/** Pixel art is enlarged no further than this, in pixels a side, so that a huge drawn size can't fill the memory. */
const MAX_ENLARGED_SIDE = 1024;

function turnedBack({ canvas }: Context2D): Context2D {
  const ctx = createContext2D(canvas.height, canvas.width);
  ctx.setTransform(0, -1, 1, 0, 0, canvas.width);
  ctx.drawImage(canvas, 0, 0);
  return ctx;
}

/** Repeats each pixel a whole number of times, so that the renderer's smoothing blurs only the edges between them. */
function enlarged(source: Context2D, wantedWidth: number): Context2D {
  const { width, height } = source.canvas;
  const factor = Math.min(Math.ceil(wantedWidth / width), Math.floor(MAX_ENLARGED_SIDE / Math.max(width, height)));
  if (factor <= 1) return source;
  const ctx = createContext2D(width * factor, height * factor);
  ctx.imageSmoothingEnabled = false;
  ctx.drawImage(source.canvas, 0, 0, width * factor, height * factor);
  return ctx;
}

/** One cell of a sprite, upright, or null if its picture is missing. */
export function cutCell(pictures: Pictures, sprite: Sprite, cell: Cell, scale: number): Bitmap | null {
  const { image, part, rotated, box } = cell;
  const cut = pictures.cut(image, part, (scale * box.width) / (rotated ? part.height : part.width));
  if (!cut) return null;
  const upright = rotated ? turnedBack(cut) : cut;
  return { ctx: sprite.pixelArt ? enlarged(upright, scale * box.width) : upright, box };
}

/** A row with less than this fraction of the fullest row's coverage is a spear or a feather, and not the head. */
const HEAD_FRACTION = 0.3;

/** Returns the y of the top of a figure's head, relative to its feet. */
export function headHeightOf({ ctx, box }: Bitmap): number {
  const { width, height, data } = ctx.getImageData(0, 0, ctx.canvas.width, ctx.canvas.height);
  const rows = new Array<number>(height).fill(0);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) rows[y] = (rows[y] as number) + (data[(y * width + x) * 4 + 3] as number);
  const least = Math.max(...rows) * HEAD_FRACTION;
  return box.y + (rows.findIndex((paint) => paint >= least) / height) * box.height;
}
