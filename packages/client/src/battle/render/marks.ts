import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import { INK, lettering, oval, rod, shape, star, type Pen } from '../pictures/canvas.ts';
import { paintCutout } from '../pictures/cells.ts';
import { seatStyle } from '../seat-styles.ts';
import type { Atlas, Glyph } from './atlas.ts';

const [WHITE, GOLD] = ['#fff', '#ffd24a'];
const CHARACTERS = '0123456789+−×.k';

function glow(pen: Pen, radius: number, stops: [at: number, alpha: number][]): void {
  const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
  for (const [at, alpha] of stops) gradient.addColorStop(at, `rgb(255 255 255 / ${alpha})`);
  pen.fillStyle = gradient;
  pen.fill(new Path2D(oval(0, 0, radius)));
}

/** Each has half the side of its box, and how to paint it about the origin. White ones are made to be tinted. */
const MARKS = {
  block: [4, (pen) => shape(pen, 'M-4-4H4V4H-4Z', WHITE, 0)],
  bar: [24, (pen) => shape(pen, 'M-19 0H19', null, 8, WHITE)],
  plate: [26, (pen) => shape(pen, 'M-15 0H14', null, 18, WHITE)],
  dash: [9, (pen) => rod(pen, 'M-5 0H5', WHITE, 2.5)],
  dot: [6, (pen) => shape(pen, oval(0, 0, 4.5), WHITE, 0)],
  shadow: [
    24,
    (pen) =>
      glow(pen, 24, [
        [0.65, 1],
        [1, 0],
      ]),
  ],
  glow: [
    32,
    (pen) =>
      glow(pen, 32, [
        [0, 1],
        [0.4, 0.5],
        [1, 0],
      ]),
  ],
  area: [
    96,
    (pen) =>
      glow(pen, 96, [
        [0, 0.25],
        [0.75, 0.4],
        [0.985, 1],
        [1, 0],
      ]),
  ],
  wave: [
    64,
    (pen) =>
      glow(pen, 64, [
        [0.7, 0],
        [0.95, 1],
        [1, 0],
      ]),
  ],
  ring: [34, (pen) => rod(pen, oval(0, 0, 28, 15), WHITE, 4)],
  spark: [9, (pen) => shape(pen, star(0, 0, 4, 9, 2.8), WHITE, 0)],
  star: [8, (pen) => shape(pen, star(0, 0, 5, 6.2, 3), GOLD, 1.5)],
  rank: [9, (pen) => rod(pen, 'M-4-1L0-4L4-1M-4 4L0 1L4 4', GOLD, 2)],
  chevron: [13, (pen) => rod(pen, 'M-4-8L4 0L-4 8', WHITE, 4)],
  arrow: [20, (pen) => shape(pen, 'M-7-17H7V-2H15L0 16L-15-2H-7Z', WHITE, 3)],
  plus: [14, (pen) => rod(pen, 'M-8 0H8M0-8V8', WHITE, 4.5)],
  cursor: [22, (pen) => rod(pen, `${oval(0, 0, 11)}M0-18v10M0 18v-10M-18 0h10M18 0h-10`, WHITE, 2.5)],
  missile: [18, (pen) => shape(pen, 'M-15-1.5H5V-5L15 0L5 5V1.5H-15Z', WHITE, 1.8)],
  ready: [14, (pen) => shape(pen, 'M3-12L-8 2H-1L-3 12L8-2H1Z', GOLD, 2)],
  crown: [14, (pen) => shape(pen, 'M-10 8L-12-7L-5-1L0-10L5-1L12-7L10 8Z', GOLD, 2)],
  skull: [
    24,
    (pen) => {
      shape(pen, oval(0, 0, 20), '#c2363b', 3);
      shape(pen, 'M-6 12V7C-16 3-13-13 0-13S16 3 6 7V12Z', '#fff6e0', 2);
      shape(pen, `${oval(-4.6, -2, 3.2)}${oval(4.6, -2, 3.2)}M0 2L2 6H-2Z`, INK, 0);
    },
  ],
} satisfies Record<string, [number, (pen: Pen) => void]>;

/** The small pictures that the client makes for itself. */
export type Marks = Record<keyof typeof MARKS, Glyph> & { seats: Glyph[]; characters: Record<string, Glyph> };

export function paintMarks(atlas: Atlas, scale: number): Marks {
  const add = (half: number, paint: (pen: Pen) => void, bleeds = false): Glyph =>
    atlas.add(paintCutout({ x: -half, y: -half, width: half * 2, height: half * 2 }, scale, paint), bleeds);
  const seats = Array.from({ length: MAX_PLAYERS }, (_, seat) =>
    add(14, (pen) => {
      pen.translate(-12, -12);
      shape(pen, seatStyle(seat).path, seatStyle(seat).colour, 3);
    }),
  );
  const characters = [...CHARACTERS].map((text) => [text, add(14, (pen) => lettering(pen, text, 0, 0, 20))] as const);
  const named = Object.entries(MARKS).map(([name, [half, paint]]) => [name, add(half, paint, name === 'block')]);
  return { ...(Object.fromEntries(named) as Marks), seats, characters: Object.fromEntries(characters) };
}
