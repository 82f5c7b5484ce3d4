import { CREAM, darker, GOLD, ORANGE, RED, YELLOW } from '../draw/colour.ts';
import { flame } from '../draw/motifs.ts';
import { oval } from '../draw/paths.ts';
import { flat, shaded, inkWidth, line, part, outlinedLine } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';
import { humanHead } from '../rigs/face.ts';
import { belt, cape, robe, spellLight } from '../rigs/garments.ts';
import { HURL } from '../rigs/moves.ts';

const STAFF = part(outlinedLine('M0 20V-20', '#5b3a34', 3), shaded('M-8-26q8 3 16 0q-1 8-8 8t-8-8Z', GOLD));

export const fireMage: Biped = {
  head: (mood) =>
    [
      shaded('M-8 16L-24 9-25-4-12 4Z', GOLD),
      humanHead(mood),
      shaded(
        'M-14 7Q-25-4-24-19q3 4 6 4Q-20-26-13-32q0 7 5 8Q-7-33 2-38q-1 9 6 13q3-2 3-6Q23-19 18-4Q12-9 7-6Q0-10-8-5q-1 8-6 12Z',
        ORANGE,
      ),
      flat('M-13-8Q-17-14-14-21q3 4 8 3Q-5-24-1-28q1 8 8 10l4-3q5 6 3 12Q0-14-13-8Z', YELLOW),
      line('M-9-6q13-4 26 0', darker(RED), 3),
      inkWidth(1.2, shaded(oval(6, -7.5, 2.8), CREAM)),
    ].join(''),
  torso: robe(RED, GOLD) + belt('#5b3a34'),
  back: cape(darker(RED, 0.4)),
  weapon: ({ charge = 0, phase }) =>
    spellLight(-32, ORANGE, charge * 0.4) + flame(0, -23, 19 + charge * 14, phase) + STAFF,
  sleeve: RED,
  legs: '#5b3a34',
  rest: { hand: [23, -23], tilt: 10, offHand: [-16, -21] },
  attack: HURL,
};
