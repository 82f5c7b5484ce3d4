import { darker, GOLD, lighter } from '../../draw/colour.ts';
import { times, wave } from '../../draw/geometry.ts';
import { glow, groundShadow } from '../../draw/motifs.ts';
import { box, oval } from '../../draw/paths.ts';
import { cycle } from '../../draw/sheet.ts';
import { at, flat, inked, line, part, shaded, type Svg } from '../../draw/svg.ts';
import { arch } from '../buildings.ts';
import { oak, poplar, soft } from '../plants.ts';

const SANDSTONE = '#dcc49c';
const SLATE = '#6a7098';
const RUNE = '#8ff0ff';
const IVY = '#5c9c70';

function runes(path: string): Svg {
  return line(path, RUNE, 5, 0.35) + line(path, lighter(RUNE, 0.4), 1.8);
}

export function obelisk(): Svg {
  return soft(
    SLATE,
    groundShadow(32),
    shaded(box(-21, -12, 42, 14, 2), SANDSTONE),
    shaded('M-14-11l4-70 10-15 10 15 4 70Z', SLATE),
    runes('M-3-76v13m0-13 7 4-7 4M-5-46l5-9 5 9-5 5ZM-5-32l10 12m0-12-10 12'),
  );
}

function columns(): Svg {
  const base = shaded(box(-15, -8, 30, 10, 2), darker(SANDSTONE, 0.1));
  return soft(
    SANDSTONE,
    groundShadow(42, 12),
    at(
      { x: -14, y: -3 },
      shaded(box(-10, -66, 20, 60), SANDSTONE),
      line('M-4-62v52M4-62v52', darker(SANDSTONE, 0.3), 1.4),
      shaded(box(-16, -75, 32, 10, 2), lighter(SANDSTONE)),
      line('M-10-14q22-8 19-18M-10-40q12-3 18-12', IVY, 4),
      base,
    ),
    at({ x: 20, y: 5 }, shaded('M-10-6v-28l7 5 5-8 8 11v20Z', SANDSTONE), base),
  );
}

function stoneHead(): Svg {
  return soft(
    SLATE,
    groundShadow(44, 13),
    at(
      { turn: -8 },
      shaded('M-30-2l-2-42q4-22 32-22t32 22L30 6Z', lighter(SLATE, 0.3)),
      flat('M-30-46q4-19 30-19q14 0 21 6q-4 9-14 4q-6 9-16 3q-9 10-21 6Z', IVY),
      line('M-24-39h17l2 21h10l2-21h17M-11-8h22', darker(SLATE, 0.4), 2.4),
      runes('M-21-32h9M12-32h9'),
    ),
  );
}

function floatingStone(phase: number): Svg {
  const stone = part(
    glow(0, -52, 40, RUNE, 0.6),
    soft(SLATE, shaded('M0-84l17 22-3 22L0-24l-15-18-2-20Z', SLATE), runes('M-4-68v26m0-26 10 7-10 7 10 10')),
  );
  const plinth = part(
    soft(
      SANDSTONE,
      groundShadow(30),
      shaded('M-22-8v7a22 9 0 0 0 44 0v-7Z', darker(SANDSTONE)),
      shaded(oval(0, -8, 22, 9), SANDSTONE),
    ),
    runes(oval(0, -8, 12, 4.5)),
  );
  return plinth + at({ y: wave(phase) * 3 }, stone);
}

export function shrine(): Svg {
  const steps = times(3, (tier) => {
    const [half, top] = [94 - tier * 22, -26 - tier * 26];
    return [
      shaded(`M${-half} ${top + 28}l5-28h${half * 2 - 10}l5 28Z`, darker(SANDSTONE, 0.14 - tier * 0.05)),
      inked(box(-half + 2, top - 3, half * 2 - 4, 7, 1), lighter(SANDSTONE)),
      ...[-1, 1].map((side) => at({ x: side * (half - 18), y: top + 15 }, runes('M-5 4l5-9 5 9Z'))),
    ].join('');
  });
  return soft(
    SANDSTONE,
    groundShadow(103, 20),
    ...steps,
    inked('M-24 5l8-86h32l8 86Z', lighter(SANDSTONE, 0.4)),
    line(times(8, (step) => `M${step - 23} ${-5 - step * 10}h${46 - step * 2}`).join(''), darker(SANDSTONE, 0.35)),
    shaded(box(-30, -122, 60, 41), SANDSTONE),
    inked(arch(0, -81, 26, 34), RUNE),
    glow(0, -98, 38, RUNE, 0.7),
    shaded('M-42-120q26-10 42-36q16 26 42 36Z', SLATE),
    shaded(oval(0, -158, 5), GOLD),
  );
}

export const TERRACE_PROPS = {
  cherry: oak('#f0a4bc'),
  plum: oak('#d884b0', '#ffe8f0'),
  cypress: poplar('#3f8a74'),
  obelisk: obelisk(),
  columns: columns(),
  stoneHead: stoneHead(),
  floatingStone: cycle(floatingStone, 10),
};

export const TERRACE_SIGHTS = { shrine: shrine() };
