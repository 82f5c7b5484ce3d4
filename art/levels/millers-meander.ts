import type { LevelPlan } from '../maps/plan.ts';
import { AUTUMN } from '../terrain/themes.ts';

// prettier-ignore
export const millersMeander: LevelPlan = {
  name: 'millers_meander',
  theme: AUTUMN,
  land: [
    'TTTTTTTTTTTTTTTTTT~~~~~~~',
    'TTTTTTTTTTTTTTTTTT..~~~~~',
    '........TT.......TT....~~',
    '.........................',
    '........................T',
    '.......................TT',
    'T......................TT',
    'T......................TT',
    '.......................TT',
    '.......................TT',
    '.......................TT',
    'T......................TT',
    'TT....................TTT',
    'TTTTTTT............TTTTTT',
    'TTTTTTTTTTTTTTTTTTTTTTTTT',
  ],
  routes: [
    [
      [-1, 3], [7, 3, 2], [7, 7, 2], [2, 7, 2], [2, 11, 2], [11, 11, 2], [11, 3, 2], [16, 3, 2], [16, 11, 2],
      [21, 11, 2], [21, 6],
    ],
  ],
  melee: [[7, 5], [4, 7], [5.5, 11], [11, 8.3], [13.5, 3], [16, 7], [18.5, 11], [21, 8.4]],
  ranged: [
    [3.2, 5], [5.2, 5], [9, 4.3], [9, 6.7], [4, 9], [6.4, 9], [9.1, 9.1], [13.5, 4.8], [12.6, 7], [14.5, 7.8],
    [17.6, 7.6], [18.9, 9.2],
  ],
  // More room for shooters.
  extra: { melee: [], ranged: [[12.5, 8.9], [17.6, 5.5], [19.4, 7.5], [4.6, 12.4]] },
  landmarks: [
    ['windmill', 13.5, 12.3], ['haystack', 11.7, 12.7], ['haystack', 15.3, 12.6], ['fence', 1.3, 5.3],
    ['warBanner', 0.7, 1.9],
  ],
  floors: [['rowboat', 21.8, 1], ['wheat', 9.2, 13.2], ['wheat', 17.6, 13.2]],
  woods: ['amberOak', 'amberOak', 'redOak', 'redOak', 'poplar', 'pine'],
  strays: ['poplar', 'boulders', 'amberOak'],
  details: [
    'pumpkins',  'dryGrass', 'dryGrass', 'dryGrass', 'redBush', 'toadstools', 'poppies', 'stump',
    'pebbles',
  ],
  light: ['sunlight', 'shade', 'shade'],
};
