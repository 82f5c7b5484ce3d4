import { darker, GOLD, INK, IRON, LEATHER, ORANGE, RED, WOOD, YELLOW } from '../draw/colour.ts';
import { puff } from '../draw/motifs.ts';
import { oval, star } from '../draw/paths.ts';
import { at, flat, inkWidth, line, outlinedLine, part, shaded, type Svg } from '../draw/svg.ts';
import type { Biped, BipedPose } from '../rigs/biped.ts';
import { DWARF, dwarfCoat, dwarfFace, fuseSpark, GUNMETAL, MAROON } from './bombardier.ts';
import { feather, gem } from './gear.ts';

const NAVY = '#34508f';
const BRONZE = '#dc9a3a';

/** Points up from its pivot. */
const BARREL = part(
  shaded('M-12-24V0a12 11 0 0 0 24 0V-24Z', BRONZE),
  line('M-11-9q11 4 22 0', darker(BRONZE, 0.45), 2.4),
  shaded('M-15-29h30v6q-15 6-30 0Z', BRONZE),
  shaded(oval(0, -29, 15, 5.5), GOLD),
  flat(oval(0, -29, 10.5, 3.2), INK),
);

const CARRIAGE = part(
  shaded('M-19 0v-7l11-11H7L19-7v7Z', LEATHER),
  ...[-11, 11].map((x) => shaded(oval(x, -4, 6), GUNMETAL) + flat(oval(x, -4, 2), GOLD)),
  gem(0, -14, 3, IRON),
);

const LINSTOCK = part(outlinedLine('M0 5V-13', WOOD, 2.4, 1.5));
const BLAST = part(inkWidth(1.3, shaded(star(0, 0, 8, 19, 9), ORANGE)), flat(star(0, 0, 8, 12, 6), YELLOW));

/** The piece recoils with `charge`, and fades with its crewman. */
function piece({ charge = 0, opacity }: BipedPose): Svg {
  const barrel = at({ y: -16, turn: 26, scale: 1 + charge * 0.14, scaleY: 1 - charge * 0.22 }, BARREL);
  return at({ x: 22, y: 1, opacity }, barrel, CARRIAGE);
}

/** He stands back, to leave the middle of the spot to the mortar. */
const CREW_X = -15;
const DUCKING: BipedPose = { hand: [19, -42], tilt: -10, offHand: [-12, -39], lean: -10, stretch: 0.88, mood: 'hurt' };

export const mortar: Biped = {
  head: (mood) =>
    [
      dwarfFace(mood, GOLD),
      feather({ x: 9, y: -26, turn: 6, scale: 0.75 }, RED),
      shaded('M-16-6l-2-22q17-5 35 0L16-6Z', NAVY),
      line('M-16-25q16-4 32 0', GOLD, 2.2),
      shaded('M-17-9q17-3 33-1l8 6q-20-2-41 1Z', GUNMETAL),
      gem(6, -17, 4, GOLD),
      shaded(oval(-13, 2, 5.5, 6.5), MAROON),
    ].join(''),
  torso: dwarfCoat(NAVY, GOLD),
  pauldron: inkWidth(1.5, shaded('M2-3q-7-5-13 0v7l3-2 2 2 3-2 2 1Z', GOLD)),
  weapon: ({ phase }) => LINSTOCK + fuseSpark(0, -15, phase),
  prop: piece,
  standX: CREW_X,
  ...DWARF,
  sleeve: NAVY,
  rest: { hand: [22, -31], tilt: 4, offHand: [-19, -17] },
  attack: [
    { hand: [22, -29], tilt: 40, lean: 4, phase: 0.1 },
    { hand: [20, -26], tilt: 84, lean: 10, nod: 6, mood: 'fierce', phase: 0.3 },
    { hand: [20, -25], tilt: 92, lean: 11, nod: 6, mood: 'fierce', phase: 0.6 },
    { ...DUCKING, stretch: 0.94, charge: 1 },
    { ...DUCKING, x: -3, charge: -0.7, overlay: at({ x: 59, y: -58 }, BLAST) },
    { ...DUCKING, x: -3, charge: 0.6, overlay: puff(58, -56, 14) + puff(46, -62, 8) },
    { x: -2, lean: -4, charge: 0.2, nod: -8, overlay: puff(61, -66, 13, 0.7) + puff(47, -72, 7, 0.6) },
    { nod: -5, overlay: puff(63, -76, 10, 0.35) },
  ],
  cell: { width: 168, height: 120, originY: 108 },
};
