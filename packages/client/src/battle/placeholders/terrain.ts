import type { Level, Point, Rectangle, Spot } from '@holdline/shared/content/level';
import { clamp } from '@holdline/shared/rules/numbers';
import { INK, outlinedLine, oval, shape, type Context2D } from '../pictures/canvas.ts';
import { colourOf, hashFraction } from './labels.ts';

const STONE = '#b9bcc6';
const SHADE = '#00000026';
const MAX_TUFTS = 2000;

export function paintMeadow(ctx: Context2D, { x, y, width, height }: Rectangle): void {
  ctx.fillStyle = '#7fae5a';
  ctx.fillRect(x, y, width, height);
  for (let tuft = 0; tuft < Math.min((width * height) / 7000, MAX_TUFTS); tuft++) {
    const [across, down] = [x + hashFraction(`${tuft} across`) * width, y + hashFraction(`${tuft} down`) * height];
    if (tuft % 6 === 0) shape(ctx, oval(across, down, 90, 46), '#ffffff0c', 0);
    else shape(ctx, `M${across} ${down}l-4-6m4 6v-9m0 9l4-6`, null, 1.8, '#679647');
  }
}

export function paintRoads(ctx: Context2D, { waypoints }: Level): void {
  const byId = new Map(waypoints.map((waypoint) => [waypoint.id, waypoint]));
  const connectionCount = waypoints
    .filter(({ air }) => !air)
    .flatMap(({ x, y, next }) => next.flatMap((id) => byId.get(id) ?? []).map((to) => `M${x} ${y}L${to.x} ${to.y}`));
  shape(ctx, connectionCount.join(''), null, 70, '#6b9649');
  shape(ctx, connectionCount.join(''), null, 60, '#a9854f');
  shape(ctx, connectionCount.join(''), null, 53, '#dcc088');
}

/** A melee spot is a round slab, and a ranged one a square platform. */
export function paintSpot(ctx: Context2D, { x, y, kind }: Spot): void {
  if (kind === 'melee') {
    shape(ctx, oval(x, y, 27, 17), STONE, 2);
    shape(ctx, `M${x - 9} ${y - 7}l18 14m0-14l-18 14`, null, 3, '#757a8a');
    return;
  }
  shape(ctx, `M${x - 27} ${y + 12}h54v11h-54Z`, '#7d5631', 2);
  shape(ctx, `M${x - 27} ${y - 17}h54v31h-54Z`, '#c2935a', 2);
  shape(ctx, oval(x, y - 1, 12, 8) + oval(x, y - 1, 3, 2), null, 2.5, '#7d5631');
}

/** Paints placeholder scenery, chosen by the name of the missing picture. */
export function paintProp(ctx: Context2D, label: string, box: Rectangle): void {
  const size = Math.min(Math.max(Math.min(box.width, box.height), 32) / 110, 1.6);
  ctx.save();
  ctx.translate(box.x + box.width / 2, box.y + box.height * 0.8);
  ctx.scale(size, size);
  shape(ctx, oval(0, 0, 26, 9), SHADE, 0);
  if (/tree/i.test(label)) {
    shape(ctx, 'M-4 0V-14H4V0Z', '#7d5631', 1.6);
    shape(ctx, 'M-25-12L-11-34H-18L0-66L18-34H11L25-12Z', '#3f7f52', 1.6);
  } else if (/bush|plant|shrub/i.test(label)) {
    shape(ctx, 'M-20 0Q-28-16-12-18Q0-34 12-18Q28-16 20 0Z', '#54964f', 1.8);
  } else if (/house|castle|tower|build|barrack/i.test(label)) {
    shape(ctx, 'M-24 0V-28H24V0ZM-6 0V-16H6V0', '#e6d9bd', 1.6);
    shape(ctx, 'M-30-27L-18-50H18L30-27Z', colourOf(label, 42), 1.6);
  } else {
    shape(ctx, 'M-13 0L-10-11L0-16L11-10L14 0Z', STONE, 1.6);
  }
  ctx.restore();
}

export const KEEP_BOX: Rectangle = { x: -64, y: -140, width: 128, height: 156 };

/** `damage` is 0 for a whole keep, 1 for a damaged one and 2 for a ruin. */
export function paintKeep(ctx: Context2D, damage: number): void {
  shape(ctx, oval(0, 0, 60, 14), SHADE, 0);
  if (damage < 2) {
    outlinedLine(ctx, 'M0-80V-130', '#7d5631', 2);
    shape(ctx, damage ? 'M2-130l16 4l-7 5l8 6l-17 3Z' : 'M2-130l32 9l-32 9Z', '#4f8fe0', 2);
  }
  const top = damage < 2 ? 'V-92h18v12h14v-12h24v12h14v-12h18' : 'V-50l16-14l12 24l20-10l16 14l24-20';
  shape(ctx, `M-44 0${top}V0Z`, damage < 2 ? STONE : '#868894');
  shape(ctx, 'M-14 0V-22a14 14 0 0 1 28 0V0Z', '#5b3d24');
  if (damage > 0) shape(ctx, 'M-32-44l8 12l-7 10l6 12M34-40l-9 10l6 12', null, 2.5, INK);
}

/** Returns the map's keep position. Without one, it is the end of the first road, clamped to the map. */
export function keepPosition({ keep, waypoints, bounds }: Level): Point {
  if (keep) return keep;
  const home = waypoints.find(({ next, air }) => next.length === 0 && !air) ?? bounds;
  return {
    x: clamp(home.x, bounds.x - KEEP_BOX.x, bounds.x + bounds.width + KEEP_BOX.x),
    y: clamp(home.y, bounds.y - KEEP_BOX.y, bounds.y + bounds.height - 16),
  };
}
