import { darker, SPARK, WHITE } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { glow } from '../draw/motifs.ts';
import { at, inkWidth, line, part, shaded, type Svg } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';
import { shoulderPiece } from '../rigs/monster.ts';
import { CHOP } from '../rigs/moves.ts';

const STONE = '#6a6490';
const RUNE = '#3fe6ff';

function rune(path: string, width = 2.6): Svg {
  return line(path, RUNE, width + 3, 0.35) + line(path, RUNE, width) + line(path, WHITE, width * 0.35);
}

const FIST = part(shaded('M-9-7L2-10l8 5 1 11-7 5-11-2-4-7Z', STONE), rune('M-4 3l4-7 4 7Z', 1.7));
const SHARD = part(inkWidth(1.4, shaded('M0-7l4 7-4 7-4-7Z', SPARK)));
const BOULDER =
  shaded('M-12 2l2-11 10-5 10 6 1 11-10 6Z', darker(STONE, 0.06)) + rune('M-1-8l5 5-5 6-5-6ZM-1-3v.5', 1.7);

export const runeGolem: Biped = {
  head: (mood) =>
    shaded('M-9 7l-1-13 6-5 14 1 3 6-1 12Z', STONE) +
    line('M-7-4l11 2 8-2', darker(STONE, 0.7), 2) +
    (mood === 'out' ? '' : rune(mood === 'hurt' ? 'M-3 2l4-1M7 1l3 1' : 'M-3 0l4 1M7 1l3-1', 2.4)),
  torso: [
    shaded('M13-50l11-4 8 8-2 11-14 1Z', darker(STONE, 0.14)),
    shaded('M-12-22h25l2 10-14 3-15-3Z', darker(STONE, 0.14)),
    shaded('M-20-47l12-8 19 1 12 9-2 16-8 11-23 1-9-13Z', STONE),
    line('M-12-22l4-5-2-4M21-40l-5 2 1 5', darker(STONE, 0.6), 1.2),
    glow(4, -33, 16, RUNE, 0.55),
    rune('M4-33h4l-4 5-6-5 6-7 10 7-10 11-12-11 8-10', 2.2),
  ].join(''),
  behind: ({ phase = 0 }) =>
    at({ x: -14, y: -66 + wave(phase) * 2, turn: -16 }, SHARD) +
    at({ x: 25, y: -63 - wave(phase) * 2, turn: 18 }, SHARD),
  weapon: () => at({ y: -10, turn: 180 }, FIST),
  offWeapon: shoulderPiece([-21, -45], [-26, -18], BOULDER),
  shield: FIST,
  sleeve: darker(STONE, 0.14),
  glove: STONE,
  legs: darker(STONE, 0.14),
  boots: STONE,
  limbWidth: 9,
  neck: [5, -55],
  shoulder: [21, -42],
  scale: 1.25,
  cell: { width: 224, height: 184, originY: 148 },
  rest: { hand: [28, -30], tilt: 165, offHand: [-26, -18] },
  attack: CHOP.map((pose) => ({
    ...pose,
    hand: pose.hand && [pose.hand[0] + 11, pose.hand[1] - 4],
    tilt: (pose.tilt ?? 0) + 30,
  })),
};
