import type { Sprite } from '@holdline/shared/content/sprite';
import { createPen, opaqueBox, type Pen } from './pictures/canvas.ts';
import { cutCell, figureCutout, paintCutout, restingAnimation } from './pictures/cells.ts';
import { Pictures } from './pictures/pictures.ts';
import { paintBadge } from './placeholders/figures.ts';

const SIZE = 160;
const SCALE = 2;
/** Glows and shadows fainter than this don't count towards a portrait's size. */
const FAINT_ALPHA = 24;

const portraits = new WeakMap<Sprite, Promise<string>>();

function placeholder(sprite: Sprite, label: string): Pen {
  const isFigure = Object.keys(sprite.animations).some((name) => name !== 'idle');
  if (isFigure) return figureCutout(sprite, label, SCALE).pen;
  return paintCutout({ x: -40, y: -40, width: 80, height: 80 }, SCALE, (pen) => paintBadge(pen, label, 34)).pen;
}

async function paintPortrait(sprite: Sprite, label: string): Promise<string> {
  const pictures = await Pictures.load([sprite.image]);
  const { row, frames } = restingAnimation(sprite);
  const cell = cutCell(pictures, sprite, row, frames[0] ?? 0, SCALE);
  pictures.release();
  const source = cell?.pen ?? placeholder(sprite, label);
  const portrait = createPen(SIZE, SIZE);
  const box = opaqueBox(source, FAINT_ALPHA);
  if (box) {
    const fit = SIZE / Math.max(box.width, box.height);
    portrait.translate(SIZE / 2, SIZE / 2);
    portrait.scale(cell && !sprite.faceRight ? -fit : fit, fit);
    portrait.drawImage(source.canvas, -box.x - box.width / 2, -box.y - box.height / 2);
  }
  return portrait.canvas.toDataURL();
}

/** A square picture of a figure or icon, trimmed to its opaque pixels. `label` is its id in the pack. */
export function portraitUrl(sprite: Sprite, label: string): Promise<string> {
  const portrait = portraits.get(sprite) ?? paintPortrait(sprite, label);
  portraits.set(sprite, portrait);
  return portrait;
}
