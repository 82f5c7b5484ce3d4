import { BONE, darker, WHITE } from '../draw/colour.ts';
import { wave, type Xy } from '../draw/geometry.ts';
import { cycle, type Cell, type Sheet } from '../draw/sheet.ts';
import {
  at,
  flat,
  INK_WIDTH,
  inkWidth,
  line,
  outlinedLine,
  part,
  shaded,
  type Placement,
  type Svg,
} from '../draw/svg.ts';
import { FLINCH, lieStill, posed, type Mood, type Pose } from './pose.ts';

export interface WingedPose extends Pose {
  /** From -1, with the wings down, to 1, with them raised. */
  beat?: number;
  /** Drawn at the head's origin, and turns with it. */
  atJaws?: Svg;
}

/** A piece that turns about its own origin, and where that is on the body. */
interface Jointed<Shape = Svg> {
  joint: Xy;
  shape: Shape;
}

/** The client lifts a flyer and draws its shadow, so the lowest point of the body is at the origin. */
export interface Winged {
  head: Jointed<(mood: Mood) => Svg>;
  body: Svg;
  /** The point that the body leans about. */
  pivot: Xy;
  /** The near wing, which spreads to the left and swings through `sweep` degrees each way. */
  wing: Jointed & { sweep: number };
  /** Where a copy of the near wing goes, behind everything else. */
  farWing: Placement;
  tail?: Jointed;
  /** Each near leg has a twin behind the body. */
  legs?: Jointed[];
  /** How far the legs swing, in degrees. */
  stride?: number;
  scale?: number;
  cell: Cell;
  attack?: WingedPose[];
  special?: WingedPose[];
}

export function leatherWing(bone: string, membrane: string, size: number): Svg {
  return at(
    { scale: size },
    inkWidth(
      1.8 / size,
      shaded('M0 0L-16-34Q-38-44-58-32Q-46-26-48-12Q-34-14-30 1Q-16-6-2 9Z', membrane),
      line('M-47-13Q-36-30-16-34Q-28-18-30-1', darker(membrane, 0.45), 1.6 / size),
      inkWidth(1.2 / size, shaded('M-20-35q1-7 7-10l-1 12Z', BONE)),
      outlinedLine('M0 0Q-6-20-16-34Q-38-43-57-32', bone, 3, 1.5 / size),
    ),
  );
}

function joined({ joint: [x, y] }: Jointed<unknown>, turn: number, ...children: Svg[]): Svg {
  return at({ x, y, turn }, ...children);
}

function drawWinged(figure: Winged, pose: WingedPose): Svg {
  const { head, wing, farWing, tail, legs = [], pivot, stride = 8, scale = 1 } = figure;
  const { mood = 'calm', phase = 0, lean = 0, nod = 0, beat = 0.5, atJaws = '', step } = pose;
  const spread = part(at({ turn: (beat - 0.45) * wing.sweep, scaleY: 0.9 + beat * 0.1 }, part(wing.shape)));
  const swing = (lag: number): number => (step === undefined ? 0 : wave(step + lag / 2) * stride) - lean;
  const body = posed(
    pose,
    at(
      { x: pivot[0], y: pivot[1], turn: lean },
      at(
        { x: -pivot[0], y: -pivot[1] },
        at(farWing, spread),
        tail ? joined(tail, wave(phase - 0.2) * 8, part(tail.shape)) : '',
        at({ x: 9, y: -1 }, ...legs.map((leg, index) => joined(leg, swing(index + 1), part(leg.shape)))),
        joined(wing, 0, spread),
        part(figure.body),
        ...legs.map((leg, index) => joined(leg, swing(index), part(leg.shape))),
        joined(head, nod, part(head.shape(mood)), atJaws),
      ),
    ),
  );
  return at({ scale }, inkWidth(INK_WIDTH / Math.sqrt(scale), body));
}

const SWOOP: WingedPose[] = [
  { x: -2, y: -2, lean: -5, beat: 0 },
  { x: -5, y: -5, lean: -12, nod: -8, beat: -1 },
  { x: -7, y: -7, lean: -16, nod: -10, beat: 0, mood: 'fierce' },
  { x: 2, y: -4, lean: 6, beat: 1, mood: 'fierce' },
  { x: 10, lean: 18, nod: 4, beat: 1, mood: 'fierce', atJaws: flat('M24-26Q46-4 28 20Q35-4 24-26Z', WHITE, 0.9) },
  { x: 10, lean: 14, nod: 8, beat: 0 },
  { x: 6, y: -2, lean: 5, beat: -1 },
  { x: 2, y: -1, beat: 0 },
];

const CRASH: WingedPose[] = [
  { x: -3, y: -3, lean: -16, nod: -20, beat: 1, mood: 'hurt' },
  { x: -4, y: -5, lean: -22, nod: -26, beat: 0, mood: 'hurt' },
  { x: -3, lean: -4, beat: 1, mood: 'out' },
  ...lieStill<WingedPose>({ x: -3, y: 2, stretch: 0.7, lean: 12, nod: 26, beat: -1, mood: 'out' }),
];

/** Rows: idle, attack, damage, death, walk and any special. The wings beat in all of them. */
export function wingedSheet(figure: Winged): Sheet {
  const hover = cycle((phase): WingedPose => ({ phase, beat: wave(phase + 0.125), y: wave(phase) * 1.5 - 1 }));
  const travel = hover.map((pose) => ({ ...pose, step: pose.phase, lean: 3, nod: (pose.beat ?? 0) * 3 - 3 }));
  const rows = [hover, figure.attack ?? SWOOP, FLINCH, CRASH, travel, ...(figure.special ? [figure.special] : [])];
  return { cell: figure.cell, rows: rows.map((row) => row.map((pose) => drawWinged(figure, pose))) };
}
