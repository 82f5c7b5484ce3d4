import type { Glyph, Sign } from '../common/status-signs.ts';
import { INK, oval, shape, star, type Context2D } from '../pictures/canvas.ts';

const WHITE = '#fff';
const PLATES = {
  good: [oval(0, 0, 12), '#23874a'],
  bad: ['M-11-11H11V5L0 14L-11 5Z', '#b5284f'],
} as const;

export const SHIELD = 'M0-8L7-5.5V0Q7 5.5 0 8.5Q-7 5.5-7 0V-5.5Z';
export const EYE = 'M-9 0Q0-10 9 0Q0 10-9 0Z';

/** Path data to fill, and path data to stroke. */
const GLYPHS: Record<Glyph, [fill: string, line?: string]> = {
  stun: [star(0, 0, 5, 8.5, 3.8)],
  slow: ['M-5-6H5L0 0L5 6H-5L0 0Z', 'M-5.5-7H5.5M-5.5 7H5.5M0-1V1'],
  haste: ['', 'M-6-5L-1 0L-6 5M1-5L6 0L1 5'],
  drop: ['M0-9Q6-1 6 2A6 6 0 0 1-6 2Q-6-1 0-9Z'],
  cross: ['M-2.5-7.5h5v5h5v5h-5v5h-5v-5h-5v-5h5Z'],
  sword: ['M7.5-7.5L7-3L-1 4L-4 1L3-7Z', 'M-6-1L1 6M-2 2L-6 6'],
  shield: [SHIELD],
  spikes: [star(0, 0, 8, 9, 4)],
  range: [oval(0, 0, 2.4), oval(0, 0, 6.5)],
  coin: [oval(0, 0, 7)],
  eye: [EYE],
  wing: ['M-7 6Q-7-6 8-7Q7-2 3-1Q5 3-1 3Q-1 7-7 6Z'],
};

/** Paints a sign on its plate: round for a good one, and pointing down for a bad one. */
export function paintSign(ctx: Context2D, { glyph, isGood }: Sign): void {
  const [plate, colour] = PLATES[isGood ? 'good' : 'bad'];
  const [fill, line = ''] = GLYPHS[glyph];
  shape(ctx, plate, colour, 2);
  shape(ctx, fill, WHITE, 0);
  shape(ctx, line, null, 2.4, WHITE);
  if (glyph === 'coin') shape(ctx, `${oval(0, 0, 4.4)}M0-2V2`, null, 1.4, colour);
  if (glyph === 'eye') shape(ctx, oval(0, 0, 3), INK, 0);
}

/** Paints a clock face with this fraction of its time left. */
export function paintTimer(ctx: Context2D, left: number): void {
  shape(ctx, oval(0, 0, 10), '#5a4d66', 2.5);
  ctx.beginPath();
  ctx.moveTo(0, 0);
  ctx.arc(0, 0, 8.5, (1.5 - 2 * left) * Math.PI, 1.5 * Math.PI);
  ctx.fillStyle = '#fff6e0';
  ctx.fill();
  shape(ctx, 'M0 0V-12M-3-12.5H3', null, 2.5);
}
