import { CREAM, darker, WHITE } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { oval } from '../draw/paths.ts';
import { cycle, type Cell, type Sheet } from '../draw/sheet.ts';
import { at, flat, INK_WIDTH, inked, inkWidth, part, shaded, type Svg } from '../draw/svg.ts';
import { wickedEyes } from './face.ts';
import { FIGURE_CELL, FLINCH, posed, type Mood, type Pose } from './pose.ts';

export interface Blob {
  /** Its origin is the middle of its base, and it is about 46 wide before scaling. */
  body: Svg;
  jelly: string;
  /** The colour inside the mouth. */
  gullet?: string;
  scale?: number;
  cell?: Cell;
}

function face({ jelly, gullet = darker(jelly, 0.8) }: Blob, mood: Mood): Svg {
  const grin = mood === 'calm' ? 'M1-11q7 3 14-1q-2 6-7 6t-7-5Z' : 'M0-13q8 1 16-1q0 11-8 11t-8-10Z';
  return part(
    at({ x: 7, y: -20, scale: 1.15 }, wickedEyes(mood, CREAM)),
    inkWidth(1.3, inked(grin, gullet)),
    flat('M3-11l2 4 2-3.5ZM10-10.7l2 3.5 1.5-4.5Z', WHITE),
  );
}

function splash(jelly: string, age: number): Svg {
  const drop = part(inkWidth(1.4, shaded(oval(0, 0, 4), jelly)));
  return [-1, -0.45, 0.3, 0.9]
    .map((side) =>
      at(
        { x: side * (18 + age * 30), y: -12 - wave(age / 2) * (36 - Math.abs(side) * 18), scale: 1.2 - age * 0.6 },
        drop,
      ),
    )
    .join('');
}

function slam(jelly: string): Pose[] {
  return [
    { stretch: 0.88, x: -1 },
    { stretch: 0.72, x: -4, lean: -6 },
    { stretch: 1.25, y: -9, lean: 8, mood: 'fierce' },
    { stretch: 1.15, x: 11, y: -15, lean: 32, mood: 'fierce' },
    { stretch: 0.66, x: 20, lean: 8, mood: 'fierce', overlay: at({ x: 26, scale: 0.7 }, splash(jelly, 0.2)) },
    { stretch: 0.85, x: 17, overlay: at({ x: 26, scale: 0.7 }, splash(jelly, 0.6)) },
    { stretch: 1.12, x: 9, y: -4, lean: -10 },
    { stretch: 0.94, x: 2 },
  ];
}

function burst(jelly: string): Pose[] {
  return [
    { stretch: 0.8, mood: 'hurt' },
    { stretch: 1.35, mood: 'hurt' },
    ...cycle(
      (age): Pose => ({
        stretch: 0.5 - age * 0.3,
        mood: 'out',
        opacity: 1.3 - age * 1.3,
        overlay: splash(jelly, age + 0.1),
      }),
      6,
    ),
  ];
}

const WOBBLE = cycle((phase): Pose => ({ stretch: 1 + wave(phase) * 0.06 }));

const HOP = cycle((phase): Pose => ({
  y: -Math.max(0, wave(phase - 0.1) + 0.3) * 8,
  stretch: 0.98 + wave(phase) * 0.17,
  lean: wave(phase) * 8,
}));

/** Rows: idle, attack, damage, death, walk. */
export function blobSheet(blob: Blob): Sheet {
  const { jelly, scale, cell = FIGURE_CELL } = blob;
  const draw = (pose: Pose): Svg => {
    const body = posed({ ...pose, topple: (pose.lean ?? 0) * 0.6 }, part(blob.body), face(blob, pose.mood ?? 'calm'));
    return scale ? at({ scale }, inkWidth(INK_WIDTH / scale ** 0.75, body)) : body;
  };
  return { cell, rows: [WOBBLE, slam(jelly), FLINCH, burst(jelly), HOP].map((row) => row.map(draw)) };
}
