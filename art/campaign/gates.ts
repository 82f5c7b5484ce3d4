import { darker, GOLD, INK, IRON, lighter, STEEL, WOOD } from '../draw/colour.ts';
import type { Xy } from '../draw/geometry.ts';
import { glow, groundShadow } from '../draw/motifs.ts';
import { box, oval } from '../draw/paths.ts';
import { strip, type Sheet } from '../draw/sheet.ts';
import { at, flat, inked, line, outlinedLine, shaded, type Svg } from '../draw/svg.ts';

const STONE = '#8c889c';
const SEALED = '#7fe0ff';
const BROKEN = '#ff5a3c';
const CELL = { width: 160, height: 144, originY: 80 };

/** One post at each corner leaves a road clear, whichever way it runs. */
const BACK_POSTS: Xy[] = [
  [-50, -24],
  [50, -24],
];
const FRONT_POSTS: Xy[] = [
  [-50, 44],
  [50, 44],
];

function post([x, y]: Xy, isBroken: boolean): Svg {
  const light = isBroken ? BROKEN : SEALED;
  return at(
    { x, y },
    groundShadow(20),
    shaded(isBroken ? 'M-12 0l1-32 8 5 5-8 9 11 1 24q-12 5-24 0Z' : 'M-12 0l2-32 10-7 10 7 2 32q-12 5-24 0Z', STONE),
    glow(0, -15, 18, light, 0.7),
    line('M0-24l5 8-5 8-5-8Z', lighter(light, 0.4), 2.2),
  );
}

function chain(path: string): Svg {
  const links = `<g stroke-dasharray="5 7">${line(path, INK, 10)}${line(path, STEEL, 6.5)}${line(path, INK, 1.6)}</g>`;
  return outlinedLine(path, IRON, 2.4, 1.5) + links;
}

function stakes(): Svg {
  const one = (x: number): Svg => {
    const top = -40 + Math.abs(x) * 0.16;
    return shaded(
      `M${x - 7.5} ${30 - Math.abs(x) * 0.12}V${top}l7.5-14 7.5 14V${30 - Math.abs(x) * 0.12}q-7.5 5-15 0Z`,
      x % 2 ? WOOD : darker(WOOD, 0.12),
    );
  };
  return [-30, 30, -15, 15, 0].map(one).join('');
}

function closed(): Svg[] {
  return [
    at({ y: 20 }, groundShadow(62, 30)),
    ...BACK_POSTS.map((point) => post(point, false)),
    stakes(),
    chain('M-44-44Q-10-4 44 22M44-44Q10-4-44 22'),
    ...FRONT_POSTS.map((point) => post(point, false)),
    outlinedLine('M-9-10v-8a9 9 0 0 1 18 0v8', STEEL, 4),
    shaded(box(-15, -12, 30, 25, 5), GOLD),
    flat(`${oval(0, -3, 4)}M-2-2h4l1 10h-6Z`, INK),
  ];
}

function open(): Svg[] {
  const splinter = (x: number, y: number, turn: number): Svg =>
    at({ x, y, turn }, inked('M-14-4h27l-4 3 6 2-5 3h-24Z', WOOD));
  return [
    ...BACK_POSTS.map((point) => post(point, true)),
    chain('M-42-42q10 6 8 22M42-42q-10 8-6 20'),
    splinter(-60, -12, 24),
    splinter(62, -10, -30),
    ...FRONT_POSTS.map((point) => post(point, true)),
    chain('M-42 24q9 8 6 22M42 24q-9 10-5 24'),
    splinter(-62, 54, -12),
  ];
}

export const GATES: Record<string, Sheet> = {
  gate_closed: strip(CELL, closed, 1),
  gate_open: strip(CELL, open, 1),
};
