import { BLUE, CREAM, darker, GOLD, LEATHER, lighter, RED, WHITE, WOOD } from '../../draw/colour.ts';
import { wave } from '../../draw/geometry.ts';
import { groundShadow } from '../../draw/motifs.ts';
import { oval } from '../../draw/paths.ts';
import { cycle } from '../../draw/sheet.ts';
import { at, flat, inked, inkWidth, line, outlinedLine, part, shaded, type Svg } from '../../draw/svg.ts';
import { CRAGS } from '../../terrain/themes.ts';
import { arch } from '../buildings.ts';
import { soft } from '../plants.ts';
import { boulders, eggs, peak } from '../stones.ts';

const ROCK = lighter(CRAGS.rock, 0.12);

function windPine(colour: string): Svg {
  const bough = (x: number, y: number, scale: number): Svg =>
    at(
      { x, y, scale },
      shaded('M-26 4q-4-16 14-18q12-9 26-2l26 3-10 5 14 5-14 3 6 5Q0 11-26 4Z', colour),
      line('M-12-7q12-5 28-2', lighter(colour, 0.3), 2),
    );
  return soft(
    colour,
    at({ x: 8 }, groundShadow(40, 12)),
    shaded('M-22 2q4-40 26-72l7 4Q-8-36-7 2Z', '#7a5a48'),
    bough(14, -36, 0.85),
    bough(-8, -54, 0.75),
    bough(14, -74, 0.95),
  );
}

function seaStack(): Svg {
  return (
    flat(oval(0, -2, 54, 15), CRAGS.foam, 0.75) +
    line(oval(0, -2, 62, 19), CRAGS.foam, 1.6, 0.5) +
    at({ scale: 0.85 }, peak(CRAGS.rock, ROCK))
  );
}

/** A cairn with a string of flags that stream in the wind. */
function flagCairn(phase: number): Svg {
  const cairn = part(
    soft(
      ROCK,
      groundShadow(28),
      outlinedLine('M-8-20v-72', WOOD, 2.6, 1.5),
      shaded(oval(-8, -7, 20, 10), ROCK),
      shaded(oval(-7, -19, 14, 8), lighter(ROCK, 0.15)),
      shaded(oval(-9, -28, 9, 6), ROCK),
    ),
  );
  const flags = [RED, GOLD, BLUE].map((colour, index) => {
    const [near, far] = [wave(phase + index * 0.3) * 5, wave(phase + index * 0.3 - 0.3) * 4];
    return shaded(
      `M-6 ${-91 + index * 16}q20 ${near} ${52 - index * 7} ${7 + far}q-24 ${near + 3} ${index * 7 - 52} ${6 - far}Z`,
      colour,
    );
  });
  return cairn + inkWidth(1.3, ...flags);
}

function nest(): Svg {
  return soft(
    LEATHER,
    groundShadow(46, 14),
    shaded(oval(0, -16, 38, 17), darker(WOOD, 0.45)),
    at({ y: -10 }, eggs('#8fd0b8')),
    shaded('M-40-18q40 20 80 0q2 22-40 23t-40-23Z', WOOD),
    line('M-46-20l24 16M-30-2l30-5M-8 2l30-10M20-1l27-19M-18-9l22 9', lighter(WOOD, 0.4), 2),
  );
}

export function eyrie(): Svg {
  return [
    groundShadow(100, 22),
    at({ x: 44, y: -4, scale: 1.15 }, peak(CRAGS.rock, WHITE)),
    soft(
      ROCK,
      shaded('M-68 2l12-46-6-10 14-54h50l8 40 10 8 8 62Q-20 14-68 2Z', ROCK),
      flat('M-14-106h15l8 39 10 8 8 60-34 6 6-52Z', darker(ROCK, 0.6), 0.35),
      line('M-54-46l22 6 14-6M-40-80l20 4M-34-38l-4 24', darker(ROCK, 0.5), 1.6),
    ),
    at({ x: -23, y: -102, scale: 1.05 }, nest()),
  ].join('');
}

function ruinedTower(): Svg {
  const wall = '#c4c0bc';
  return soft(
    wall,
    groundShadow(60, 16),
    shaded('M-28-100l4-28 14 6 10-10 12 14 16 4v24Z', darker(wall, 0.55)),
    shaded('M-36 0l6-138h13v14h10l6 22 12 4 6 14 13-10L36 0Q0 12-36 0Z', wall),
    line('M-32-30q32 10 66 0M-31-62q30 9 62 0M-30-94l22 4M-14-26v-14M16-57v14M-18-59v-14', darker(wall, 0.35), 1.4),
    inked(arch(2, 6, 22, 32) + arch(-14, -98, 8, 16) + arch(4, -62, 9, 17), '#3a3448'),
    line('M-22-134v-24', LEATHER, 3),
    shaded('M-21-158l40 3-12 4 14 6-42 1Z', CREAM),
    at({ x: 42, y: 8, scale: 0.6 }, boulders(wall)),
  );
}

export const CRAG_PROPS = {
  windPine: windPine('#4a7c68'),
  paleWindPine: windPine('#69906a'),
  crag: groundShadow(52) + peak(ROCK, lighter(ROCK, 0.6)),
  slates: boulders(ROCK),
  seaStack: seaStack(),
  nest: nest(),
  flagCairn: cycle(flagCairn, 5),
};

export const CRAG_SIGHTS = { eyrie: eyrie(), ruinedTower: ruinedTower() };
