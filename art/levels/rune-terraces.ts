import type { LevelPlan } from '../maps/plan.ts';
import { HIGHLAND } from '../terrain/themes.ts';

/** Switchbacks with few places to block. The high ground between them reaches the road on both sides. */
// prettier-ignore
export const runeTerraces: LevelPlan = {
  name: 'rune_terraces',
  theme: HIGHLAND,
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
  landmarks: [],
  floors: [],
  woods: ['pine'],
  strays: ['boulders'],
  details: ['grass', 'pebbles'],
  light: ['sunlight', 'shade', 'shade'],
};
