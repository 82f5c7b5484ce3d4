import { darker, LEATHER, SKIN } from '../draw/colour.ts';
import { wave, type Xy } from '../draw/geometry.ts';
import { oval } from '../draw/paths.ts';
import { cycle, type Cell, type Sheet } from '../draw/sheet.ts';
import { at, shaded, INK_WIDTH, inkWidth, part, outlinedLine, type Svg } from '../draw/svg.ts';
import { FIGURE_CELL, FLINCH, lieStill, posed, type Mood, type Pose } from './pose.ts';

export interface BipedPose extends Pose {
  /** The weapon hand, and the weapon's angle from upright. */
  hand?: Xy;
  tilt?: number;
  offHand?: Xy;
  offTilt?: number;
  /** How far a bow is drawn or a spell charged, from 0 to 1. */
  charge?: number;
  /** How far the front foot is planted ahead, and how far it is lifted. */
  lunge?: number;
  knee?: number;
  /** On the ground, with both legs out in front. */
  seated?: boolean;
  /** Both hands are empty, and the weapon hand is open. */
  disarmed?: boolean;
  /** Faces left, in the middle of a spin. */
  turned?: boolean;
}

export interface Biped {
  /** Centred on the origin. */
  head: (mood: Mood) => Svg;
  /** The origin of these two is the feet. */
  torso: Svg;
  back?: Svg;
  /** Held at the origin, upright. */
  weapon: (pose: BipedPose) => Svg;
  shield?: Svg;
  /** Covers the weapon hand. */
  guard?: Svg;
  /** Held in the other hand, in the same way. */
  offWeapon?: (pose: BipedPose) => Svg;
  /** Whatever moves by itself behind the body, such as smoke. */
  behind?: (pose: BipedPose) => Svg;
  /** Worn on the near shoulder, which is its origin, and mirrored on the far one. */
  pauldron?: Svg;
  /** Whatever stands on the ground beside the figure, and so doesn't move with it. */
  prop?: (pose: BipedPose) => Svg;
  /** Where the figure stands, to make room for its prop. */
  standX?: number;
  sleeve: string;
  glove?: string;
  /** Absent for a figure that floats. */
  legs?: string;
  boots?: string;
  rest: { hand: Xy; tilt: number; offHand: Xy };
  attack: BipedPose[];
  /** A ranged attack or a spell, besides the attack. */
  special?: BipedPose[];
  limbWidth?: number;
  neck?: Xy;
  /** From the spine to each shoulder. */
  shoulder?: Xy;
  scale?: number;
  cell?: Cell;
}

const HIP_Y = -13;
/** Keeps a cape from hanging through the ground. */
const SEATED_CAPE_TURN = -32;
const OPEN_HAND = 'M-4 3L-8-2q1-3 4-1l-1-6q2-2 3.5 0l1-2q2.5-1 3 1.5q3-1.5 3.5 1q3 0 2.5 3L5 3Q0 7-4 3Z';

function leg(figure: Biped, pose: BipedPose, side: 1 | -1): Svg {
  const { legs, boots = LEATHER, limbWidth = 5.5 } = figure;
  if (!legs) return '';
  const { step, lunge = 0, knee = 0 } = pose;
  const stance = limbWidth * side;
  const x = step === undefined ? stance + lunge * side : stance * 0.4 + wave(step) * 9 * side;
  const lift = step === undefined ? Math.max(0, knee * side) : Math.max(0, wave(step + 0.25) * side) * 6;
  const boot = part(shaded('M-5-7h8q1 2 3 2.5q3 1 2.5 5.5h-13q-1.5-4-.5-8Z', boots));
  if (pose.seated) {
    const [heelX, heelY] = [19 + side * 5, HIP_Y + 2 - side * 2 - lift];
    return (
      outlinedLine(`M0 ${HIP_Y}L${heelX - 4} ${heelY}`, legs, limbWidth) + at({ x: heelX, y: heelY, turn: -72 }, boot)
    );
  }
  return (
    outlinedLine(`M${stance} ${HIP_Y}L${x} ${-5 - lift}`, legs, limbWidth) + at({ x, y: -lift, turn: -lift * 2 }, boot)
  );
}

function drawBiped(figure: Biped, pose: BipedPose): Svg {
  const { rest, sleeve, glove = SKIN, limbWidth = 5.5, neck = [1, -48], shoulder = [9, -30], scale = 1 } = figure;
  const { hand = rest.hand, tilt = rest.tilt, offHand = rest.offHand, mood = 'calm', phase = 0 } = pose;
  const sway = wave(phase - 0.15);
  const fist = part(shaded(oval(0, 0, limbWidth * 0.5 + 1.6), glove));
  const arm = (side: number, [x, y]: Xy, colour: string): Svg =>
    outlinedLine(`M${shoulder[0] * side} ${shoulder[1]}L${x} ${y}`, colour, limbWidth);
  const held = pose.disarmed
    ? part(inkWidth(1.6, shaded(OPEN_HAND, glove)))
    : figure.weapon(pose) + (figure.guard ?? fist);
  const weapon = at({ x: hand[0], y: hand[1] + sway, turn: tilt + sway * 2 }, held);
  const offWeapon = pose.disarmed ? '' : (figure.offWeapon?.(pose) ?? '');
  const pauldron = (side: number): Svg =>
    figure.pauldron ? at({ x: shoulder[0] * side, y: shoulder[1], scale: -side }, part(figure.pauldron)) : '';
  const woundUp = hand[1] < -40 && hand[0] < 14;
  const upper = (...children: Svg[]): Svg => at({ y: HIP_Y, turn: pose.lean }, at({ y: -HIP_Y }, ...children));
  const body = posed(
    pose,
    upper(
      at({ y: -34, turn: pose.seated ? SEATED_CAPE_TURN : sway * 3 }, at({ y: 34 }, part(figure.back ?? ''))),
      figure.behind?.(pose) ?? '',
    ),
    leg(figure, pose, 1),
    leg(figure, pose, -1),
    upper(
      arm(1, hand, darker(sleeve, 0.12)),
      woundUp ? weapon : '',
      pauldron(1),
      part(figure.torso),
      at({ x: neck[0], y: neck[1] + sway * 0.8, turn: pose.nod }, part(figure.head(mood))),
      woundUp ? '' : weapon,
      arm(-1, offHand, sleeve),
      pauldron(-1),
      at(
        { x: offHand[0], y: offHand[1] + sway, turn: pose.offTilt },
        offWeapon,
        figure.shield ? part(figure.shield) : fist,
      ),
    ),
  );
  const scene = figure.prop ? figure.prop(pose) + at({ x: figure.standX }, body) : body;
  return at({ scale: pose.turned ? -scale : scale }, inkWidth(INK_WIDTH / Math.sqrt(scale), scene));
}

const FALL: BipedPose[] = [
  { x: -2, lean: -12, nod: -12, mood: 'hurt', stretch: 1.06, offHand: [-20, -36] },
  { x: 4, y: -9, topple: -28, mood: 'hurt', offHand: [-20, -40], tilt: 50, knee: 6 },
  { x: 16, y: -16, topple: -62, mood: 'out', offHand: [-16, -36], tilt: 40, knee: 8 },
  ...lieStill<BipedPose>({ x: 27, y: -15, topple: -82, mood: 'out', hand: [14, -20], tilt: 12, knee: 3 }),
];

export function walk(figure: Biped): BipedPose[] {
  const { hand, offHand } = figure.rest;
  return cycle((phase) => ({
    phase,
    step: phase,
    y: figure.legs ? -1.5 - wave(phase * 2 + 0.25) * 1.5 : wave(phase) * 2.5,
    lean: 5,
    nod: wave(phase * 2) * 2,
    hand: [hand[0] - wave(phase) * 2.5, hand[1]],
    offHand: [offHand[0] + wave(phase) * 4, offHand[1]],
  }));
}

export const BREATHE: BipedPose[] = cycle((phase) => ({ phase, stretch: 1 + wave(phase) * 0.02 }));

export function bipedSheet(figure: Biped, rows: BipedPose[][]): Sheet {
  return { cell: figure.cell ?? FIGURE_CELL, rows: rows.map((row) => row.map((pose) => drawBiped(figure, pose))) };
}

function sheet(figure: Biped, moreRows: BipedPose[][]): Sheet {
  return bipedSheet(figure, [BREATHE, figure.attack, FLINCH, FALL, ...moreRows]);
}

/** Rows: idle, attack, damage, death. */
export function defenderSheet(figure: Biped): Sheet {
  return sheet(figure, []);
}

/** A defender's rows, then walk and any special. */
export function walkerSheet(figure: Biped): Sheet {
  return sheet(figure, figure.special ? [walk(figure), figure.special] : [walk(figure)]);
}
