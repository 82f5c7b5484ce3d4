import type { LevelPlan } from '../maps/plan.ts';
import { MARSH } from '../terrain/themes.ts';

/** Few spots, on a road that crosses itself: those at the crossing meet every enemy twice. */
// prettier-ignore
export const gloamMarsh: LevelPlan = {
  name: 'gloam_marsh',
  theme: MARSH,
  land: [
    'TT~~TTTTTTT~~~~TTTT',
    'T~~~TTTTTTT~~~~TTTT',
    '~~~........~~~...TT',
    '~~~.........~~...TT',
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
  landmarks: [
    ['stiltHut', 12.4, 2.6], ['lantern', 1.4, 5.1], ['lantern', 3.9, 3.2], ['lantern', 11.1, 5.6], ['lantern', 16.2, 7.1],
    ['lantern', 5.2, 10.3], ['wisp', 1.2, 2.9], ['wisp', 17.4, 7.8], ['wisp', 1.4, 9.9], ['wisp', 8.6, 11],
    ['bulrushes', 2.6, 3.5], ['bulrushes', 0.3, 3.8], ['bulrushes', 12.5, 5.5], ['bulrushes', 2.5, 9.3],
    ['bulrushes', 16.6, 8.7], ['bulrushes', 10.7, 10.8], ['glowcaps', 8.9, 7.9, 0.75], ['hollowLog', 12.6, 10.3],
    ['snag', 10.2, 1.7, 0.9], ['duskWillow', 4.6, 1.5, 0.9], ['nightWillow', 0.2, 5], ['smallCaps', 7.9, 5],
    ['violetCaps', 1.8, 7.9, 0.8],
  ],
  floors: [['lilies', 1.9, 2.2], ['lilies', 1.6, 10.3], ['lilies', 13.8, 1.1], ['lilies', 17.6, 6.5], ['lilies', 12, 4.3]],
  woods: ['duskWillow', 'duskWillow', 'nightWillow', 'nightWillow', 'snag'],
  strays: ['glowcaps', 'snag', 'violetCaps'],
  details: ['sedge', 'sedge', 'smallReeds', 'smallCaps', 'fireflies', 'fireflies'],
  light: ['afterglow', 'dusk', 'dusk'],
};
