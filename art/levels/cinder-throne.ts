import type { LevelPlan } from '../maps/plan.ts';
import { VOLCANO } from '../terrain/themes.ts';

// prettier-ignore
export const cinderThrone: LevelPlan = {
  name: 'cinder_throne',
  theme: VOLCANO,
  land: [
    '^^^^^^^.~~~~~~~~TTTT^^^^^',
    '^^^^##T.~~~~~~~.TTT..#^^^',
    'TT......~~~............#^',
    '.........~.............TT',
    '.........~.............TT',
    '.........~..............T',
    '.........~..............~',
    '~~......~~.............~~',
    '~~~......~.............~~',
    '~~.......~..............~',
    '.........~.............TT',
    '.........~.............TT',
    '.........~............TTT',
    'TTTTTTTT~~~~TTTTTTTT#^^^^',
    'TTTTTT~~~~~~~~TTTTT^^^^^^',
  ],
  routes: [
    [[-1, 4], [6, 4, 2], [6, 11], [21, 11, 2], [21, 3, 2], [16, 3, 2], [16, 8, 2], [12, 8, 2], [12, 5]],
    [[-1, 11], [21, 11, 2], [21, 3, 2], [16, 3, 2], [16, 8, 2], [12, 8, 2], [12, 5]],
  ],
  melee: [[6, 6.5], [3.8, 11], [12, 11], [16, 11], [20.5, 10.3], [21, 6], [17.3, 3.1], [15.3, 7.5]],
  ranged: [
    [4.4, 6.2], [4.5, 9.3], [7.5, 8.8, 'ley_line'], [10.7, 9.4, 'ley_line'], [13.7, 9.5], [16.7, 9.4], [19.2, 9], [19.4, 6.8],
    [18.5, 4.8, 'ley_line'], [17.6, 7], [14.3, 6.3], [14.2, 12.4],
  ],
  // Blockers to hold armour beside the vents.
  extra: { melee: [[6, 8.8], [18.2, 11]], ranged: [[7.45, 6.15], [18.7, 12.4, 'ley_line']] },
  landmarks: [
    ['brazier', 10.7, 6.3], ['ribs', 3.4, 2.9], ['skull', 2.6, 5.4], ['skull', 17.5, 12.3], ['rubies', 7.6, 3], ['spire', 14.6, 3.9], ['warBanner', 0.8, 5.8], ['warBanner', 2.8, 9.9],
    ['brazier', 7.3, 5.2],
  ],
  floors: [
    ['stoneBridge', 9, 12], ['bubbles', 9.2, 1.2], ['bubbles', 13.4, 0.8], ['bubbles', 0.9, 8], ['bubbles', 8.7, 7.2],
    ['bubbles', 10.2, 13.7], ['bubbles', 23.5, 7.8], ['crust', 8.3, 0.6], ['crust', 11.4, 0.7],
    ['crust', 0.6, 7.4], ['crust', 8, 13.9], ['crust', 12, 14],
  ],
  woods: ['spire', 'spire', 'burntTree', 'darkBoulders', 'rubies'],
  strays: ['rubies', 'burntTree', 'darkBoulders'],
  details: ['embers', 'embers', 'cinders', 'cinders', 'cinders', 'embers'],
  light: ['shade', 'shade', 'heat'],
};
