import { WHITE } from '../draw/colour.ts';
import { sparkle } from '../draw/motifs.ts';
import { flat } from '../draw/svg.ts';
import type { BipedPose } from './biped.ts';

// Every attack has eight frames and hits on the fifth, to match the pack's data.

export const CHOP: BipedPose[] = [
  { hand: [17, -32], tilt: 5, lean: -3, stretch: 0.97 },
  { hand: [13, -56], tilt: -14, lean: -9, x: -2, mood: 'fierce' },
  { hand: [5, -66], tilt: -42, lean: -14, x: -3, stretch: 1.05, mood: 'fierce', knee: 3 },
  {
    hand: [19, -47],
    tilt: 22,
    lean: 2,
    x: 2,
    y: -3,
    stretch: 1.04,
    mood: 'fierce',
    lunge: 2,
    overlay: flat('M-20-84Q20-108 48-76Q20-92-20-84Z', WHITE, 0.7),
  },
  {
    hand: [22, -29],
    tilt: 80,
    lean: 15,
    x: 6,
    stretch: 0.93,
    mood: 'fierce',
    lunge: 5,
    overlay: flat('M14-92C56-88 80-54 70-18C66-46 50-76 14-92Z', WHITE, 0.9),
  },
  {
    hand: [20, -25],
    tilt: 92,
    lean: 17,
    x: 6,
    stretch: 0.95,
    mood: 'fierce',
    lunge: 5,
    overlay: flat('M60-66Q78-42 70-14Q70-42 60-66Z', WHITE, 0.5),
  },
  { hand: [20, -23], tilt: 74, lean: 9, x: 4, lunge: 3 },
  { hand: [19, -24], tilt: 45, lean: 3, x: 1, lunge: 1 },
];

export const THRUST: BipedPose[] = [
  { hand: [14, -25], tilt: 45, lean: -2 },
  { hand: [4, -24], tilt: 88, lean: -8, x: -3, mood: 'fierce', offHand: [-16, -24] },
  { hand: [-2, -24], tilt: 99, lean: -13, x: -6, stretch: 0.94, mood: 'fierce', offHand: [-19, -25] },
  { hand: [12, -25], tilt: 88, lean: 2, x: 1, mood: 'fierce', lunge: 3, offHand: [-6, -24] },
  {
    hand: [22, -29],
    tilt: 76,
    lean: 14,
    x: 10,
    stretch: 0.94,
    mood: 'fierce',
    lunge: 7,
    offHand: [4, -25],
    overlay: flat('M44-40l46 6-46-3ZM48-10l42-6-42 3Z', WHITE, 0.9) + sparkle(95, -24, 8),
  },
  { hand: [22, -29], tilt: 77, lean: 15, x: 11, stretch: 0.96, mood: 'fierce', lunge: 7, offHand: [4, -25] },
  { hand: [18, -25], tilt: 66, lean: 7, x: 5, lunge: 3, offHand: [-6, -22] },
  { hand: [18, -24], tilt: 32, lean: 2, x: 1 },
];

/** Gathers a spell overhead and flings it forward. */
export const HURL: BipedPose[] = [
  { hand: [19, -27], tilt: 2, charge: 0.2, stretch: 0.96, phase: 0.1 },
  { hand: [19, -36], tilt: -4, charge: 0.5, lean: -6, offHand: [-19, -28], phase: 0.3 },
  {
    hand: [20, -41],
    tilt: -6,
    charge: 0.8,
    lean: -11,
    x: -2,
    stretch: 1.04,
    mood: 'fierce',
    offHand: [-22, -34],
    phase: 0.5,
  },
  { hand: [21, -40], tilt: 8, charge: 1, lean: -6, mood: 'fierce', offHand: [-22, -36], phase: 0.7 },
  {
    hand: [19, -27],
    tilt: 42,
    charge: 0.9,
    lean: 13,
    x: 3,
    stretch: 0.94,
    mood: 'fierce',
    lunge: 3,
    offHand: [-19, -24],
  },
  { hand: [19, -26], tilt: 48, charge: 0.2, lean: 15, x: 4, mood: 'fierce', lunge: 3, offHand: [-18, -22] },
  { hand: [19, -25], tilt: 32, lean: 7, x: 2, lunge: 1, phase: 0.3 },
  { hand: [20, -24], tilt: 16, lean: 2, phase: 0.7 },
];

/** Crouches, then springs up with the staff held high. */
export const INVOKE: BipedPose[] = [
  { hand: [19, -22], charge: 0.1, stretch: 0.95, nod: 5 },
  { hand: [18, -20], charge: 0.3, stretch: 0.89, nod: 9, lean: 5, offHand: [-4, -22] },
  { hand: [21, -30], charge: 0.5, y: -2, offHand: [-17, -26] },
  { hand: [23, -38], charge: 0.8, y: -5, stretch: 1.05, nod: -6, lean: -3, offHand: [-22, -34] },
  { hand: [24, -40], charge: 1, y: -6, stretch: 1.05, nod: -9, lean: -4, offHand: [-23, -38] },
  { hand: [24, -39], charge: 0.8, y: -5, nod: -7, lean: -3, offHand: [-23, -36] },
  { hand: [22, -31], charge: 0.4, y: -1, offHand: [-19, -28] },
  { hand: [20, -23], charge: 0.1, stretch: 0.96 },
];

/** An overarm throw. The hand is empty from the release until it has fetched another. */
export const THROW: BipedPose[] = [
  { hand: [21, -36], tilt: 0, lean: -3, stretch: 0.97, phase: 0.1 },
  { hand: [-6, -64], tilt: -30, lean: -8, x: -2, mood: 'fierce', phase: 0.3 },
  { hand: [-19, -58], tilt: -52, lean: -14, x: -3, stretch: 1.04, knee: 5, mood: 'fierce', phase: 0.5 },
  {
    hand: [20, -56],
    tilt: 20,
    lean: 2,
    x: 1,
    lunge: 2,
    mood: 'fierce',
    phase: 0.7,
    overlay: flat('M-34-78Q-8-102 20-86Q-8-92-34-78Z', WHITE, 0.7),
  },
  {
    hand: [28, -38],
    tilt: 60,
    lean: 14,
    x: 4,
    stretch: 0.94,
    lunge: 5,
    disarmed: true,
    mood: 'fierce',
    overlay: flat('M16-86Q52-78 56-44Q44-72 16-86Z', WHITE, 0.9),
  },
  { hand: [25, -27], tilt: 95, lean: 17, x: 5, lunge: 5, disarmed: true, mood: 'fierce' },
  { hand: [17, -20], tilt: 120, lean: 8, x: 3, lunge: 3, disarmed: true },
  { hand: [21, -22], tilt: 30, lean: 2, x: 1, lunge: 1, phase: 0.8 },
];

/** The same move with the weapon further out, so that a large one doesn't hide the face. */
export function heldOut(move: BipedPose[], by: number): BipedPose[] {
  return move.map(({ hand, ...pose }) => (hand ? { ...pose, hand: [hand[0] + by, hand[1]] } : pose));
}
