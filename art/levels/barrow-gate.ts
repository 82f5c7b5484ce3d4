import type { LevelPlan } from '../maps/plan.ts';
import { BARROWS } from '../terrain/themes.ts';

/** The best ground is in the east, and the barrow's road comes out behind it. */
// prettier-ignore
export const barrowGate: LevelPlan = {
  name: 'barrow_gate',
  theme: BARROWS,
  land: [
    '^^^^^^^#.........#^^^^^^TTT',
    'TTTT..............###...TTT',
    'TT.......................TT',
    'T.........................T',
    'T.........................T',
    'T.........................T',
    'T.........................T',
    'T..........................',
    'T..........................',
    'T..........................',
    'T..........................',
    'TT.........................',
    'TTT..............~~~.....TT',
    'TTTTTTTTTTTTTTT~~~~~~TTTTTT',
  ],
  routes: [
    [[27, 10], [21, 10, 2], [21, 3, 2], [16, 3, 2], [16, 10, 2], [3, 10, 2], [3, 5]],
    [[12, -1], [12, 4, 2], [7, 4, 2], [7, 10], [3, 10, 2], [3, 5]],
  ],
  opensAtWave: { 1: 5 },
  melee: [[21, 7.3], [20.4, 3.6], [16.6, 3.6], [16, 7], [12.5, 10], [9.5, 4], [7, 7.2], [5.4, 10], [3, 7.6]],
  ranged: [
    [22.7, 8.2], [22.6, 5.6], [19.3, 5.4], [17.7, 5.4], [19.4, 7.6], [17.6, 7.6], [18.5, 9.6], [14.4, 5.9],
    [14.1, 8.2], [10.2, 2.5], [8.8, 5.9], [8.7, 8.4], [5.2, 8.1], [6.4, 11.6],
  ],
  landmarks: [
    ['barrow', 14.7, 1.9, 0.9], ['barrow', 9.2, 1.7, 0.85], ['barrow', 24.3, 3.7, 0.9], ['barrow', 22, 12.6, 0.75],
    ['stoneCircle', 11.7, 8.5], ['menhir', 13.3, 3.3], ['graves', 10.2, 11.9],
    ['tomb', 12.2, 11.9], ['graves', 24.4, 6.9], ['menhir', 25.2, 9], ['thorn', 19.9, 11.2],
  ],
  floors: [],
  woods: ['yew', 'yew', 'copperBeech', 'darkCypress', 'thorn'],
  strays: ['graves', 'menhir', 'thorn', 'graves'],
  details: ['moorGrass', 'moorGrass', 'moorGrass', 'moorGrass', 'ling', 'gorse', 'bones', 'scree'],
  light: ['mist', 'moor', 'mist'],
};
