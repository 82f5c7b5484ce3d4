import type { Rectangle } from '@holdline/shared/content/level';
import type { Animation, Sprite } from '@holdline/shared/content/sprite';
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

/** Runs `paint` with the origin and scale of map pixels, on a canvas that covers `box`. */
export function paintBitmap(box: Rectangle, scale: number, paint: (ctx: Context2D) => void): Bitmap {
  const ctx = createContext2D(box.width * scale, box.height * scale);
  ctx.scale(ctx.canvas.width / box.width, ctx.canvas.height / box.height);
  ctx.translate(-box.x, -box.y);
  paint(ctx);
  return { ctx, box };
}

/** One cell of a sheet, or null if the picture is missing. */
export function cutCell(pictures: Pictures, sprite: Sprite, row: number, column: number, scale: number): Bitmap | null {
  const { width, height, sizeX, sizeY } = sprite;
  const cell = { x: sprite.x + column * width, y: sprite.y + row * height, width, height };
  const ctx = pictures.cut(sprite.image, cell, (scale * sizeX) / width);
  return ctx && { ctx, box: { x: sprite.offsetX, y: sprite.offsetY, width: sizeX, height: sizeY } };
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
