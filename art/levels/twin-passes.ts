import type { LevelPlan } from '../maps/plan.ts';
import { HIGHLAND } from '../terrain/themes.ts';

// prettier-ignore
export const twinPasses: LevelPlan = {
  name: 'twin_passes',
  theme: HIGHLAND,
  land: [
    '^^^^^^^^^^^TTTT^^^^^^^^^^',
    '^^^^^^^^^^TTTTT.####^^^^^',
    '.....#^^^#TT.TT.......^^^',
    '......###..............^^',
    '.......#...............##',
    '........................#',
    '#.......................#',
    '##.....................#^',
    '^#.....................##',
    '^#.......................',
    '^........................',
    '^T.........~~............',
    '^TT.......~~~~~T.........',
    '^^^TTTTT.~~~~~~~TTTTT^^^^',
    '^^^^^^TT~~~~~~~~TTT^^^^^^',
  ],
  routes: [
    [[-1, 3], [3, 3, 2], [3, 11, 2], [8, 11, 2], [8, 8, 1], [12, 8], [12, 5]],
    [[25, 11], [21, 11, 2], [21, 3, 2], [16, 3, 2], [16, 8, 2], [12, 8], [12, 5]],
  ],
  melee: [[3, 6], [3.4, 10.2], [6.9, 10.8], [9.5, 8], [21, 8], [20.5, 3.6], [16, 5.4], [14.4, 8]],
  ranged: [
    [4.6, 5.5], [4.6, 7.4], [5.5, 9.3], [6.5, 7.4], [8.7, 6.5], [9.6, 9.6], [19.4, 8.6], [19.4, 6.6], [18.5, 4.7],
    [17.5, 7.2], [14.6, 6.2], [14.5, 9.5],
  ],
  // A last stand where the two sides meet.
  extra: { melee: [[12, 7.1]], ranged: [[12, 9.5]] },
  landmarks: [['dolmen', 18.5, 11.4], ['brazier', 10.8, 6.3], ['brazier', 13.2, 6.3], ['warBanner', 0.8, 4.7], ['warBanner', 23.2, 10]],
  floors: [['rowboat', 11.6, 12.6], ['lilies', 13.6, 13.2], ['lilies', 9.9, 13.5]],
  woods: ['pine', 'pine', 'pine', 'pine', 'oak'],
  strays: ['boulders', 'pine'],
  details: ['bluebells', 'bluebells', 'daisies', 'grass', 'grass', 'pebbles', 'pebbles', 'heather', 'heather'],
  light: ['sunlight', 'shade', 'shade'],
};
