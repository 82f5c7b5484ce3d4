import { darker, lighter } from '../../draw/colour.ts';
import { polar, times } from '../../draw/geometry.ts';
import { glow, groundShadow } from '../../draw/motifs.ts';
import { oval } from '../../draw/paths.ts';
import { at, flat, inked, line, part, shaded, type Svg } from '../../draw/svg.ts';
import { arch } from '../buildings.ts';
import { deadTree, oak, poplar, soft } from '../plants.ts';

const STONE = '#a6a8b4';
const TURF = '#7c9468';
const GRAVELIGHT = '#8cf5b4';

export function menhir(): Svg {
  return soft(
    STONE,
    groundShadow(26),
    shaded('M-16 0l-2-42 8-27 15-3 10 22 2 50q-16 6-33 0Z', STONE),
    line('M0-38q-5-1-3-6t8 0-4 11-11-9 10-13', darker(STONE, 0.5), 1.8),
    flat('M-15-1l-1-15q8-2 9 5q8-1 9 12Z', TURF),
  );
}

function graves(): Svg {
  const cross = 'M-4 0v-22h-9v-8h9v-10h8v10h9v8h-9V0Z';
  return soft(
    STONE,
    groundShadow(38, 11),
    shaded(oval(-14, 5, 15, 7), '#7a6a60'),
    at({ x: -15, turn: -7 }, shaded(arch(0, 0, 24, 34), STONE), line('M-6-21h12M-6-15h12M-4-9h8', darker(STONE, 0.5))),
    at({ x: 18, y: 2, turn: 8 }, shaded(cross, darker(STONE, 0.12))),
  );
}

function tomb(): Svg {
  return soft(
    STONE,
    groundShadow(42, 12),
    shaded('M-30 0v-24h60V0Z', darker(STONE, 0.18)),
    line('M-23-6v-11h18v11ZM5-6v-11h18v11Z', darker(STONE, 0.5), 1.3),
    inked('M-30-24l5-13h50l5 13Z', GRAVELIGHT),
    glow(20, -32, 30, GRAVELIGHT, 0.7),
    at(
      { x: -11, y: -26, turn: -9 },
      shaded('M-31 3v-6l5-14h48l5 14v6Z', STONE),
      line('M-16-9h28M-8-13v9', darker(STONE, 0.5), 2),
    ),
  );
}

export function barrow(): Svg {
  const kerb = part(shaded('M-9 0l1-13 9-4 8 6V1Z', STONE));
  return soft(
    TURF,
    groundShadow(103, 22),
    shaded('M-98-6Q-74-96 0-98T98-6Q0 18-98-6Z', TURF),
    line('M-52-58l-2-6m6 5v-8M40-68l-1-6m5 6 2-7M62-36l-1-6m5 6 2-7M-70-30l-2-6m6 5v-7', darker(TURF, 0.35), 1.7),
    ...[-86, -66, -46, 46, 66, 86].map((x) => at({ x, y: 8 - Math.abs(x) * 0.11 }, kerb)),
    inked('M-20 7v-52h40V7Z', '#20262e'),
    glow(0, -10, 36, GRAVELIGHT, 0.85),
    shaded('M-33 9l2-54h14l1 54ZM16 9l1-54h14l2 54Z', STONE),
    shaded('M-40-42l3-17 37-5 37 5 3 17Z', lighter(STONE, 0.15)),
    line('M-24-48l5-7 5 7M-3-56l6 4-6 4M15-55v7l8-7v7', darker(GRAVELIGHT, 0.5), 1.8),
    at({ x: -6, y: -90, scale: 0.6 }, menhir()),
  );
}

function stoneCircle(): Svg {
  const stones = times(7, (index) => polar(index / 7 + 0.035, 1))
    .sort(([, a], [, b]) => a - b)
    .map(([x, y]) => at({ x: x * 82, y: y * 42 - 44, scale: 0.72 }, part(menhir())));
  return [
    flat(oval(0, -44, 92, 48), darker(TURF, 0.2), 0.45),
    at({ y: -44, scaleY: 0.55 }, glow(0, 0, 70, GRAVELIGHT, 0.6)),
    line(oval(0, -44, 52, 26), GRAVELIGHT, 2, 0.8),
    at({ y: -34, scale: 0.8 }, tomb()),
    ...stones,
  ].join('');
}

export const BARROW_PROPS = {
  yew: oak('#46645a'),
  copperBeech: oak('#75566c'),
  darkCypress: poplar('#3f5c54'),
  thorn: deadTree('#5c5260'),
  menhir: menhir(),
  graves: graves(),
  tomb: tomb(),
};

export const BARROW_SIGHTS = { barrow: barrow(), stoneCircle: stoneCircle() };
