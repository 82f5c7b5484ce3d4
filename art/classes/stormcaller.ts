import { lighter, STEEL, WHITE, YELLOW } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { cloud } from '../draw/paths.ts';
import { at, flat, inkWidth, line, outlinedLine, part, shaded, type Svg } from '../draw/svg.ts';
import type { Biped, BipedPose } from '../rigs/biped.ts';
import { humanHead } from '../rigs/face.ts';
import { belt, robe, spellLight } from '../rigs/garments.ts';
import { heldOut, HURL } from '../rigs/moves.ts';
import { DEEP_ICE, PALE } from './frost-mage.ts';

const STORM = '#687089';
const THUNDER = '#454a63';
const COPPER = '#e08a48';

/** Strikes down from the origin. */
const BOLT = part(inkWidth(1.3, shaded('M-2 0h8L2 8h6L-5 24l3-12h-5Z', YELLOW)));

const ROD = part(
  outlinedLine('M0 20V-40', COPPER, 2.8),
  outlinedLine('M-6-22H6M-5-29H5', STEEL, 2.2, 1.4),
  at({ y: -34, turn: 180, scale: 1.25 }, BOLT),
);

const CLOUD = part(shaded(cloud(0, 0, 17, 8.5, 8), THUNDER));

function thundercloud({ phase = 0, charge = 0, mood }: BipedPose): Svg {
  if (mood === 'out') return '';
  const flash = at({ x: wave(phase) > 0 ? -9 : -4, y: 6, scale: 0.8 + charge * 0.3 }, BOLT);
  return at({ x: -24, y: -76 + wave(phase) * 2 }, flash, CLOUD);
}

function rod({ charge = 0, phase = 0 }: BipedPose): Svg {
  const arcs =
    charge > 0.4 ? at({ y: -46, turn: phase * 300 }, line('M8-4l6-6 1 6 8-5M-8 4l-6 6-1-6-8 5', WHITE, 2)) : '';
  return spellLight(-46, YELLOW, charge) + ROD + arcs;
}

export const stormcaller: Biped = {
  head: (mood) =>
    [
      shaded(cloud(-1, 12, 19, 6.5, 10), lighter(STORM, 0.5)),
      humanHead(mood, PALE),
      shaded('M-13 8l-12-6 6-4-9-8 10-1-4-12 11 5 2-14 8 11 9-11 1 13 10-5-3 11 4 9-9-3-4 3-5-4-8 5Z', DEEP_ICE),
      flat('M4-9l-3-7 4 1 2-11 2 13-4-1Z', YELLOW),
    ].join(''),
  torso: robe(STORM, YELLOW) + belt(THUNDER),
  back: shaded('M-7-40Q-26-38-40-20l11 1-8 12 13-4-2 9L6-8v-28Z', THUNDER) + line('M-22-30l-9 8 8 0-5 8', YELLOW, 2),
  behind: thundercloud,
  weapon: rod,
  sleeve: STORM,
  glove: PALE,
  legs: THUNDER,
  boots: THUNDER,
  rest: { hand: [27, -23], tilt: 8, offHand: [-16, -21] },
  attack: heldOut(HURL, 7),
  cell: { width: 216, height: 164, originY: 136 },
};
