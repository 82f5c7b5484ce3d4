import { fuseSpark, GUNMETAL } from '../classes/bombardier.ts';
import { BLADE } from '../classes/gear.ts';
import { BONE, CREAM, darker, GOLD, INK, IRON, LEATHER, RED, STEEL, WHITE, WOOD } from '../draw/colour.ts';
import { polar, times } from '../draw/geometry.ts';
import { box, oval, star } from '../draw/paths.ts';
import { at, flat, inkWidth, line, outlinedLine, part, shaded, type Svg } from '../draw/svg.ts';

// The weapons that icons share with visuals and projectiles. Each is centred, unless it says otherwise.

export const ROPE = '#e7c184';

export const AXE = part(
  outlinedLine('M0 19V-18', LEATHER, 3.4, 1.5),
  inkWidth(1.5, shaded('M-5-17h8q6-1 10-8q10 15-1 29q-2-10-9-12h-8Z', BLADE)),
  line('M13.5-20q5 10-.5 19', RED, 2.4),
);

/** Points right, with its tip at the origin. */
export const PIKE = part(
  outlinedLine('M-52 0H-16', WOOD, 3, 1.4),
  inkWidth(1.4, shaded('M0 0q-12 8-18 5l-3-5 3-5q6-3 18 5Z', BLADE)),
  line('M-7 0h-10', IRON, 1),
);

/** Points right. */
export const JAVELIN = part(
  outlinedLine('M-26 0H12', WOOD, 2.4, 1.3),
  inkWidth(1.3, shaded('M28 0L13-7l2 5-9-4 3 6-3 6 9-4-2 5Z', BLADE), shaded(box(-12, -2.5, 9, 5, 1), '#1fa3a0')),
);

/** Points right. */
export const HEAVY_BOLT = part(
  outlinedLine('M-18 0H12', IRON, 4, 1.4),
  inkWidth(1.4, shaded('M9-7L27 0L9 7L12 0Z', BLADE), shaded('M-23-7h8l6 7-6 7h-8l4-7Z', '#2f8f4e')),
);

export const BOMB = part(
  outlinedLine('M0-11q0-4 4-5', CREAM, 1.4, 1),
  inkWidth(1.5, shaded(box(-3, -13, 6, 5, 1), IRON), shaded(oval(0, 0, 9.5), GUNMETAL)),
  line('M-5.5-2q1-3 4-4', WHITE, 1.8),
  at({ scale: 0.85 }, fuseSpark(6, -19)),
);

/** Points right. */
export const SHELL = part(
  inkWidth(1.5, shaded('M-17-8l7 3V5l-7 3Z', STEEL), shaded('M-11-8H1Q12-8 17 0Q12 8 1 8H-11Z', GUNMETAL)),
  line('M-5-6.5v13', GOLD, 3),
  line('M0-4.5q6 0 9 2', WHITE, 1.6),
);

/** Sits on the origin. */
export const MINE = part(
  ...[-62, -28, 28, 62].map((turn) => at({ y: -1, turn }, inkWidth(1.4, shaded('M-3-13L0-23L3-13Z', STEEL)))),
  inkWidth(1.6, shaded('M-17 0C-17-22 17-22 17 0Q0 6-17 0Z', GUNMETAL)),
  line('M-14.5-5q14.5 5 29 0', GOLD, 4),
  line('M-10-5.5l-2 3M-3-4.5l-2 4M5-4.5l-2 4M12-5.5l-2 3', INK, 2),
  inkWidth(1.2, shaded(oval(0, -17, 4.2), RED)),
);

export const HAMMER = part(
  outlinedLine('M0 22V-8', LEATHER, 3.6, 1.5),
  inkWidth(1.5, shaded(box(-14, -20, 28, 15, 2.5), BLADE), shaded(box(-4, -22, 8, 19, 1.5), GOLD)),
);

export const HORN = part(
  inkWidth(1.4, shaded('M-15-7Q-10 10 5 8Q13 6 16-2l-8-7Q0 4-12-8Z', BONE), shaded('M19-2L8-13 5-9 16 2Z', GOLD)),
  line('M-3 0l-2 6', LEATHER, 2.4),
);

/** Stands on the origin. */
export const PENNANT = part(
  outlinedLine('M0 0V-30', WOOD, 2, 1.2),
  inkWidth(1.3, shaded('M1-29q9-3 21 1l-6 6 5 7q-10-3-20 0Z', RED)),
  flat(star(8.5, -22.5, 4, 5, 2), GOLD),
);

export const SHIELD = 'M-12-14Q0-19 12-14Q14 7 0 17Q-14 7-12-14Z';

export function shield(colour: string, rim = STEEL): Svg {
  return part(inkWidth(1.4, shaded(SHIELD, rim)), at({ scale: 0.74 }, inkWidth(1.1, shaded(SHIELD, colour))));
}

/** `gap` is how far each half has slipped. */
export function brokenShield(gap: number): Svg {
  const [left, right] = [
    'M-12-14Q-5-17 1-16.5l-4 9 6 6-6 7 3 11.5Q-14 7-12-14Z',
    'M12-14Q6-16.5 1-16.5l-4 9 6 6-6 7 3 11.5Q14 7 12-14Z',
  ];
  return inkWidth(
    1.5,
    at({ x: -gap, turn: -gap * 3 }, part(shaded(left, STEEL))),
    at({ x: gap, y: gap / 2, turn: gap * 3 }, part(shaded(right, IRON))),
  );
}

/** A round net with a weighted rim. `strands` run each way. */
export function net(radius: number, strands: number, rope: number): Svg {
  const mesh = times(strands, (index) => {
    const across = ((index + 1) / (strands + 1) - 0.5) * 2 * radius;
    const end = Math.sqrt(radius ** 2 - across ** 2);
    const bulge = across * (1 + (end / radius) * 0.35);
    return `M${across} ${-end}Q${bulge} 0 ${across} ${end}M${-end} ${across}Q0 ${bulge} ${end} ${across}`;
  });
  const path = mesh.join('') + oval(0, 0, radius);
  const weights = times(strands * 2, (index) => oval(...polar((index + 0.5) / strands / 2, radius), rope * 1.7 + 0.6));
  return part(
    line(path, darker(LEATHER, 0.4), rope + 1.7),
    line(path, ROPE, rope),
    inkWidth(1.2, ...weights.map((weight) => shaded(weight, IRON))),
  );
}
