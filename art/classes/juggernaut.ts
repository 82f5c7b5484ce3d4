import { GOLD, IRON, STEEL, WHITE } from '../draw/colour.ts';
import { puff } from '../draw/motifs.ts';
import { star } from '../draw/paths.ts';
import { at, flat, inkWidth, line, part, shaded } from '../draw/svg.ts';
import type { Biped, BipedPose } from '../rigs/biped.ts';
import { belt, cape, tunic } from '../rigs/garments.ts';
import { heldOut } from '../rigs/moves.ts';
import { pauldron, plume } from './gear.ts';
import { ROYAL, visorEyes } from './knight.ts';

const BLACK = '#444059';

const TOWER_SHIELD = part(
  shaded('M12-20l12 4-12 5ZM12-2l14 4-14 5ZM12 14l12 4-12 4Z', STEEL),
  shaded('M-13-27L1-33l14 6V22L1 26l-14-4Z', IRON),
  inkWidth(1, shaded('M-9.5-24.5L1-29l10.5 4.5V19.5L1 22.5-9.5 19.5Z', BLACK)),
  flat('M-3-26l4-2 4 2V21l-4 1-4-1Z', ROYAL),
  inkWidth(1.2, shaded(star(1, -3, 4, 12, 4.5), GOLD)),
);

const SHOVING: BipedPose = { mood: 'fierce', hand: [29, -29], tilt: -14, lean: 16, lunge: 7, offHand: [4, -24] };

export const juggernaut: Biped = {
  head: (mood) =>
    [
      plume({ y: -15, scale: 0.85 }, ROYAL),
      shaded('M-15 12V-12Q1-20 17-12l2 14-2 11Q0 18-15 12Z', BLACK),
      shaded('M-12-12l-1-9 7 6ZM-2-16l4-9 4 9ZM10-15l7-6-1 9Z', STEEL),
      line('M-13-8q15 2 29 0', IRON, 2.4),
      flat('M-6-3H18v6H-6Z', '#15101c'),
      visorEyes(mood, '#e08aff'),
      line('M2 7v5M7 7v6M12 7v5', IRON, 1.5),
    ].join(''),
  torso: at({ scale: 1.4, scaleY: 1.05 }, tunic(BLACK, IRON), flat('M-3-34h9l2 23q-6 2-12 1Z', ROYAL), belt(BLACK)),
  back: at({ x: -2 }, cape(ROYAL)),
  pauldron: at(
    { y: -2, scale: 1.3 },
    inkWidth(1.6, shaded('M-10-3l-10-7 6 13ZM-3-6l-7-11v13Z', STEEL), pauldron(BLACK, IRON)),
  ),
  weapon: () => '',
  // The shield is in the leading hand, and hides it.
  guard: TOWER_SHIELD,
  sleeve: BLACK,
  glove: IRON,
  legs: BLACK,
  boots: IRON,
  limbWidth: 8.5,
  neck: [0, -49],
  shoulder: [14, -31],
  scale: 1.04,
  rest: { hand: [31, -27], tilt: 0, offHand: [-22, -17] },
  attack: heldOut(
    [
      { hand: [23, -28], lean: -2, stretch: 0.97 },
      { hand: [20, -29], tilt: 4, lean: -7, x: -4, mood: 'fierce' },
      { hand: [18, -29], tilt: 8, lean: -10, x: -8, stretch: 0.92, knee: 4, mood: 'fierce' },
      { ...SHOVING, lean: 10, tilt: -9, x: 2, lunge: 4 },
      {
        ...SHOVING,
        x: 13,
        stretch: 0.95,
        overlay: flat('M68-64Q98-30 70 4Q84-30 68-64Z', WHITE, 0.9) + puff(-14, -4, 7),
      },
      { ...SHOVING, x: 14, overlay: flat('M76-54Q96-30 78-4Q86-30 76-54Z', WHITE, 0.5) + puff(-20, -7, 6, 0.6) },
      { hand: [26, -28], tilt: -7, lean: 8, x: 8, lunge: 4 },
      { lean: 2, x: 3, lunge: 1 },
    ],
    6,
  ),
  cell: { width: 208, height: 136, originY: 108 },
};
