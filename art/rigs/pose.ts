import { puff } from '../draw/motifs.ts';
import type { Cell } from '../draw/sheet.ts';
import { at, type Svg } from '../draw/svg.ts';

export type Mood = 'calm' | 'fierce' | 'hurt' | 'out';

/** The pose fields of every rig. Lengths are pixels from the feet, and angles are degrees clockwise. */
export interface Pose {
  x?: number;
  y?: number;
  lean?: number;
  /** Above 1 is tall and thin; below it, short and wide. */
  stretch?: number;
  /** Turns the whole figure, legs included. */
  topple?: number;
  nod?: number;
  mood?: Mood;
  /** How far through a walk cycle the legs are. */
  step?: number;
  /** Drives cloth and flames. */
  phase?: number;
  opacity?: number;
  /** Drawn over the figure without moving with it. */
  overlay?: Svg;
}

export const FIGURE_CELL: Cell = { width: 160, height: 128, originY: 112 };

export function posed({ x, y, topple, stretch = 1, opacity, overlay = '' }: Pose, ...body: Svg[]): Svg {
  return at({ x, y, turn: topple, scale: 1 / Math.sqrt(stretch), scaleY: stretch, opacity }, ...body) + overlay;
}

export const FLINCH: Pose[] = [
  { x: -5, lean: -14, nod: -10, stretch: 0.92, mood: 'hurt' },
  { x: -4, lean: -8, nod: -6, stretch: 1.03, mood: 'hurt' },
  { x: -1, lean: -2, mood: 'hurt' },
];

/** Dust thrown up by a fall, as `age` runs from 0 to 1. */
export function dust(age: number): Svg {
  return [-1, 1].map((side) => puff(side * (28 + age * 14), -5 - age * 8, 9 - age * 3, 1 - age * 0.7)).join('');
}

/** The frames after a body has hit the ground. */
export function lieStill<Kind extends Pose>(fallen: Kind): Kind[] {
  return [
    { ...fallen, overlay: dust(0) },
    { ...fallen, y: (fallen.y ?? 0) - 3, overlay: dust(0.5) },
    { ...fallen, opacity: 0.8, overlay: dust(1) },
    { ...fallen, opacity: 0.5 },
    { ...fallen, opacity: 0.2 },
  ];
}
