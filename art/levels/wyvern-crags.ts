import type { LevelPlan } from '../maps/plan.ts';
import { CRAGS } from '../terrain/themes.ts';

/** The road keeps to the south and the flyers cross the crags, so few spots reach both. */
// prettier-ignore
export const wyvernCrags: LevelPlan = {
  name: 'wyvern_crags',
  theme: CRAGS,
  land: [
    '^^##~~~~~~~~~~~~~~~~~~~##^^^^',
    '^##.~~~~.....~~~~~~~~~...##^^',
    '##..~~~.......~~~~~........#^',
    '...~~~.........~~...........#',
    '~~~~~........................',
    '~~~..........................',
    '.............................',
    'T............................',
    '............................#',
    '...........................##',
    '..........................##^',
    'T.........................#^^',
    'TT.......................T#^^',
    'TT......................TT^^^',
    'TTT.........T..........TT^^^^',
    'TTTTTTTTTTTTTTTTTTTTTTTTT^^^^',
  ],
  routes: [
    [[-1, 9], [4, 9, 2], [4, 13, 2], [10, 13, 2], [10, 9, 2], [15, 9, 2], [15, 13, 2], [22, 13, 2], [22, 7]],
  ],
  flights: [
    [[-1, 3], [4, 2], [9, 4.6], [14, 4], [18, 7.4]],
    [[14, -1], [21, 1], [26.5, 3], [26.5, 8.6]],
  ],
  melee: [[4, 11], [7, 13], [12.5, 9], [15, 11], [18.5, 13], [22, 10]],
  ranged: [
    [2.2, 10.9], [5.7, 11], [8.3, 11], [11.7, 10.9], [13.3, 11.1], [16.8, 11.2], [20.2, 11.1],
    [12.5, 7.1], [17.2, 8.8], [23.7, 9.9],
    [6.5, 5.3], [10, 2.3], [17.8, 4.9], [23.3, 3], [25, 5.4],
  ],
  landmarks: [
    ['eyrie', 13.2, 5.9], ['ruinedTower', 2.6, 7.7], ['seaStack', 5.6, 1.6], ['seaStack', 15.6, 1.5],
    ['seaStack', 17.6, 1.9, 0.7], ['seaStack', 1, 4.8, 0.7], ['seaStack', 20.3, 0.9, 0.55], ['nest', 26.8, 10.9],
    ['flagCairn', 8.5, 7.3], ['flagCairn', 20.4, 3.4], ['flagCairn', 19.3, 9.6], ['crag', 8.4, 4.7, 0.8], ['crag', 5.4, 7.9, 0.8],
  ],
  floors: [
    ['gust', 4.4, 3.2, 1.6], ['gust', 10.6, 5.6, 1.6], ['gust', 16, 6.6, 1.6], ['gust', 13.6, 0.9, 1.6],
    ['gust', 25, 7.8, 1.6], ['gust', 7, 9.4, 1.6],
  ],
  woods: ['windPine', 'windPine', 'paleWindPine', 'crag'],
  strays: ['slates', 'crag', 'windPine', 'paleWindPine'],
  details: ['moorGrass', 'moorGrass', 'scree', 'scree', 'gorse', 'gorse', 'heather'],
  light: ['mist', 'shade', 'shade'],
};
