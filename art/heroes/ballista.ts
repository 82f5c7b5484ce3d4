import { CREAM, darker, GOLD, IRON, STEEL, WHITE } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { box } from '../draw/paths.ts';
import { at, inkWidth, line, outlinedLine, part, shaded, type Svg } from '../draw/svg.ts';
import { deviceSheet, type DevicePose } from '../rigs/device.ts';
import { COG, COPPER } from './engineer.ts';

const PAINT = '#2f8f98';

/** Points right, with its nock at the origin. */
export const HARPOON = part(
  outlinedLine('M0 0h32', CREAM, 2.4, 1.3),
  inkWidth(1.4, shaded('M28-5.5L43 0L28 5.5L31 0Z', STEEL), shaded('M-2-4.5h6l5 4.5-5 4.5h-6l3-4.5Z', GOLD)),
);

const TRIPOD = part(
  outlinedLine('M0-24L3-5', darker(PAINT), 4.5),
  outlinedLine('M-17-1L0-26L17-1M-10-10h20', PAINT, 4.5),
  inkWidth(1.5, shaded(box(-23, -3, 11, 5, 2), IRON), shaded(box(12, -3, 11, 5, 2), IRON)),
);

const STOCK = part(shaded('M-27-2h50l3 3-3 5H-18l-9 4Z', COPPER), line('M-14-1v6M17-1v6', IRON, 2.5));

export function ballista({ sprung = 0, phase = 0, nod = 0 }: DevicePose): Svg {
  const [tipX, nock] = [1 + sprung * 8, -19 + sprung * 27];
  const bow = [
    line(`M${tipX} -23L${nock} -3L${tipX} 17`, CREAM, 1.5),
    outlinedLine(`M${tipX} -23Q17-17 16-3Q17 11 ${tipX} 17`, STEEL, 4.5),
    STOCK,
    sprung < 0.5 ? at({ x: nock + 4, y: -4 }, HARPOON) : '',
  ];
  return (
    TRIPOD +
    at({ y: -32, turn: nod - 5 + wave(phase) * 2.5 }, ...bow) +
    at({ y: -25, turn: phase * 45 + sprung * 60, scale: 0.8 }, COG)
  );
}

export const ballistaSheet = deviceSheet(
  ballista,
  [
    { nod: 1 },
    { nod: 3, sprung: -0.08 },
    { nod: 4, sprung: -0.16, stretch: 0.97 },
    { nod: 4, sprung: -0.22, stretch: 0.94 },
    { x: -4, nod: -7, sprung: 1, overlay: line('M32-46l11-4M34-38h15M32-30l11 4', WHITE, 2, 0.9) },
    { x: -3, nod: -10, sprung: 0.9 },
    { x: -1, nod: -4, sprung: 0.6 },
    { sprung: 0.25 },
  ],
  (age) => ({ sprung: 1, nod: Math.min(1, age * 3) * 34, stretch: 1 - Math.min(1, age * 3) * 0.35 }),
);
