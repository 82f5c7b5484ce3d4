import { darker, GOLD, INK, SPARK, WHITE } from '../draw/colour.ts';
import { polar, times, wave } from '../draw/geometry.ts';
import { glow } from '../draw/motifs.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, inked, inkWidth, line, outlinedLine, part, shaded, type Svg } from '../draw/svg.ts';
import type { BipedPose } from '../rigs/biped.ts';
import { spellLight } from '../rigs/garments.ts';
import { dissolve, shoulderPiece, type Monster } from '../rigs/monster.ts';
import { CHOP, HURL } from '../rigs/moves.ts';

const ROBE = '#33407f';
const MANTLE = '#5c2f7c';
const SKULL = '#e4eef2';
const ICE = '#9fe6ff';

const SHARD = part(inkWidth(1.1, shaded('M0-8l3.5 8L0 7l-3.5-7Z', ICE)), line('M0-5v8', WHITE, 0.8));

const STAFF = part(
  outlinedLine('M0 28V-28', darker(ROBE, 0.4), 2.4, 1.4),
  outlinedLine('M-7-41Q-11-29 0-27Q11-29 7-41', GOLD, 2, 1.3),
  at({ y: -40, scale: 1.3 }, SHARD),
);

const PAULDRON = inkWidth(1.2, shaded('M-7-1l-8-10 11 5-1-11 7 12Z', ICE)) + shaded('M-10 5Q-9-8 7-5l1 7Z', GOLD);

function shardRing(radius: number, turns: number, opacity = 1): Svg {
  const shards = times(8, (index) => at({ turn: index * 45 }, at({ y: -radius, scale: 1.3 }, SHARD)));
  return at({ y: -48, turn: turns * 360, opacity }, ...shards);
}

/** Rises with its arms spread, as ice closes in and `charge` runs from 0 to 1. */
function gather(charge: number): BipedPose {
  const [x, y] = polar(0.42 + charge * 0.2, 20);
  return {
    charge,
    phase: charge,
    y: -charge * 9,
    nod: -charge * 12,
    mood: 'fierce',
    hand: [27, -32 - charge * 18],
    tilt: 4,
    offHand: [x - 13, y - 39],
    overlay: shardRing(54 - charge * 12, charge * 0.15, charge + 0.3),
  };
}

export const lich: Monster = {
  head: (mood) =>
    at(
      { scale: 0.76 },
      shaded(`M-5 7h19l-2 ${mood === 'calm' ? 10 : 15}q-8 3-15-1Z`, SKULL),
      mood === 'calm' ? '' : flat('M-2 11h14l-1 6H-1Z', INK),
      shaded('M-14-3C-14-21 18-21 18-3q1 8-4 9v5H-4V7Q-15 7-14-3Z', SKULL),
      line('M0 8v6M5 8v6M10 8v6', INK, 1.2),
      flat('M-8-6L4-2Q3 5-3 4T-8-6ZM17-6L7-2Q8 5 13 4T17-6ZM5.5 2l2 5h-4Z', INK),
      mood === 'out' || mood === 'hurt'
        ? ''
        : glow(5, 0, 15, SPARK, 0.5) + flat(oval(-1.5, 0, 2.4) + oval(12, 0, 2.1), '#5ff0ff'),
      shaded('M-14-10l-6-19 10 9 1-15 7 12 5-19 4 19 8-12v15l9-9-7 19Z', ICE),
      outlinedLine('M-14-9q16-5 31 0', GOLD, 3.4, 1.5),
    ),
  torso: [
    shaded('M-8-42L-24-66l16 6h20l14-7-12 25Z', darker(MANTLE, 0.1)),
    at({ x: 14, y: -43, scale: -0.9 }, PAULDRON),
    shaded('M-12-46h25q0 22 7 39l-7-4-3 9-6-7-6 9-4-9-8 6v-7l-7 3Q-12-26-12-46Z', ROBE),
    inkWidth(1.1, inked('M-5-45h15L8-27H-2Z', '#171230'), shaded('M-2-25H8l2 14-7 5-7-5Z', MANTLE)),
    glow(3, -35, 10, SPARK),
    line('M3-44v15M-3-40q6 3 12 0M-2-36q5 3 10 0M-1-32q4 2 8 0', SKULL, 1.5),
    outlinedLine('M-12-26q14 3 26 0', GOLD, 2, 1.1),
    at({ x: 3, y: -24, scale: 0.7 }, SHARD),
    line('M-9-20l-4 8M12-20l2 7', SPARK, 1, 0.7),
  ].join(''),
  back: shaded('M-10-48Q-30-38-38-4l9-6 1 9 8-7 5 6 14-20Z', MANTLE),
  behind: ({ phase = 0, charge = 0 }) =>
    (charge ? glow(0, -44, 34 + charge * 26, SPARK, charge) : '') +
    glow(0, -8, 22, SPARK, 0.6) +
    at({ x: -37, y: -42 + wave(phase) * 3, turn: -12 }, SHARD),
  weapon: ({ charge }) => spellLight(-40, SPARK, charge) + STAFF,
  offWeapon: shoulderPiece([-12, -43], [-23, -28], PAULDRON),
  sleeve: ROBE,
  glove: SKULL,
  limbWidth: 5,
  neck: [2, -55],
  shoulder: [12, -41],
  scale: 1.7,
  cell: { width: 320, height: 272, originY: 224 },
  rest: { hand: [27, -31], tilt: 5, offHand: [-23, -28] },
  attack: CHOP,
  // Six frames wind up, and the seventh lets go.
  special: [
    ...[0.1, 0.3, 0.5, 0.7, 0.85, 1].map(gather),
    {
      mood: 'fierce',
      charge: 1,
      stretch: 0.92,
      lean: 9,
      hand: [28, -32],
      tilt: 18,
      offHand: [-30, -32],
      overlay: shardRing(58, 0.16),
    },
    { charge: 0.3, lean: 3, tilt: 10, overlay: shardRing(62, 0.17, 0.4) },
  ],
  shot: HURL.map((pose) => ({ ...pose, hand: pose.hand && [pose.hand[0] + 5, pose.hand[1] - 6] })),
  death: dissolve((age) => shardRing(14 + age * 46, age * 0.1, 1.3 - age)),
};
