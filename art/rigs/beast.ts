import { darker, WHITE } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { cycle, type Sheet } from '../draw/sheet.ts';
import { at, flat, part, outlinedLine, type Svg } from '../draw/svg.ts';
import { FIGURE_CELL, FLINCH, lieStill, posed, type Mood, type Pose } from './pose.ts';

export interface Beast {
  /** Its origin is the neck. */
  head: (mood: Mood) => Svg;
  /** Its origin is the feet. */
  body: Svg;
  /** Its origin is the base of the tail. */
  tail: Svg;
  paw: Svg;
  legs: string;
  legWidth: number;
}

function leg(beast: Beast, { step }: Pose, hipX: number, lag: number, colour: string): Svg {
  const x = hipX + (step === undefined ? 0 : wave(step + lag) * 10);
  const y = step === undefined ? 0 : -Math.max(0, wave(step + lag + 0.25)) * 7;
  return (
    outlinedLine(`M${hipX} -20Q${hipX - 3} ${y - 10} ${x} ${y - 4}`, colour, beast.legWidth) +
    at({ x, y }, part(beast.paw))
  );
}

function drawBeast(beast: Beast, pose: Pose): Svg {
  const { mood = 'calm', phase = 0, lean = 0, nod = 0 } = pose;
  const far = darker(beast.legs);
  return posed(
    pose,
    leg(beast, pose, -9, 0.62, far),
    leg(beast, pose, 17, 0.12, far),
    leg(beast, pose, -18, 0.5, beast.legs),
    leg(beast, pose, 8, 0, beast.legs),
    at(
      { y: -22, turn: lean * 0.6 },
      at({ x: -24, y: -8, turn: wave(phase) * 12 }, part(beast.tail)),
      at({ y: 22 }, part(beast.body)),
      at({ x: 17, y: -12 + wave(phase - 0.15), turn: nod }, part(beast.head(mood))),
    ),
  );
}

const POUNCE: Pose[] = [
  { x: -2, lean: 4, nod: 5, stretch: 0.96 },
  { x: -6, lean: 12, nod: 8, stretch: 0.88 },
  { x: -8, lean: 14, nod: 4, stretch: 0.84, mood: 'fierce' },
  { x: 4, y: -8, topple: -14, nod: -10, step: 0.2, mood: 'fierce' },
  {
    x: 15,
    y: -4,
    topple: -4,
    nod: -16,
    step: 0.25,
    stretch: 0.94,
    mood: 'fierce',
    overlay: flat('M58-64Q82-42 64-14Q72-42 58-64Z', WHITE, 0.9),
  },
  { x: 15, lean: 12, nod: 12, stretch: 0.9 },
  { x: 9, lean: 5, nod: 5, step: 0.6 },
  { x: 3 },
];

const ROLL_OVER: Pose[] = [
  { x: -3, topple: -12, nod: -18, mood: 'hurt' },
  { x: -5, y: -9, topple: -26, nod: -20, step: 0.2, mood: 'hurt' },
  { x: -5, y: -4, topple: -8, step: 0.25, mood: 'out' },
  ...lieStill<Pose>({ x: -4, y: 3, stretch: 0.66, nod: 24, lean: 8, step: 0.25, mood: 'out' }),
];

/** Rows: idle, attack, damage, death, walk. */
export function beastSheet(beast: Beast): Sheet {
  const idle = cycle((phase) => ({ phase, stretch: 1 + wave(phase) * 0.025 }));
  const run = cycle((phase) => ({
    phase,
    step: phase,
    y: -2 - wave(phase) * 2,
    lean: wave(phase + 0.5) * 7,
    nod: wave(phase) * 4,
  }));
  const rows = [idle, POUNCE, FLINCH, ROLL_OVER, run];
  return { cell: FIGURE_CELL, rows: rows.map((row) => row.map((pose) => drawBeast(beast, pose))) };
}
