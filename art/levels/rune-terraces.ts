import type { LevelPlan } from '../maps/plan.ts';
import { TERRACES } from '../terrain/themes.ts';

/** Switchbacks with few places to block. The high ground between them reaches the road on both sides. */
// prettier-ignore
export const runeTerraces: LevelPlan = {
  name: 'rune_terraces',
  theme: TERRACES,
  land: [
    '^^^^^TTTTTTTT^^^^^^^^',
    'TTT...........###^^^^',
    '................###^^',
    '..................#^^',
    '...................#^',
    '##########.........#^',
    '^#########..........#',
    '^#..................T',
    'T...................T',
    'T...................T',
    'T......#######.....~~',
    'T......#######.....~~',
    '~~................~~~',
    '~~~...............~~~',
    '~~~T.............T~~~',
    '~~~TTTTTTTTTTTTTTT~~~',
  ],
  routes: [[[-1, 3], [12, 3, 2], [12, 8, 2], [4, 8, 2], [4, 13, 2], [16, 13, 2], [16, 9]]],
  melee: [[12, 5.5], [8, 8], [4, 10.5], [15.4, 12.4]],
  ranged: [
    [3.6, 5.3, 'high_ground'], [6, 5.3, 'high_ground'], [8.4, 5.3, 'high_ground'],
    [7.6, 10.3, 'high_ground'], [10, 10.3, 'high_ground'], [12.4, 10.3, 'high_ground'],
    [8, 1.5], [10.6, 5.5], [13.2, 7.9], [2.7, 8.6], [5.4, 10.5], [17.5, 11],
  ],
  landmarks: [
    ['shrine', 15.6, 4.7], ['floatingStone', 1.6, 5.5, 0.85], ['obelisk', 4.6, 1.9], ['obelisk', 11.2, 1.9],
    ['stoneHead', 1.7, 11.3], ['floatingStone', 14.5, 10.8, 0.85], ['columns', 18.1, 6], ['columns', 3.3, 14],
    ['columns', 6.2, 1.9], ['cherry', 9.7, 1.7, 0.85], ['cypress', 3.2, 1.9, 0.85], ['cherry', 5.2, 15.5], ['plum', 6.6, 15.7],
    ['cherry', 8, 15.6], ['stoneHead', 10.4, 14.9, 0.8], ['plum', 12.4, 15.6], ['cherry', 13.7, 15.5],
  ],
  floors: [['lilies', 1, 13.6], ['lilies', 19.2, 12.6], ['lilies', 18.9, 14.4]],
  woods: ['cherry', 'cherry', 'plum', 'cypress', 'cypress'],
  strays: ['columns', 'obelisk', 'cherry'],
  details: ['petals', 'petals', 'sedge', 'sedge', 'rubble', 'daisies'],
  light: ['sunlight', 'shade', 'sunlight'],
};
