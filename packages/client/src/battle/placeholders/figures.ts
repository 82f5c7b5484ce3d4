import type { Rectangle } from '@holdline/shared/content/level';
import type { Animation, Sprite } from '@holdline/shared/content/sprite';
import { INK, outlinedLine, outlinedText, oval, shape, star, type Context2D } from '../pictures/canvas.ts';
import { paintBitmap, type Bitmap } from '../pictures/cells.ts';
import { colourOf, hashFraction, initialsOf } from './labels.ts';

const FIGURE_BOX: Rectangle = { x: -56, y: -92, width: 128, height: 100 };

const [STEEL, WOOD, SKIN, EVIL_EYE] = ['#d5dde8', '#9a6a3c', '#f6cfa4', '#ffe14d'];

const WEAPONS = {
  sword(ctx: Context2D): void {
    shape(ctx, 'M-3-6V-30L0-36L3-30V-6Z', STEEL, 2);
    outlinedLine(ctx, 'M-7-5H7M0-4V4', WOOD, 2.5);
  },
  spear(ctx: Context2D): void {
    outlinedLine(ctx, 'M0 16V-40', WOOD, 2.5);
    shape(ctx, 'M-5-38L0-54L5-38Z', STEEL, 2);
  },
  bow(ctx: Context2D): void {
    shape(ctx, 'M0-21V21', null, 1.2, '#fff');
    outlinedLine(ctx, 'M0-21Q20 0 0 21', WOOD, 3);
  },
  staff(ctx: Context2D): void {
    outlinedLine(ctx, 'M0 18V-28', WOOD, 2.5);
    shape(ctx, star(0, -34, 4, 11, 5), '#b9ffd6', 2);
  },
  club(ctx: Context2D): void {
    shape(ctx, 'M-2 4L-7-24Q0-34 7-24L2 4Z', WOOD, 2);
  },
};

const WEAPON_HUES = { sword: 0, spear: 215, bow: 110, staff: 285, club: 30 };

/** What a placeholder stands in for. `label` is its id in the pack. */
interface Model {
  sprite: Sprite;
  label: string;
  isEnemy: boolean;
}

/** A figure that walks is an enemy, unless it is a hero. */
export function modelOf(sprite: Sprite, label: string, isHero: boolean): Model {
  return { sprite, label, isEnemy: !isHero && 'walk' in sprite.animations };
}

/** Picks a placeholder's weapon from its animations and its name. */
function weaponOf({ sprite: { animations }, label, isEnemy }: Model): keyof typeof WEAPONS {
  if (animations.heal || /witch|mage|wizard|shaman/i.test(label)) return 'staff';
  if (Object.values(animations).some(({ events }) => 'emit' in events)) return 'bow';
  if (/lanc|spear|pike/i.test(label)) return 'spear';
  return isEnemy ? 'club' : 'sword';
}

function paintPerson(ctx: Context2D, model: Model, swing: number, stride: number): void {
  const [weapon, { label, isEnemy }] = [weaponOf(model), model];
  const cloth = `hsl(${WEAPON_HUES[weapon] + (hashFraction(label) - 0.5) * 70} 60% ${isEnemy ? 30 : 55}%)`;
  outlinedLine(ctx, `M-6-12L${-6 + stride * 6}-2M6-12L${6 - stride * 6}-2`, '#54465c', 5);
  shape(ctx, 'M-14-10L-11-35H11L14-10Q0-5-14-10Z', cloth);
  shape(ctx, star(0, -20, 3 + Math.floor(hashFraction(`${label} crest`) * 4), 7, 3.4), '#fff', 1.2);
  if (isEnemy) shape(ctx, 'M-10-50L-24-56L-11-41ZM11-50L24-56L12-41Z', '#8fbf5a', 2);
  shape(ctx, oval(1, -45, 13), isEnemy ? '#8fbf5a' : SKIN);
  shape(ctx, oval(3, -43, 1.8, 2.5) + oval(10, -43, 1.8, 2.5), isEnemy ? '#b3122b' : INK, 0);
  if (weapon === 'staff') shape(ctx, 'M-19-49L-9-54L-3-76L11-54L21-49Z', cloth);
  else if (weapon === 'bow') shape(ctx, 'M-13-38Q-18-62-6-64Q12-62 15-49H-3Z', cloth);
  else if (!isEnemy) shape(ctx, 'M-13-48Q-12-61 1-61T15-48Z', STEEL);
  ctx.translate(16, -24);
  if (weapon === 'bow') ctx.translate(swing * 4, 0);
  else ctx.rotate(0.2 + swing * (weapon === 'staff' ? 0.5 : 1.2));
  WEAPONS[weapon](ctx);
  shape(ctx, oval(0, 0, 4), isEnemy ? '#8fbf5a' : SKIN, 2);
}

function paintBlob(ctx: Context2D, label: string, stride: number): void {
  ctx.scale(1 + stride * 0.1, 1 - stride * 0.1);
  shape(ctx, 'M-22-6C-24-44 24-44 22-6Q0 4-22-6Z', colourOf(label));
  shape(ctx, oval(-9, -24, 5, 3), '#ffffffa0', 0);
  shape(ctx, oval(4, -17, 2.5, 4) + oval(13, -17, 2.5, 4), INK, 0);
}

function paintBeast(ctx: Context2D, label: string, stride: number): void {
  const [fur, step] = [`hsl(${hashFraction(label) * 360} 16% 46%)`, stride * 6];
  outlinedLine(ctx, `M-15-16l${step} 14M-8-16l${-step} 14M8-16l${step} 14M14-16l${-step} 14M-20-26L-32-36`, fur, 4.5);
  shape(ctx, oval(-1, -23, 22, 11), fur);
  shape(ctx, 'M12-36L14-50L22-41L38-33L36-25L18-22Z', fur);
  shape(ctx, oval(24, -34, 2.2), EVIL_EYE, 0);
}

/** Draws a figure that faces right, with its feet at the origin. */
function paintFigure(ctx: Context2D, model: Model, swing: number, stride: number): void {
  const { label } = model;
  ctx.translate(swing * 5, 0);
  if (/slime|blob|ooze/i.test(label)) paintBlob(ctx, label, stride - swing);
  else if (/wolf|hound|dog|boar|beast/i.test(label)) paintBeast(ctx, label, stride);
  else paintPerson(ctx, model, swing, stride);
}

/** Paints a placeholder figure that faces right. `swing` runs from -1 (wound up) to 1 (the hit). */
export function figureBitmap(model: Model, scale: number, swing = 0, stride = 0): Bitmap {
  return paintBitmap(FIGURE_BOX, scale, (ctx) => paintFigure(ctx, model, swing, stride));
}

/** Paints the placeholder for an icon or a status, centred on the origin. */
export function paintBadge(ctx: Context2D, label: string, radius: number): void {
  shape(ctx, oval(0, 0, radius), colourOf(label, 48), radius / 6);
  outlinedText(ctx, initialsOf(label), 0, 0, radius);
}

/** Returns a placeholder's pose for a frame, rounded so that frames share pictures. The hit is on the event frame. */
export function poseAt(sprite: Sprite, animation: Animation, frame: number): [swing: number, stride: number] {
  const coarse = (value: number): number => Math.round(value * 3) / 3;
  const count = animation.frames.length;
  const hitFrame = Object.values(animation.events)[0];
  if (hitFrame !== undefined)
    return [coarse(frame < hitFrame ? (-0.7 * (frame + 1)) / hitFrame : (count - frame) / (count - hitFrame)), 0];
  const cycle = Math.sin((frame / count) * 2 * Math.PI);
  return [0, coarse(animation === sprite.animations.walk ? cycle : cycle * 0.2)];
}
