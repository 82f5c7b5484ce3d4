import { darker, lighter, RED, WHITE } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { glow, puff } from '../draw/motifs.ts';
import { at, flat, inked, inkWidth, line, outlinedLine, part, shaded } from '../draw/svg.ts';
import { dissolve, type Monster } from '../rigs/monster.ts';
import { THRUST } from '../rigs/moves.ts';

const SHROUD = '#4c52a0';
const MIST = '#a9b4f5';

const DAGGER = part(
  inkWidth(1.5, shaded('M-3-5Q-6-19 5-29Q1-17 4-5Z', '#e6f0ff')),
  outlinedLine('M-4-5h9', RED, 1.6, 1.2),
);

const WISP = part(
  shaded('M11-2Q12 14-4 19Q-16 23-30 16q9 0 12-4q-12 1-19-8q12 3 18-2l9-8Z', darker(SHROUD, 0.1)),
  line('M4 9Q-3 19-20 17M-8 5q-8 6-18 3', MIST, 1.5, 0.8),
);

const SCARF = part(inkWidth(1.6, shaded('M0-3Q-10-9-18-6t-16-3l4 6-5 3q10 4 18 1T0 4Z', RED)));

export const shade: Monster = {
  head: (mood) =>
    [
      shaded('M-15 9Q-19-4-13-12q-6-3-13-1Q-16-25 0-20Q15-16 21-4L16-3Q19 14 2 15Z', SHROUD),
      line('M-17-17Q-4-22 9-14', lighter(MIST, 0.1), 1.5, 0.8),
      inked('M-6 2Q-4-9 7-9Q16-7 16 1Q15 12 4 12T-6 2Z', '#150f26'),
      mood === 'hurt' || mood === 'out'
        ? line('M-2 0l5 2M14 0l-5 2', MIST, 1.8)
        : glow(6, 1, 12, MIST, 0.6) + flat('M-4-3l9 4q-2 4-6 3t-3-7ZM16-3l-8 4q2 4 5 3t3-7Z', WHITE),
    ].join(''),
  torso:
    shaded('M-10-37h20q5 8 3 20l-6-4-4 7-5-6-7 5v-6l-7 2Q-13-28-10-37Z', SHROUD) +
    outlinedLine('M-9-33q10 5 20 0', RED, 3.4, 1.4),
  behind: ({ phase = 0 }) =>
    at({ y: -23, turn: wave(phase) * 8 }, WISP) + at({ x: -8, y: -35, turn: wave(phase + 0.3) * 9 }, SCARF),
  weapon: () => DAGGER,
  offWeapon: () => at({ turn: 125 }, DAGGER),
  sleeve: SHROUD,
  glove: MIST,
  limbWidth: 4,
  neck: [3, -47],
  rest: { hand: [21, -27], tilt: 40, offHand: [-8, -23] },
  attack: THRUST.map((pose) => ({
    ...pose,
    overlay: pose.overlay && flat('M40-48Q76-30 44-4Q62-28 40-48Z', MIST, 0.9),
  })),
  death: dissolve((age) =>
    [-1, 0, 1]
      .map((side) =>
        puff(side * (8 + age * 22), -24 - age * (40 - Math.abs(side) * 22), 12 - age * 5, 0.9 - age * 0.8, MIST),
      )
      .join(''),
  ),
};
