import type { Rectangle } from '@holdline/shared/content/level';
import type { Animation, Sprite } from '@holdline/shared/content/sprite';
import { FIGURE_BOX, paintFigure } from '../placeholders/figures.ts';
import { createPen, type Pen } from './canvas.ts';
import type { Pictures } from './pictures.ts';

/** A picture, and the box in map pixels that it covers, from the point that it is drawn at. */
export interface Cutout {
  pen: Pen;
  box: Rectangle;
}

const FIRST_CELL: Animation = { row: 0, frames: [0], frameMs: 100, events: {} };

/** What a sprite shows while it does nothing. */
export function restingAnimation({ animations }: Sprite): Animation {
  return animations.idle ?? animations.walk ?? FIRST_CELL;
}

/** Runs `paint` with the origin and scale of map pixels, on a canvas that covers `box`. */
export function paintCutout(box: Rectangle, scale: number, paint: (pen: Pen) => void): Cutout {
  const pen = createPen(box.width * scale, box.height * scale);
  pen.scale(pen.canvas.width / box.width, pen.canvas.height / box.height);
  pen.translate(-box.x, -box.y);
  paint(pen);
  return { pen, box };
}

/** One cell of a sheet, or null if the picture is missing. */
export function cutCell(pictures: Pictures, sprite: Sprite, row: number, column: number, scale: number): Cutout | null {
  const { width, height, sizeX, sizeY } = sprite;
  const cell = { x: sprite.x + column * width, y: sprite.y + row * height, width, height };
  const pen = pictures.cut(sprite.image, cell, (scale * sizeX) / width);
  return pen && { pen, box: { x: sprite.offsetX, y: sprite.offsetY, width: sizeX, height: sizeY } };
}

/** A placeholder figure, facing right. `swing` runs from -1, drawn back, to 1, the blow. */
export function figureCutout(sprite: Sprite, label: string, scale: number, swing = 0, stride = 0): Cutout {
  return paintCutout(FIGURE_BOX, scale, (pen) => paintFigure(pen, sprite, label, swing, stride));
}

/** A row with less paint than this share of the fullest one holds only a spear or a feather. */
const HEAD_SHARE = 0.3;

/** The top of a figure's head, from its feet. */
export function headOf({ pen, box }: Cutout): number {
  const { width, height, data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const rows = new Array<number>(height).fill(0);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) rows[y] = (rows[y] as number) + (data[(y * width + x) * 4 + 3] as number);
  const least = Math.max(...rows) * HEAD_SHARE;
  return box.y + (rows.findIndex((paint) => paint >= least) / height) * box.height;
}
