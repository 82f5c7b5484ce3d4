import type { LevelPlan } from '../maps/plan.ts';
import { MEADOW } from '../terrain/themes.ts';

// prettier-ignore
export const cloverFork: LevelPlan = {
  name: 'clover_fork',
  theme: MEADOW,
  land: [
    'TTTTTTTTTTTTTTTTTT^^^^^^^',
    'TTTTTTTTTTTTTTTTTT..^^^^^',
    'TTTT...........TT......^^',
    'TTT....................TT',
    'TT.....................TT',
    '.......................TT',
    '........~~~............TT',
    '........~~~~...........TT',
    '.........~~~...........TT',
    'TT.....................TT',
    'TTT....................TT',
    'TTT....................TT',
    '~~TT..................TTT',
    '~~~~TTTTTTTTTTTTTTTTTTTTT',
    '~~~~~TTTTTTTTTTTTTTTTTTTT',
  ],
  routes: [
    [[-1, 7], [5, 7], [5, 3, 2], [14, 3, 2], [14, 7], [17, 7, 1], [17, 11, 2], [21, 11, 2], [21, 6]],
    [[-1, 7], [5, 7], [5, 11, 2], [14, 11, 2], [14, 7], [17, 7, 1], [17, 11, 2], [21, 11, 2], [21, 6]],
  ],
  melee: [[3.2, 7], [8, 3], [11.5, 3], [8, 11], [11.5, 11], [15.5, 7], [17.3, 10], [20.7, 10]],
  ranged: [
    [3.5, 5.5], [3.5, 8.6], [6.6, 5], [6.6, 9.1], [9.7, 4.4], [8.9, 9.6], [12.5, 5.1], [12.6, 8.9], [15.5, 5.5],
    [15.5, 8.7], [19, 9.2], [18.6, 7.4],
  ],
  landmarks: [['cottage', 17.2, 4.4], ['fence', 17.5, 5.4], ['haystack', 22.7, 8.2], ['warBanner', 0.8, 5.9]],
  floors: [['lilies', 8.6, 6.8], ['lilies', 10, 7.9], ['rowboat', 1.3, 13.6]],
  woods: ['oak', 'oak', 'limeOak', 'limeOak', 'appleTree', 'pine'],
  strays: ['boulders', 'appleTree', 'limeOak'],
  details: [
    'daisies', 'daisies', 'poppies', 'bluebells', 'grass', 'grass', 'grass', 'bush', 'berries', 'toadstools',
    'pebbles', 'stump',
  ],
  light: ['sunlight', 'shade', 'shade'],
};
