import { BONE, darker, GOLD, lighter, ORANGE, RED, STEEL, WOOD, YELLOW } from '../../draw/colour.ts';
import { seededRandom, times } from '../../draw/geometry.ts';
import { glow, groundShadow, puff, sparkle } from '../../draw/motifs.ts';
import { box, oval } from '../../draw/paths.ts';
import { cycle } from '../../draw/sheet.ts';
import { at, flat, inked, line, outlined, outlinedLine, part, shaded, type Svg } from '../../draw/svg.ts';
import { CALDERA } from '../../terrain/themes.ts';
import { soft } from '../plants.ts';
import { crystals, eggs, peak } from '../stones.ts';

const BASALT = '#4a4458';

function basalt(): Svg {
  const column = (x: number, y: number, height: number): Svg =>
    at(
      { x, y },
      inked(`M-14 ${-height}V-4l7 6h14l7-6V${-height}Z`, BASALT),
      flat(`M7 ${-height}V1l6-5.5V${-height}Z`, darker(BASALT, 0.7)),
      inked(`M-14 ${-height}l7-6h14l7 6-7 6h-14Z`, lighter(BASALT, 0.3)),
    );
  return outlined(
    '#241c30',
    2,
    groundShadow(46),
    column(-2, -10, 68),
    column(22, -4, 46),
    column(-24, -2, 36),
    column(0, 5, 22),
  );
}

function fumarole(phase: number): Svg {
  const cone = part(
    soft(
      CALDERA.rock,
      groundShadow(34),
      shaded('M-28 0q12-10 16-28h24q4 18 16 28Q0 10-28 0Z', lighter(BASALT, 0.12)),
      flat('M-12-27h24l3 11-7-3-4 9-6-8-8 4-5-2Z', '#e0c44c'),
      inked(oval(0, -28, 12, 4.5), ORANGE),
    ),
  );
  const smoke = times(3, (index) => {
    const age = (index + phase) / 3;
    return puff(age * 14, -36 - age * 54, 7 + age * 10, 0.85 - age * 0.8, '#b8acb0');
  });
  return cone + smoke.join('');
}

export function coins(count: number, width: number, height: number): Svg {
  const coin = part(outlined(darker(GOLD, 0.55), 1, inked(oval(0, 0, 4.4, 2.8), YELLOW)));
  return times(count, (index) =>
    at({ x: (seededRandom(index, width) - 0.5) * width, y: -seededRandom(index, height, 1) * height }, coin),
  ).join('');
}

function hoard(): Svg {
  return soft(
    GOLD,
    glow(0, -42, 72, GOLD, 0.5),
    groundShadow(103, 22),
    at({ x: 30, y: -58, turn: 18 }, shaded('M-4 0v-34h8V0Z', STEEL), outlinedLine('M-11-35h22M0-36v-13', WOOD, 3.5)),
    shaded('M-94-2q22-12 34-32q16-4 24-20q18-30 36-28t38 34q20 6 28 24q12 14 30 22Q0 20-94-2Z', GOLD),
    at({ y: 4 }, coins(22, 150, 26)),
    at({ y: -30 }, coins(9, 60, 36)),
    at(
      { x: -52, y: 2, turn: -7 },
      shaded('M-22-24l3-22q19-8 38 0l3 22Z', darker(WOOD, 0.35)),
      shaded(oval(0, -24, 20, 7), YELLOW),
      shaded(box(-23, -23, 46, 25, 2), WOOD),
      line('M-14-22V1M14-22V1M0-20v7', GOLD, 4),
    ),
    shaded('M-12-76l-3-18 9 7 6-11 6 11 9-7-3 18Z', YELLOW),
    shaded('M40-20l7-7 7 7-7 9Z', RED),
    shaded('M4-42l6-6 6 6-6 8Z', '#4fc0dd'),
    sparkle(-24, -62, 9) + sparkle(62, -34, 7) + sparkle(14, -14, 6),
  );
}

function dragonSkull(): Svg {
  const teeth = times(5, (index) => `M${-76 + index * 15} ${-20 + index}l6 16 6-15Z`).join('');
  return soft(
    BONE,
    groundShadow(92, 18),
    shaded('M18-68Q40-112 74-116Q52-96 44-60Z', darker(BONE, 0.25)),
    shaded('M-74 2l-3-9 84-3 38-14 6 20Q0 10-74 2Z', darker(BONE, 0.15)),
    inked(teeth, lighter(BONE)),
    shaded('M-84-20q-4-20 12-24l44-8q14-26 44-24q36 4 40 36l-6 24-36 4-14-4Z', BONE),
    shaded('M36-62Q72-88 104-76Q72-70 52-40Z', darker(BONE, 0.1)),
    inked('M-10-50l32-10q8 20-10 23q-14 1-22-13Z', '#3a2735'),
    flat(oval(-68, -34, 6, 3.4), '#3a2735'),
    line('M-48-40l24-5M30-34l8 8-3 8M8-74l4 9', darker(BONE, 0.4), 1.6),
  );
}

export const CALDERA_PROPS = {
  basalt: basalt(),
  fang: groundShadow(52) + peak(darker(CALDERA.rock, 0.2), CALDERA.plateau),
  obsidian: crystals('#6a4c9c'),
  brimstone: crystals('#e8c440'),
  dragonEggs: glow(0, -18, 40, ORANGE, 0.6) + groundShadow(36) + eggs('#e0603c'),
  fumarole: cycle(fumarole, 6),
};

export const CALDERA_SIGHTS = { hoard: hoard(), dragonSkull: dragonSkull() };
