import { BONE, CREAM, GOLD, LIFE } from '../draw/colour.ts';
import { oval } from '../draw/paths.ts';
import { at, inked, inkWidth, line, outlinedLine, part, shaded } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';
import { beard } from '../rigs/face.ts';
import { belt, tunic } from '../rigs/garments.ts';
import { THROW } from '../rigs/moves.ts';
import { feather, furPauldron, gem } from './gear.ts';
import { furCloak, hunterFace, huntingHorn, PELT, throwingAxe, WEATHERED } from './houndmaster.ts';

const BEARSKIN = '#5a3a30';
const MOSS = '#4f9a4a';

/** Grows up and to the left of the origin. */
const ANTLER = part(outlinedLine('M0 0Q-18-6-21-28M-7-3Q-3-12-5-19M-14-10q2-9 1-15M-15-11q-9 0-14-9', BONE, 3.6, 1.7));

const AXE = at({ scale: 1.3 }, throwingAxe('#9fe0c0', false));

export const beastlord: Biped = {
  head: (mood) =>
    [
      at({ x: 8, y: -17, scale: -0.92 }, ANTLER),
      hunterFace(mood),
      beard(mood, '#d8d2c8'),
      line('M-4 0l-1 5M15-1v5', MOSS, 2.2),
      shaded('M-19 6C-25-28 20-28 19-5l-6-2-4 2-5-3-5 3-6-1-3 11Z', BEARSKIN),
      at({ x: -7, y: -16 }, ANTLER),
      ...[-70, -110].map((turn) => feather({ x: -5, y: -13, turn, scale: 0.6 }, MOSS)),
      gem(6, -13, 3.2, LIFE),
    ].join(''),
  torso: at({ scale: 1.12, scaleY: 1 }, tunic(MOSS, CREAM), belt()),
  back: at({ scale: 1.2, scaleY: 1.05 }, furCloak(BEARSKIN)),
  pauldron: at(
    { scale: 1.2 },
    furPauldron(BEARSKIN),
    inkWidth(1, inked('M-13 2l0 7 3-6ZM-8 4l1 6 3-6ZM-3 3l2 6 2-7Z', BONE)),
  ),
  weapon: () => AXE,
  shield: at({ y: 2 }, huntingHorn(GOLD)) + shaded(oval(0, 2, 4.6), WEATHERED),
  sleeve: WEATHERED,
  glove: WEATHERED,
  legs: BEARSKIN,
  boots: PELT,
  limbWidth: 6.5,
  rest: { hand: [25, -21], tilt: 24, offHand: [-20, -14] },
  attack: THROW,
  cell: { width: 192, height: 156, originY: 124 },
};
