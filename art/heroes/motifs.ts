import { CREAM, darker, RED, SPARK, WHITE, WOOD } from '../draw/colour.ts';
import { times } from '../draw/geometry.ts';
import { box, oval, star } from '../draw/paths.ts';
import { at, flat, inkWidth, line, outlined, outlinedLine, part, shaded } from '../draw/svg.ts';

// What a power's icon shares with its visuals, so that a player can match them up.

export const ICE = '#bfeeff';
export const OIL = '#352a48';
export const SHEEN = '#a98fe0';

/** Stands on the origin. */
export const ICICLE = part(
  outlined('#2a68b0', 1.4, shaded('M-5 0L-6-14L0-25L6-14L5 0Q0 2-5 0Z', ICE)),
  flat('M0-23L5-14L4-1H0Z', SPARK, 0.8),
);

const SPOKES = times(3, (index) => index * 60);
const SPOKE = 'M0-10V10M-3-8l3 3 3-3M-3 8l3-3 3 3';

export const SNOWFLAKE = part(
  ...SPOKES.map((turn) => at({ turn }, line(SPOKE, '#2a68b0', 3.6))),
  ...SPOKES.map((turn) => at({ turn }, line(SPOKE, WHITE, 1.6))),
);

export const DROP = part(
  inkWidth(1.2, shaded('M0-8Q6 0 5 3A5 5 0 0 1-5 3Q-6 0 0-8Z', OIL)),
  line('M-2 0v3', SHEEN, 1.5),
);

export const FLASK = part(
  inkWidth(1.5, shaded(box(-3, -19, 6, 6, 1), WOOD), shaded('M-4-14h8v6a11 11 0 1 1-8 0Z', '#d8ecec')),
  flat('M-9 0q5-3 9 0t9 0a9.2 9.2 0 1 1-18 0Z', OIL),
  line('M-6 4q1 3 4 4', SHEEN, 1.6),
  outlinedLine('M-4-13h8', CREAM, 1.6, 1.2),
);

export const CROSSHAIR = part(
  outlinedLine(`${oval(0, 0, 10)}M0-15v8M0 15V7M-15 0h8M15 0H7`, RED, 2.6, 1.4),
  flat(oval(0, 0, 2.2), RED),
);

/** A thrown-down glove, the sign of a challenge. */
export const GLOVE = part(
  inkWidth(
    1.3,
    shaded('M-5 5L-12-3q1-4 6 0v-9q2-3 3.5 0v-2q2-3 4 0v1q2-3 3.5 0v3q2-2 3 1L6 5Z', WHITE),
    shaded('M-5 4H6l3 9Q0 16-8 13Z', RED),
  ),
  line('M-2.5-11v6M1.5-12v7M5-10v5', darker(WHITE, 0.5), 0.9),
);

export const HEXAGON = star(0, 0, 3, 10, 10);

/** A blade's trail, spiralling clockwise out to a radius of 100. */
export const SLASH = 'M-34-14C-30-84 76-104 100 0C62-62-6-62-34-14Z';
