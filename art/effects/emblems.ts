import { CRESCENT } from '../classes/witch.ts';
import { BLUE, BONE, CREAM, darker, GOLD, INK, ORANGE, RED, WHITE, YELLOW } from '../draw/colour.ts';
import { glow } from '../draw/motifs.ts';
import { cloud, oval, star } from '../draw/paths.ts';
import { at, flat, inked, inkWidth, line, outlined, outlinedLine, part, shaded, type Svg } from '../draw/svg.ts';

// The creatures and signs that icons share with visuals and projectiles. Each is centred, unless it says otherwise.

export const WARD = '#3fc4f5';
export const EARTH = '#8a6240';
const PLUMAGE = '#8a5a3c';

export const MOON = part(inkWidth(1.1, shaded(CRESCENT, YELLOW)));
export const STAR = part(inkWidth(1.4, shaded(star(0, 0, 5, 7.5, 3.8), YELLOW)));

export function skull(colour = BONE, eyes = INK): Svg {
  return part(
    inkWidth(1.2, shaded('M-10 0C-12-15 12-15 10 0Q9 4 6 5v5H-6V5Q-9 4-10 0Z', colour)),
    flat('M-7.5-3.5l6 2q0 4-3.5 3.5T-7.5-3.5ZM7.5-3.5l-6 2q0 4 3.5 3.5T7.5-3.5Z', eyes),
    line('M-2 7v3M2 7v3M0 3v1', INK, 1.1),
  );
}

export function rock(colour: string, outline = 1.3): Svg {
  return part(
    inkWidth(outline, shaded('M-10 3l1-8 7-5 8 2 4 7-2 8-8 3-7-2Z', colour)),
    line('M-4-3l4 3 5-2M0 0l-1 5', darker(colour, 0.4), outline * 0.7),
  );
}

const TAIL = 'M2-14A14 14 0 0 1 2 14Q-14 17-34 10l10-4-24-6 23-5-10-7Q-12-16 2-14Z';

/** Flies right, with its rock at the origin. */
export const METEOR = part(
  glow(0, 0, 22, ORANGE),
  outlined('#a82c18', 1.4, shaded(TAIL, ORANGE)),
  at({ scale: 0.72, scaleY: 0.8 }, flat(TAIL, YELLOW)),
  at({ x: 3, scale: 1.1 }, rock('#6a4440'), line('M-4-3l4 3 5-2M0 0l-1 5', ORANGE, 1.4)),
);

const FALCON_WING = part(
  inkWidth(1.3, shaded('M8-2Q14-13 4-17L-15-21l6 5-5 1 6 4-4 2 7 7Z', PLUMAGE)),
  line('M5-8Q6-13 0-14', CREAM, 1.6),
);
const FALCON_BODY = part(
  inkWidth(
    1.3,
    shaded('M-8-2l-14-5 2 7-2 7 14-5Z', CREAM),
    inked('M17-3l7 3-7 3Z', GOLD),
    shaded('M-13 0Q0-8 10-4.5Q19-6 19 0T10 4.5Q0 8-13 0Z', PLUMAGE),
  ),
  flat(oval(14, 0, 4.2, 4), CREAM),
  flat(oval(15, -2.4, 1.1) + oval(15, 2.4, 1.1), INK),
);

/** Seen from above, so that it may fly any way. It heads right. */
export function falcon(spread = 1): Svg {
  return at({ scaleY: spread }, FALCON_WING) + at({ scaleY: -spread }, FALCON_WING) + FALCON_BODY;
}

export const FEATHER = part(inkWidth(1.1, shaded('M0 8Q-8 0 0-11Q8 0 0 8Z', '#b98254')), line('M0 11V-5', CREAM, 1.1));

/** A head, looking right. */
export const HOUND = part(
  outlinedLine('M-13 7Q-7 17 3 15', BLUE, 4.5, 1.4),
  inkWidth(
    1.5,
    inked('M2 3l17 2-4 9Z', '#8a2a38'),
    shaded('M-1 5l18 8q-3 5-10 2l-8-4Z', CREAM),
    shaded('M-14-4C-12-18 10-17 12-5l8 2q5 8-3 10L5 7Q-1 14-9 12Q-16 7-14-4Z', '#d8954a'),
  ),
  flat('M5 6Q6-1 13-3l6 1q4 6-2 8Z', CREAM),
  flat('M12 7l2 4 2-4Z', WHITE),
  flat(oval(20, -1, 3.2, 2.7) + oval(5, -6, 2, 2.4), INK),
  inkWidth(1.5, shaded('M-4-13Q-17-15-19 0q0 9 6 8Q-5 6-4-13Z', '#6e4430')),
);

export const PAW = part(
  inkWidth(
    1.2,
    inked(
      `M0-2q5 0 9 7q1 6-5 5q-4-2-8 0q-6 1-5-5q4-7 9-7Z${oval(-10.5, -3, 3, 4)}${oval(-4, -9, 3.2, 4.4)}${oval(4, -9, 3.2, 4.4)}${oval(10.5, -3, 3, 4)}`,
      CREAM,
    ),
  ),
);

/** Stands on the origin. */
export const BONY_HAND = part(
  outlinedLine('M0 0v-13l-7-4-1-4M0-13l-4-9 1-5M0-13l2-10 2-4M0-13l7-6 1-4', BONE, 2.4, 1.2),
  flat(oval(0, -13.5, 3.6), BONE),
);

export const COIN = part(inkWidth(1.3, shaded(oval(0, 0, 7), GOLD)), line('M0-3v6', darker(GOLD, 0.4), 1.8));

/** Sits on the origin. */
export const CROWN = part(
  inkWidth(1.4, shaded('M-13 0l-3-15 8 6 8-10 8 10 8-6-3 15q-13 3-26 0Z', GOLD), shaded(oval(0, -5, 2.8), RED)),
);

export function heart(colour: string): Svg {
  return part(inkWidth(1.2, shaded('M0 10C-18-2-8-15 0-6C8-15 18-2 0 10Z', colour)));
}

export const BURST = part(
  outlined('#a82c18', 1.3, shaded(star(0, 0, 9, 24, 14), ORANGE)),
  flat(star(0, 0, 9, 16, 9), YELLOW),
);

export function stormCloud(colour: string): Svg {
  return part(inkWidth(1.5, shaded(cloud(0, 0, 20, 8, 8), colour)));
}

export const BLOOD_DROP = part(
  inkWidth(0.8, shaded('M0-9Q6-1 5 3A5.1 5.1 0 0 1-5 3Q-6-1 0-9Z', RED)),
  line('M-2.5 1v2', WHITE, 1.1),
);

export const EYE = part(
  inkWidth(1.5, shaded('M-18 0Q0-19 18 0Q0 19-18 0Z', WHITE), shaded(oval(0, 0, 7), BLUE)),
  flat(oval(0, 0, 3.2), INK),
);

/** Its toe points right. */
export const BOOT = part(
  inkWidth(1.5, shaded('M-10-12H4V1Q16 3 16 13H-11Z', '#c07c44'), shaded('M-12-17H6v7H-12Z', CREAM)),
  line('M-10 12H15M0-4h4M0 0h4', INK, 2),
);

export const POUCH = part(
  inkWidth(1.6, shaded('M-6-11l-6-11 8 2 4-4 5 4 7-2-6 11Q21-2 19 11q-2 9-19 9t-19-9Q-20-2-6-11Z', '#d9a868')),
  outlinedLine('M-7-11H7', '#a8482c', 2.4, 1.2),
);
