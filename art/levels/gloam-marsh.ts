import type { LevelPlan } from '../maps/plan.ts';
import { HIGHLAND } from '../terrain/themes.ts';

/** Few spots, on a road that crosses itself: those at the crossing meet every enemy twice. */
// prettier-ignore
export const gloamMarsh: LevelPlan = {
  name: 'gloam_marsh',
  theme: HIGHLAND,
  land: [
    'TT~~TTTTTTTT~~~TTTT',
    'T~~~T......~~~~TTTT',
    '~~~.........~~...TT',
    '~~~..............TT',
    'T...........~.....T',
    '............~.....T',
    '.................~~',
    '.................~~',
    'T~...............~~',
    '~~~..............TT',
    '~~~~T...........TTT',
    'T~~TTTT~~~~TTT~~TTT',
  ],
  routes: [[[-1, 6], [10, 6, 2], [10, 2, 2], [5, 2, 2], [5, 9, 2], [15, 9, 2], [15, 5]]],
  melee: [[5, 6], [9.4, 5.4], [7.5, 2], [9, 9], [14.4, 8.4]],
  ranged: [[3.4, 4.4], [3.4, 7.6], [6.7, 4.3], [8.4, 3.8], [7, 7.5], [11.2, 7.3], [13.3, 7.1]],
  landmarks: [],
  floors: [],
  woods: ['pine'],
  strays: ['boulders'],
  details: ['grass', 'pebbles'],
  light: ['sunlight', 'shade', 'shade'],
};
