import { CREAM, lighter, WHITE } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { oval } from '../draw/paths.ts';
import { cycle, type Sheet } from '../draw/sheet.ts';
import { at, flat, shaded, inked, inkWidth, part, type Svg } from '../draw/svg.ts';
import { wickedEyes } from '../rigs/face.ts';
import { FIGURE_CELL, FLINCH, posed, type Pose } from '../rigs/pose.ts';

const JELLY = '#3fcfc0';

const BODY = part(
  shaded('M-23-7C-25-24-13-33-6-36q1-5-4-8Q3-45 6-36C17-32 25-21 23-7Q24 1 14 1Q0 3-14 1Q-24 1-23-7Z', JELLY),
  flat('M-17-5q17 6 35-1q-2 5-17 5t-18-4Z', lighter(JELLY, 0.4), 0.7),
  at({ x: -11, y: -26, turn: -42 }, flat(oval(0, 0, 6, 2.8) + oval(-9, 1, 1.7), WHITE, 0.85)),
  flat(oval(-13, -11, 2.6) + oval(-8, -7, 1.5), lighter(JELLY, 0.5), 0.7),
);

function drawSlime(pose: Pose): Svg {
  const { mood = 'calm', lean = 0 } = pose;
  const grin = mood === 'calm' ? 'M1-11q7 3 14-1q-2 6-7 6t-7-5Z' : 'M0-13q8 1 16-1q0 11-8 11t-8-10Z';
  const face = part(
    at({ x: 7, y: -20, scale: 1.15 }, wickedEyes(mood, CREAM)),
    inkWidth(1.3, inked(grin, '#1f4a56')),
    flat('M3-11l2 4 2-3.5ZM10-10.7l2 3.5 1.5-4.5Z', WHITE),
  );
  return posed({ ...pose, topple: lean * 0.6 }, BODY, face);
}

function splash(age: number): Svg {
  const drop = part(inkWidth(1.4, shaded(oval(0, 0, 4), JELLY)));
  return [-1, -0.45, 0.3, 0.9]
    .map((side) =>
      at(
        { x: side * (18 + age * 30), y: -12 - wave(age / 2) * (36 - Math.abs(side) * 18), scale: 1.2 - age * 0.6 },
        drop,
      ),
    )
    .join('');
}

const SLAM: Pose[] = [
  { stretch: 0.88, x: -1 },
  { stretch: 0.72, x: -4, lean: -6 },
  { stretch: 1.25, y: -9, lean: 8, mood: 'fierce' },
  { stretch: 1.15, x: 11, y: -15, lean: 32, mood: 'fierce' },
  { stretch: 0.66, x: 20, lean: 8, mood: 'fierce', overlay: at({ x: 26, scale: 0.7 }, splash(0.2)) },
  { stretch: 0.85, x: 17, overlay: at({ x: 26, scale: 0.7 }, splash(0.6)) },
  { stretch: 1.12, x: 9, y: -4, lean: -10 },
  { stretch: 0.94, x: 2 },
];

const BURST: Pose[] = [
  { stretch: 0.8, mood: 'hurt' },
  { stretch: 1.35, mood: 'hurt' },
  ...cycle(
    (age): Pose => ({ stretch: 0.5 - age * 0.3, mood: 'out', opacity: 1.3 - age * 1.3, overlay: splash(age + 0.1) }),
    6,
  ),
];

const HOP = cycle((phase): Pose => ({
  y: -Math.max(0, wave(phase - 0.1) + 0.3) * 8,
  stretch: 0.98 + wave(phase) * 0.17,
  lean: wave(phase) * 8,
}));

export const slimeSheet: Sheet = {
  cell: FIGURE_CELL,
  rows: [cycle((phase) => ({ stretch: 1 + wave(phase) * 0.06 })), SLAM, FLINCH, BURST, HOP].map((row) =>
    row.map(drawSlime),
  ),
};
