import { cached } from '@holdline/shared/cached';
import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import { Mark } from '../common/number-marks.ts';
import { seatStyle } from '../common/seat-styles.ts';
import type { Sign } from '../common/status-signs.ts';
import { INK, outlinedLine, outlinedText, oval, shape, star, type Context2D } from '../pictures/canvas.ts';
import { paintBitmap, type Bitmap } from '../pictures/cells.ts';
import type { Atlas, AtlasRegion } from './atlas.ts';
import { paintEnemyBars } from './health-bars.ts';
import { EYE, paintSign, paintTimer, SHIELD } from './signs.ts';

const [WHITE, GOLD] = ['#fff', '#ffd24a'];
const CHARACTERS = '0123456789+−×.k';
/** Magic's star is cut out of this shield. */
const WARD = 'M0-10L9-7V0Q9 7 0 11Q-9 7-9 0V-7Z';
const WARD_STAR = star(0, 0, 4, 7.5, 2.6);
const MARK_PATHS = {
  [Mark.magic]: star(-3, 0, 4, 10.5, 3.6),
  [Mark.resisted]: WARD,
  [Mark.pure]: 'M-2-8.5L4.5 0L-2 8.5L-8.5 0Z',
  [Mark.absorbed]: SHIELD,
};
const TIMER_STEPS = 12;
const LABEL_HEIGHT = 20;
const MAX_LABEL_LENGTH = 28;

function glow(ctx: Context2D, radius: number, stops: [at: number, alpha: number][]): void {
  const gradient = ctx.createRadialGradient(0, 0, 0, 0, 0, radius);
  for (const [at, alpha] of stops) gradient.addColorStop(at, `rgb(255 255 255 / ${alpha})`);
  ctx.fillStyle = gradient;
  ctx.fill(new Path2D(oval(0, 0, radius)));
}

/** Each entry is half the side of the marker's box, and a function that paints it. White markers are tinted later. */
const MARKERS = {
  block: [4, (ctx) => shape(ctx, 'M-4-4H4V4H-4Z', WHITE, 0)],
  tape: [
    4,
    (ctx) => {
      shape(ctx, 'M-4-4H4V4H-4Z', INK, 0);
      shape(ctx, 'M-4-2.3H4V2.3H-4Z', WHITE, 0);
    },
  ],
  bar: [24, (ctx) => shape(ctx, 'M-19 0H19', null, 8, WHITE)],
  plate: [26, (ctx) => shape(ctx, 'M-15 0H14', null, 18, WHITE)],
  dash: [9, (ctx) => outlinedLine(ctx, 'M-5 0H5', WHITE, 2.5)],
  dot: [6, (ctx) => shape(ctx, oval(0, 0, 4.5), WHITE, 0)],
  shadow: [
    24,
    (ctx) =>
      glow(ctx, 24, [
        [0.65, 1],
        [1, 0],
      ]),
  ],
  glow: [
    32,
    (ctx) =>
      glow(ctx, 32, [
        [0, 1],
        [0.4, 0.5],
        [1, 0],
      ]),
  ],
  area: [
    96,
    (ctx) =>
      glow(ctx, 96, [
        [0, 0.25],
        [0.75, 0.4],
        [0.985, 1],
        [1, 0],
      ]),
  ],
  wave: [
    64,
    (ctx) =>
      glow(ctx, 64, [
        [0.7, 0],
        [0.95, 1],
        [1, 0],
      ]),
  ],
  halo: [
    128,
    (ctx) => {
      glow(ctx, 127, [
        [0, 0.04],
        [0.75, 0.1],
        [1, 0.36],
      ]);
      shape(ctx, oval(0, 0, 126), null, 4, '#241a2b50');
      shape(ctx, oval(0, 0, 126), null, 2.2, WHITE);
    },
  ],
  bubble: [
    42,
    (ctx) => {
      glow(ctx, 40, [
        [0.5, 0.08],
        [1, 0.6],
      ]);
      shape(ctx, `${oval(0, 0, 40)}M-29-14A32 32 0 0 1-12-30`, null, 2.2, WHITE);
    },
  ],
  hidden: [
    14,
    (ctx) => {
      shape(ctx, oval(0, 0, 12), '#4b4363', 2);
      shape(ctx, 'M-8-2Q0 6 8-2M0 2V6M-5 1L-7 4M5 1L7 4', null, 2, '#dcd6f0');
    },
  ],
  exposed: [
    14,
    (ctx) => {
      shape(ctx, oval(0, 0, 12), GOLD, 2);
      shape(ctx, EYE, WHITE, 1.8);
      shape(ctx, oval(0, 0, 3.2), INK, 0);
    },
  ],
  resistant: [
    14,
    (ctx) => {
      ctx.scale(1.15, 1.15);
      shape(ctx, WARD, '#8a4fd0', 2);
      shape(ctx, WARD_STAR, WHITE, 0);
    },
  ],
  wing: [
    40,
    (ctx) => {
      shape(ctx, 'M0 4Q4-20 36-24Q38-14 29-11Q33-3 22-1Q23 7 12 6Q6 11 0 4Z', WHITE, 2.5);
      shape(ctx, 'M29-11L19-9M22-1L13-2', null, 1.6);
    },
  ],
  coin: [
    12,
    (ctx) => {
      shape(ctx, oval(0, 0, 9), GOLD, 2.5);
      shape(ctx, `${oval(0, 0, 5.5)}M0-2.5V2.5`, null, 1.6, '#c7861c');
    },
  ],
  ring: [34, (ctx) => outlinedLine(ctx, oval(0, 0, 28, 15), WHITE, 4)],
  heroRing: [
    50,
    (ctx) => {
      shape(ctx, 'M-48 0L-36-6V6ZM48 0L36-6V6ZM0 29L-8 19H8Z', WHITE, 2.5);
      outlinedLine(ctx, oval(0, 0, 35, 19), WHITE, 6);
    },
  ],
  pointer: [22, (ctx) => shape(ctx, 'M-17-14L0-8L17-14L0 15Z', WHITE, 3.5)],
  disc: [26, (ctx) => shape(ctx, oval(0, 0, 25), WHITE, 0)],
  step: [8, (ctx) => shape(ctx, oval(0, 0, 5), WHITE, 2)],
  flag: [
    46,
    (ctx) => {
      shape(ctx, 'M1-41L28-31L1-20Z', WHITE, 2.5);
      outlinedLine(ctx, 'M0 0V-41', WHITE, 2.5);
    },
  ],
  streaks: [60, (ctx) => shape(ctx, 'M-24-48H-48M-28-32H-57M-24-16H-44', null, 3, WHITE)],
  help: [
    22,
    (ctx) => {
      shape(ctx, oval(0, 0, 18), '#e0393e', 3);
      shape(ctx, 'M-4-12H4V-4H12V4H4V12H-4V4H-12V-4H-4Z', WHITE, 0);
    },
  ],
  combo: [
    26,
    (ctx) => {
      shape(ctx, star(0, 0, 8, 23, 16), GOLD, 3);
      shape(ctx, oval(-5, 0, 7, 5.5) + oval(5, 0, 7, 5.5), null, 3);
    },
  ],
  spark: [9, (ctx) => shape(ctx, star(0, 0, 4, 9, 2.8), WHITE, 0)],
  star: [8, (ctx) => shape(ctx, star(0, 0, 5, 6.2, 3), GOLD, 1.5)],
  rank: [9, (ctx) => outlinedLine(ctx, 'M-4-1L0-4L4-1M-4 4L0 1L4 4', GOLD, 2)],
  chevron: [13, (ctx) => outlinedLine(ctx, 'M-4-8L4 0L-4 8', WHITE, 4)],
  arrow: [20, (ctx) => shape(ctx, 'M-7-17H7V-2H15L0 16L-15-2H-7Z', WHITE, 3)],
  plus: [14, (ctx) => outlinedLine(ctx, 'M-8 0H8M0-8V8', WHITE, 4.5)],
  cursor: [22, (ctx) => outlinedLine(ctx, `${oval(0, 0, 11)}M0-18v10M0 18v-10M-18 0h10M18 0h-10`, WHITE, 2.5)],
  missile: [18, (ctx) => shape(ctx, 'M-15-1.5H5V-5L15 0L5 5V1.5H-15Z', WHITE, 1.8)],
  ready: [14, (ctx) => shape(ctx, 'M3-12L-8 2H-1L-3 12L8-2H1Z', GOLD, 2)],
  crown: [14, (ctx) => shape(ctx, 'M-10 8L-12-7L-5-1L0-10L5-1L12-7L10 8Z', GOLD, 2)],
  zone: [
    128,
    (ctx) => {
      shape(ctx, oval(0, 0, 127), '#ffffff8c', 0);
      shape(ctx, oval(0, 0, 125), null, 5, WHITE);
    },
  ],
  warning: [
    22,
    (ctx) => {
      shape(ctx, 'M0-19L19 14H-19Z', GOLD, 3);
      shape(ctx, 'M0-7V2M0 8.5V8.6', null, 4.2);
    },
  ],
  pip: [
    14,
    (ctx) => {
      shape(ctx, oval(0, 0, 11.5), GOLD, 2.5);
      shape(ctx, 'M7-7L6.5-2.5L-1 4L-4 1L2.5-6.5Z', INK, 0);
      shape(ctx, 'M-5.5-1L1 5.5M-2 2L-5.5 5.5', null, 2.2);
    },
  ],
  spentPip: [9, (ctx) => shape(ctx, oval(0, 0, 6), '#6d6280', 2.5)],
  bird: [16, (ctx) => shape(ctx, 'M10 0L3 3Q2 11-8 14Q-3 7-4 3L-9 4V-4L-4-3Q-3-7-8-14Q2-11 3-3Z', WHITE, 2)],
  flyers: [
    24,
    (ctx) => {
      shape(ctx, oval(0, 0, 20), '#2f6fb5', 3);
      const half = (side: number): string =>
        `M0-3L${3 * side}-9L${4.5 * side}-3L${10 * side}-10Q${17 * side}-4 ${16 * side} 5Q${12 * side} 1 ${9 * side} 7Q${4 * side} 3 0 11Z`;
      shape(ctx, half(1) + half(-1), '#fff6e0', 0);
    },
  ],
  lock: [
    24,
    (ctx) => {
      outlinedLine(ctx, 'M-8 0V-9A8 8 0 0 1 8-9V0', '#d5d8e0', 4);
      shape(ctx, 'M-14-3H14V17H-14Z', GOLD, 3);
      shape(ctx, 'M0 4V10', null, 4);
    },
  ],
  auto: [
    13,
    (ctx) => {
      shape(ctx, oval(0, 0, 10.5), INK, 0);
      shape(ctx, 'M-7-1A7 7 0 0 1 4-5.8M7 1A7 7 0 0 1-4 5.8', null, 2, GOLD);
      shape(ctx, 'M7.5-8L8-2L2-3.5ZM-7.5 8L-8 2L-2 3.5Z', GOLD, 0);
    },
  ],
  skull: [
    24,
    (ctx) => {
      shape(ctx, oval(0, 0, 20), '#c2363b', 3);
      shape(ctx, 'M-6 12V7C-16 3-13-13 0-13S16 3 6 7V12Z', '#fff6e0', 2);
      shape(ctx, `${oval(-4.6, -2, 3.2)}${oval(4.6, -2, 3.2)}M0 2L2 6H-2Z`, INK, 0);
    },
  ],
} satisfies Record<string, [number, (ctx: Context2D) => void]>;

/** The small built-in pictures, such as bars, rings and digits. */
export type Markers = Record<keyof typeof MARKERS, AtlasRegion> & {
  seats: AtlasRegion[];
  characters: Record<string, AtlasRegion>;
  enemyBar(health: number): AtlasRegion;
  /** These three are painted when they are first needed. */
  sign(sign: Sign): AtlasRegion;
  timer(fractionLeft: number): AtlasRegion;
  label(text: string): AtlasRegion;
};

function labelBitmap(text: string, scale: number): Bitmap {
  const letters = [...text];
  const shown = letters.length > MAX_LABEL_LENGTH ? `${letters.slice(0, MAX_LABEL_LENGTH).join('')}…` : text;
  // No letter is much wider than it is high, and the atlas trims what is left over.
  const width = (Math.min(letters.length, MAX_LABEL_LENGTH) + 2) * LABEL_HEIGHT * 1.1;
  const box = { x: -width / 2, y: -LABEL_HEIGHT, width, height: 2 * LABEL_HEIGHT };
  return paintBitmap(box, scale, (ctx) => outlinedText(ctx, shown, 0, 0, LABEL_HEIGHT));
}

export function paintMarkers(atlas: Atlas, scale: number): Markers {
  const add = (half: number, paint: (ctx: Context2D) => void, bleeds = false): AtlasRegion =>
    atlas.add(paintBitmap({ x: -half, y: -half, width: half * 2, height: half * 2 }, scale, paint), bleeds);
  const seats = Array.from({ length: MAX_PLAYERS }, (_, seat) =>
    add(14, (ctx) => {
      ctx.translate(-12, -12);
      shape(ctx, seatStyle(seat).path, seatStyle(seat).colour, 3);
    }),
  );
  const characters = [...CHARACTERS].map(
    (text) => [text, add(14, (ctx) => outlinedText(ctx, text, 0, 0, 20))] as const,
  );
  for (const [mark, path] of Object.entries(MARK_PATHS))
    characters.push([
      mark,
      add(16, (ctx) => {
        if (mark === Mark.absorbed) ctx.translate(-3, 0);
        if (mark === Mark.resisted) ctx.translate(-4.5, 0);
        shape(ctx, path, null, 5);
        shape(ctx, path, WHITE, 0);
        if (mark === Mark.resisted) shape(ctx, WARD_STAR, INK, 0);
      }),
    ]);
  const late = new Map<string, AtlasRegion>();
  const named = Object.entries(MARKERS).map(([name, [half, paint]]) => [
    name,
    add(half, paint, name === 'block' || name === 'tape'),
  ]);
  return {
    ...(Object.fromEntries(named) as Markers),
    seats,
    enemyBar: paintEnemyBars(atlas, scale),
    characters: Object.fromEntries(characters),
    sign: (sign) => cached(late, `${sign.glyph} ${sign.isGood}`, () => add(16, (ctx) => paintSign(ctx, sign))),
    timer(fractionLeft) {
      const step = Math.ceil(fractionLeft * TIMER_STEPS);
      return cached(late, `timer ${step}`, () => add(15, (ctx) => paintTimer(ctx, step / TIMER_STEPS)));
    },
    label: (text) => cached(late, `label ${text}`, () => atlas.add(labelBitmap(text, scale))),
  };
}
