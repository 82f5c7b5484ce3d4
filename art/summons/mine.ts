import { gem } from '../classes/gear.ts';
import { INK, ORANGE, RED, STEEL, WHITE, YELLOW } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { glow, puff } from '../draw/motifs.ts';
import { oval, star } from '../draw/paths.ts';
import { at, flat, inkWidth, line, outlined, part, shaded, type Svg } from '../draw/svg.ts';
import { deviceSheet, type DevicePose } from '../rigs/device.ts';

const SHELL = '#454358';

const CASING = part(
  ...[-62, -28, 28, 62].map((turn) => at({ y: -1, turn }, inkWidth(1.4, shaded('M-3-13L0-23L3-13Z', STEEL)))),
  shaded('M-17 0C-17-22 17-22 17 0Q0 6-17 0Z', SHELL),
  line('M-14.5-5q14.5 5 29 0', '#ffd21f', 4),
  line('M-10-5.5l-2 3M-3-4.5l-2 4M5-4.5l-2 4M12-5.5l-2 3', INK, 2),
  inkWidth(1.4, shaded('M-23 2q3-6 9-2q14 5 28 0q6-4 9 2Q0 11-23 2Z', '#8a6240')),
  gem(0, -17, 4.2, RED),
);

const BLAST = part(
  outlined('#a82c18', 1.3, shaded(star(0, 0, 9, 30, 17), ORANGE)),
  flat(star(0, 0, 9, 20, 11), YELLOW),
  flat(oval(0, 0, 7), WHITE),
);

function blast(scale: number): Svg {
  return at({ y: -18, scale, turn: scale * 40 }, BLAST);
}

function smoke(age: number): Svg {
  return [-1, 1, 0]
    .map((side) =>
      puff(side * (12 + age * 12), -16 - age * 16 - (side ? 0 : 12), 14 - age * 5, 1 - age * 0.8, '#9a8f94'),
    )
    .join('');
}

function mine({ phase = 0, sprung = 0 }: DevicePose): Svg {
  return CASING + glow(0, -17, 12 + sprung * 8, '#ff5a4a', Math.max(sprung, wave(phase)));
}

export const mineSheet = deviceSheet(
  mine,
  [
    { sprung: 0.6 },
    { stretch: 0.9 },
    { stretch: 0.82, sprung: 1 },
    { y: -3, stretch: 1.15, sprung: 1 },
    { overlay: blast(1) },
    { overlay: smoke(0) + blast(0.7) },
    { overlay: smoke(0.4) },
    { overlay: smoke(0.9) },
  ],
  // A mine goes when it is spent, so its end is the blast.
  (age) => ({ opacity: 0, overlay: age < 0.3 ? blast(0.7 + age * 1.4) : smoke((age - 0.3) / 0.6) }),
);
