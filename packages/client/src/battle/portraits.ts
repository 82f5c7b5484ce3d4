import { cached } from '@holdline/shared/cached';
import type { Sprite } from '@holdline/shared/content/sprite';
import { createContext2D, opaqueBox, type Context2D } from './pictures/canvas.ts';
import { cutCell, paintBitmap, restingCell } from './pictures/cells.ts';
import { Pictures } from './pictures/pictures.ts';
import { figureBitmap, modelOf, paintBadge } from './placeholders/figures.ts';

const SIZE = 160;
const SCALE = 2;
/** Glows and shadows fainter than this don't count towards a portrait's size. */
const FAINT_ALPHA = 24;

const portraits = new WeakMap<Sprite, Promise<string>>();

function placeholder(sprite: Sprite, label: string, isHero: boolean): Context2D {
  const isFigure = Object.keys(sprite.animations).some((name) => name !== 'idle');
  if (isFigure) return figureBitmap(modelOf(sprite, label, isHero), SCALE).ctx;
  return paintBitmap({ x: -40, y: -40, width: 80, height: 80 }, SCALE, (ctx) => paintBadge(ctx, label, 34)).ctx;
}

async function paintPortrait(sprite: Sprite, label: string, isHero: boolean): Promise<string> {
  const resting = restingCell(sprite);
  const pictures = await Pictures.load([resting.image]);
  const cell = cutCell(pictures, sprite, resting, SCALE);
  pictures.release();
  const source = cell?.ctx ?? placeholder(sprite, label, isHero);
  const portrait = createContext2D(SIZE, SIZE);
  const box = opaqueBox(source, FAINT_ALPHA);
  if (box) {
    const fit = SIZE / Math.max(box.width, box.height);
    portrait.imageSmoothingEnabled = !(cell && sprite.pixelArt && fit > 1);
    portrait.translate(SIZE / 2, SIZE / 2);
    portrait.scale(cell && !sprite.faceRight ? -fit : fit, fit);
    portrait.drawImage(source.canvas, -box.x - box.width / 2, -box.y - box.height / 2);
  }
  return portrait.canvas.toDataURL();
}

/** A square picture of a figure or icon, trimmed to its opaque pixels. `label` is its id in the pack. */
export function portraitUrl(sprite: Sprite, label: string, isHero = false): Promise<string> {
  return cached(portraits, sprite, () => paintPortrait(sprite, label, isHero));
}
