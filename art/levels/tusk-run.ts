import type { LevelPlan } from '../maps/plan.ts';
import { SNOW } from '../terrain/themes.ts';

// prettier-ignore
export const tuskRun: LevelPlan = {
  name: 'tusk_run',
  theme: SNOW,
  land: [
    'TTTTTT.~~TTTTTTTT^^^^^^^^',
    'TTTTTT.~~TTTTTTTTT^^^^^^^',
    '.......~........TTT....^^',
    '.......~.........TT....TT',
    '.......~...............TT',
    'TT....~~...............TT',
    '......~~...............TT',
    '......~~...............TT',
    '.......~...............TT',
    'T......~...............TT',
    'TT.....~...............TT',
    'TT.....~...............TT',
    'TTT....~..............TTT',
    '^^^^TT~~~TTTTTTTTTTTTTTTT',
    '^^^^^.~~~TTTTTTTTTTTTTTTT',
  ],
  routes: [
    [[-1, 3], [15, 3, 2], [15, 7, 2], [10, 7, 2], [10, 11], [21, 11, 2], [21, 6]],
    [[-1, 7], [3, 7, 2], [3, 11, 2], [21, 11, 2], [21, 6]],
  ],
  melee: [[11, 3], [15, 5], [11.6, 7], [3, 9], [12.3, 11], [15.3, 11], [18.3, 11], [21, 8.5]],
  ranged: [
    [9.4, 4.6], [11.3, 5], [13.2, 5], [4.6, 7.4], [4.9, 9.4], [16.6, 5.6], [11.8, 9.1], [13.9, 9.2], [16.6, 9.4],
    [19.2, 9.1], [13.8, 12.5], [17, 12.5],
  ],
  // A second line, for what breaks through the first.
  extra: { melee: [[13.2, 3], [10, 9.2], [20.3, 10.5], [21, 7.1]], ranged: [[22.5, 9.2], [19.4, 12.5]] },
  landmarks: [
    ['snowCottage', 3.6, 5.9], ['snowman', 17.7, 7.7], ['brazier', 19.8, 7.3], ['brazier', 22.2, 7.3],
    ['warBanner', 0.7, 1.9],
  ],
  floors: [['floe', 6.5, 6.1], ['floe', 7.5, 0.8], ['floe', 6.9, 13.5], ['bridge', 7, 4], ['bridge', 7, 12]],
  woods: ['snowPine', 'snowPine', 'snowPine', 'snowPine', 'snowPine', 'snowPine', 'ice'],
  strays: ['snowBoulders', 'ice', 'snowPine', 'deadTree'],
  details: ['snowBush', 'snowBush', 'pebbles', 'dryGrass', 'dryGrass'],
  light: ['sunlight', 'frost', 'frost'],
};
