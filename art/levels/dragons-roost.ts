import type { LevelPlan } from '../maps/plan.ts';
import { CALDERA } from '../terrain/themes.ts';

/**
 * A spiral round the keep. The sealed road skips most of it, and the flyers skip it all. Its lava keeps off the edges,
 * since clients continue those outwards.
 */
// prettier-ignore
export const dragonsRoost: LevelPlan = {
  name: 'dragons_roost',
  theme: CALDERA,
  land: [
    '^^^^^##.........TT......#^^',
    '^^^##....................#^',
    '^##.......................#',
    '##.........................',
    '...........................',
    '....................##.....',
    '....................##.....',
    '....................##.....',
    '.....##.............##.....',
    '.....##....................',
    '.....##...................T',
    '.......................~~TT',
    '......................~~~~T',
    '.....................~~~~~^',
    '.....~~.............~~~~~^^',
    '##..~~~~...........~~~~T^^^',
    '^^#..........TTTT.....TT^^^',
  ],
  routes: [
    [[10, 17], [10, 14, 2], [18, 14, 2], [18, 3, 2], [8, 3, 2], [8, 11, 2], [13, 11, 2], [13, 8]],
    [[-1, 13], [3, 13, 2], [3, 6, 2], [8, 6], [8, 11, 2], [13, 11, 2], [13, 8]],
  ],
  opensAtWave: { 1: 7 },
  flights: [[[27, 0], [21.5, 2], [24, 7], [22.5, 11.5], [17, 8.6]]],
  melee: [[14, 14], [18, 11], [18, 6], [13, 3], [8, 8], [11, 11], [3, 9.5], [5.8, 6]],
  ranged: [
    [20.5, 5.4, 'high_ground'], [20.5, 7.4, 'high_ground'], [5.5, 8.1, 'high_ground'], [5.5, 9.7, 'high_ground'],
    [13.6, 12.5], [16.2, 12.2], [19.6, 11.8], [16.4, 10], [16.4, 7.2], [16.2, 4.8], [13, 1.6], [9.8, 4.8],
    [9.7, 7.3], [11.2, 9.2], [14.6, 9.9], [5.6, 4.4],
  ],
  landmarks: [
    ['hoard', 23.6, 3.9], ['dragonSkull', 23, 10.1, 0.85], ['dragonEggs', 20.7, 3.2], ['dragonEggs', 23, 6.2], ['fumarole', 1.3, 10.4],
    ['fumarole', 6.6, 12.9], ['fumarole', 10.8, 1.6], ['fumarole', 18.7, 14.9], ['fumarole', 3.6, 4.3],
  ],
  floors: [
    ['bubbles', 22.6, 13.4], ['bubbles', 5.6, 14.7],
    ['bubbles', 25.6, 6.8], ['crust', 21.2, 14.6], ['crust', 23.6, 12.5], ['crust', 19, 15.9], ['crust', 22, 0.5],
    ['coins', 22.2, 4.8], ['coins', 24.6, 4.7],
  ],
  woods: ['basalt', 'basalt', 'fang', 'fang', 'obsidian'],
  strays: ['basalt', 'obsidian', 'brimstone'],
  details: ['embers', 'embers', 'cinders', 'cinders', 'cinders', 'cinders', 'bones'],
  light: ['shade', 'dusk', 'heat'],
};
