import { ORANGE, YELLOW } from '../draw/colour.ts';
import { flame, glow } from '../draw/motifs.ts';
import { at, flat, outlined, shaded } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';
import { kindEyes, mouth } from '../rigs/face.ts';

const EMBER = '#a82c18';

export const fireSpirit: Biped = {
  head: (mood) =>
    [
      outlined(
        EMBER,
        1.8,
        shaded('M1 15C-16 15-21 0-17-13q2 4 5 4Q-14-22-2-30q-1 9 6 13q4-2 5-7C24-10 21 15 1 15Z', ORANGE),
      ),
      flat('M3 13C-10 13-13 2-9-6l4 2Q-5-12-1-16q2 8 10 8l3-3C18 0 16 13 3 13Z', YELLOW),
      at({ x: 5, y: 1 }, kindEyes(mood)),
      at({ x: 5.5, y: 7.5 }, mouth(mood)),
    ].join(''),
  torso:
    outlined(EMBER, 1.8, shaded('M-11-32h22Q14-14 3-8Q-4-3-14-4q8-4 6-9Q-14-20-11-32Z', ORANGE)) +
    flat('M-5-28H7Q8-16-2-11Q1-17-5-22Z', YELLOW),
  behind: ({ phase = 0 }) => glow(0, -34, 34, ORANGE, 0.7) + flame(-8, -48, 28, phase) + flame(8, -50, 22, phase + 0.4),
  weapon: ({ phase, charge = 0 }) => flame(0, 4, 20 + charge * 12, phase),
  offWeapon: ({ phase = 0 }) => flame(0, 4, 18, phase + 0.5),
  sleeve: ORANGE,
  glove: YELLOW,
  limbWidth: 4.5,
  neck: [1, -41],
  shoulder: [8, -25],
  rest: { hand: [23, -21], tilt: 8, offHand: [-21, -19] },
  // A blazing punch.
  attack: [
    { hand: [19, -22], charge: 0.2, stretch: 0.96, phase: 0.1 },
    { hand: [12, -20], charge: 0.5, lean: -8, x: -3, mood: 'fierce', phase: 0.3 },
    { hand: [8, -19], charge: 0.7, lean: -13, x: -6, stretch: 0.92, mood: 'fierce', phase: 0.5 },
    { hand: [23, -27], tilt: 50, charge: 0.8, lean: 4, x: 2, mood: 'fierce', phase: 0.7 },
    {
      hand: [29, -32],
      tilt: 76,
      charge: 1,
      lean: 14,
      x: 8,
      mood: 'fierce',
      overlay: flat('M60-54Q90-26 62-2Q78-26 60-54Z', YELLOW, 0.9),
    },
    { hand: [28, -30], tilt: 70, charge: 0.5, lean: 14, x: 9, mood: 'fierce', phase: 0.2 },
    { tilt: 40, lean: 7, x: 5, phase: 0.5 },
    { tilt: 18, lean: 2, x: 1, phase: 0.8 },
  ],
};
