import { BONE, GOLD, INK, IRON, LEATHER, RED, STEEL, WHITE } from '../draw/colour.ts';
import { puff } from '../draw/motifs.ts';
import { box, oval } from '../draw/paths.ts';
import { flat, inked, inkWidth, line, outlinedLine, part, shaded } from '../draw/svg.ts';
import type { Biped, BipedPose } from '../rigs/biped.ts';
import { beard, humanHead } from '../rigs/face.ts';
import { belt, tunic } from '../rigs/garments.ts';
import { BLADE, gem, pauldron } from './gear.ts';
import { GINGER } from './warrior.ts';

const NIGHT = '#2c3a66';
const BLACK_IRON = '#4d5670';

const GREATSWORD = part(
  outlinedLine('M0 10V-6', LEATHER, 3.6),
  shaded('M-8-8V-40l3-2-3-3V-58L3-70L9-58V-8Z', BLADE),
  flat('M-7-9V-39l4-3-4-3V-57L1-66V-9Z', BLACK_IRON),
  line('M-3-16v-6M-3-27v-6M-3-50v-5', RED, 2.2),
  shaded(box(-14, -11, 29, 6, 2), BLACK_IRON),
  gem(0, 11, 3.2, RED),
);

const HEAVING: BipedPose = { mood: 'fierce', offHand: [4, -27] };
const STRUCK: BipedPose = { ...HEAVING, hand: [20, -27], tilt: 80, lean: 17, x: 5, lunge: 7, offHand: [11, -26] };

export const slayer: Biped = {
  head: (mood) =>
    [
      humanHead(mood),
      line('M-1-3l4 11', RED, 1.4),
      beard(mood, GINGER),
      inkWidth(1.5, shaded('M3 20h8l-1 9-3 3-3-3Z', GINGER), shaded(box(2, 20, 10, 4, 1), GOLD)),
      // A dragon's skull, worn as a helm.
      shaded('M2-21Q0-33-10-39Q10-38 11-19Z', BLACK_IRON),
      inkWidth(1.2, inked('M6-7l2 5 3-5ZM14-7l3 6 2-6ZM21-7l3 7 2-7Z', WHITE)),
      shaded('M-18 3C-24-27 6-28 14-17l11 2q5 3 3 9Q8-5-6-7l-4 11Z', BONE),
      flat('M-2-19l11 4q-2 5-7 4t-4-8Z' + oval(23, -11.5, 1.6, 1.2), INK),
      shaded('M-8-19Q-22-21-30-35Q-33-12-14-9Z', BLACK_IRON),
    ].join(''),
  torso: tunic(BLACK_IRON, RED) + belt(),
  back: shaded('M-7-40Q-30-36-37-5l8-5 2 7 6-7 4 6 21-4v-28Z', NIGHT),
  pauldron: shaded('M-7-5l-11-9 4 14Z', BONE) + pauldron(BLACK_IRON, STEEL),
  weapon: () => GREATSWORD,
  sleeve: NIGHT,
  glove: IRON,
  legs: NIGHT,
  boots: BLACK_IRON,
  limbWidth: 6.5,
  rest: { hand: [25, -20], tilt: 20, offHand: [-15, -19] },
  attack: [
    { hand: [21, -26], tilt: 8, stretch: 0.93, offHand: [8, -20] },
    { ...HEAVING, hand: [10, -48], tilt: -40, lean: -8, x: -2 },
    { ...HEAVING, hand: [2, -56], tilt: -72, lean: -14, x: -3, knee: 5, stretch: 1.04 },
    {
      ...HEAVING,
      hand: [20, -43],
      tilt: 24,
      y: -4,
      x: 2,
      overlay: flat('M-50-94Q-4-130 40-108Q-4-116-50-94Z', WHITE, 0.7),
    },
    {
      ...STRUCK,
      stretch: 0.88,
      overlay: flat('M24-112C78-104 106-62 100-22C88-58 68-92 24-112Z', WHITE, 0.9) + puff(92, -4, 10),
    },
    { ...STRUCK, stretch: 0.92, overlay: puff(98, -9, 9, 0.7) + puff(70, -5, 7, 0.7) },
    { hand: [22, -24], tilt: 70, lean: 8, x: 3, lunge: 4, offHand: [10, -22] },
    { tilt: 42, lean: 2, lunge: 1, offHand: [-4, -20] },
  ],
  cell: { width: 248, height: 160, originY: 132 },
};
