import { CREAM, darker, GOLD, lighter, RED, WHITE, WOOD } from '../draw/colour.ts';
import { polar, times } from '../draw/geometry.ts';
import { groundShadow } from '../draw/motifs.ts';
import { cloud, oval } from '../draw/paths.ts';
import { at, flat, shaded, inkWidth, line, outlined, outlinedLine, type Svg } from '../draw/svg.ts';

/** Scenery has softer outlines than figures, so that the fight stands out. */
export function soft(colour: string, ...children: Svg[]): Svg {
  return outlined(darker(colour, 0.72), 2, ...children);
}

function foliage(x: number, y: number, radius: number, colour: string): Svg {
  const leaves = line('M-8-2q3 4 7 1M4 5q3 3 6 0', darker(colour, 0.3), 1.5);
  return (
    shaded(cloud(x, y, radius, radius * 0.78, 9), colour) +
    flat(cloud(x - radius * 0.25, y - radius * 0.3, radius * 0.45, radius * 0.28, 6), lighter(colour, 0.25)) +
    at({ x, y: y + 5 }, leaves)
  );
}

export function oak(colour: string, fruit?: string): Svg {
  return soft(
    colour,
    groundShadow(48),
    shaded('M-14 2q7-6 6-34h16q-1 28 7 34q-6 2-9-1q-4 5-9 1q-5 2-11 0Z', '#8a5a36'),
    foliage(0, -46, 37, darker(colour, 0.2)),
    foliage(-20, -58, 22, colour),
    foliage(20, -60, 22, colour),
    foliage(-1, -78, 25, lighter(colour, 0.08)),
    fruit
      ? inkWidth(
          1.2,
          ...[oval(-24, -50, 3.6), oval(8, -72, 3.6), oval(24, -54, 3.6), oval(-4, -36, 3.6), oval(-14, -80, 3.6)].map(
            (path) => shaded(path, fruit),
          ),
        )
      : '',
  );
}

export function poplar(colour: string): Svg {
  return soft(
    colour,
    groundShadow(30),
    shaded('M-6 1l2-30h8l2 30q-6 3-12 0Z', CREAM),
    line('M-4-6h4M1-13h3', '#5a4a48', 1.5),
    shaded(cloud(0, -62, 23, 41, 11), colour),
    flat(cloud(-7, -76, 8, 18, 7), lighter(colour, 0.28)),
    line('M2-52q3 4 7 1M-10-42q3 4 7 1M5-72q3 3 6 0', darker(colour, 0.3), 1.5),
  );
}

export function pine(colour: string, snow?: string): Svg {
  const tier = (y: number, scale: number, shade: string): Svg =>
    at(
      { y, scale },
      outlined(
        darker(colour, 0.72),
        2 / scale,
        shaded('M0-50Q16-18 38-4q-7 6-17 2q-8 9-17 3q-9 7-18-1q-12 5-24-4Q-16-18 0-50Z', shade),
      ),
      snow
        ? flat('M0-47Q12-24 27-13q-8 5-13-1q-6 9-13 1q-8 8-14 0q-8 5-15 1Q-12-24 0-47Z', snow)
        : line('M-10-20l-7 11M2-18l-1 10', lighter(shade, 0.25), 2),
    );
  return soft(
    colour,
    groundShadow(40),
    shaded('M-7 1v-18h14v18q-7 4-14 0Z', '#7a4e34'),
    tier(-14, 1, darker(colour, 0.12)),
    tier(-44, 0.8, colour),
    tier(-72, 0.6, lighter(colour, 0.08)),
  );
}

export function bush(colour: string, berry?: string): Svg {
  const berries = berry
    ? flat(oval(-9, -15, 2.4) + oval(3, -20, 2.4) + oval(13, -9, 2.4) + oval(-2, -8, 2.4), berry)
    : '';
  return soft(colour, groundShadow(26), foliage(9, -9, 14, darker(colour, 0.1)), foliage(-5, -13, 17, colour), berries);
}

export function deadTree(colour: string): Svg {
  const limbs =
    'M-11 2q8-10 5-36q-16-4-23-22l-9-3 10-2-1-12 7 15q6 10 15 12l1-22-9-14 12 8 8-17-3 24 1 26q12-4 16-14l-2-13 7 10 11-3-10 9Q22-32 7-28q-1 20 7 30q-12-3-25 0Z';
  return soft(colour, groundShadow(30), shaded(limbs, colour), line('M0-8v-16', darker(colour, 0.5), 1.4));
}

export function cactus(): Svg {
  const green = '#5aa552';
  const arms = 'M0-24h-12q-8 0-8-9v-12M0-34h12q8 0 8-9v-13';
  return soft(
    green,
    groundShadow(28),
    outlinedLine(arms, darker(green, 0.1), 10),
    shaded('M-10 0v-62c0-15 20-15 20 0V0q-10 5-20 0Z', green),
    line('M-3-4v-60M4-4v-58', darker(green, 0.35), 1.2),
    line('M-21-35v-10M19-45v-11', lighter(green), 2),
    inkWidth(1.2, shaded(cloud(3, -74, 5, 3.5, 5), '#ff7aa0')),
  );
}

export function palm(): Svg {
  const leaf = (turn: number, scale: number): Svg =>
    at({ x: 8, y: -72, turn, scale }, shaded('M0 0Q24-24 48 6l-11-5-2 4-9-7-3 5-8-6Z', '#4fae4e'));
  return soft(
    '#3d7a3c',
    groundShadow(36),
    shaded('M-8 1Q-8-42 4-74l9 2Q4-40 7 1q-8 4-15 0Z', '#b9834c'),
    line('M-6-14l11 1M-4-30l10 2M-1-46l9 2', '#7a4e34', 1.5),
    leaf(22, 0.85),
    leaf(-22, -0.85),
    leaf(-14, 1),
    leaf(14, -1),
    leaf(-56, 0.75),
    leaf(58, -0.75),
    shaded(oval(4, -68, 5), '#7a4e34'),
    shaded(oval(13, -67, 5), '#7a4e34'),
  );
}

export function flowers(colour: string): Svg {
  const bloom = (x: number, y: number): Svg =>
    line(`M${x} ${y}v7`, '#4c8a38', 1.6) +
    at(
      { x, y },
      flat(times(5, (petal) => oval(...polar(petal / 5, 2.8), 2.2)).join(''), colour),
      flat(oval(0, 0, 1.7), colour === WHITE ? GOLD : CREAM),
    );
  return bloom(-12, -8) + bloom(2, -17) + bloom(11, -4);
}

export function tussock(colour: string): Svg {
  return outlined(
    darker(colour, 0.45),
    1.4,
    shaded('M-10 0q-1-8-6-13q7 1 9 7q-1-10 2-16q4 6 5 14q3-9 9-11q-3 7-2 12q4-4 9-4Q11-6 10 0Q0 3-10 0Z', colour),
  );
}

export function toadstools(): Svg {
  const one =
    shaded('M-3 0v-8h6v8Z', CREAM) +
    shaded('M-9-7q1-10 9-10t9 10q-9 2-18 0Z', '#d98a4a') +
    flat(oval(-3, -12, 1.8) + oval(4, -11, 1.4), CREAM);
  return outlined(darker(RED, 0.7), 1.4, groundShadow(16), at({ x: -4 }, one), at({ x: 9, y: 3, scale: 0.65 }, one));
}

export function stump(): Svg {
  return soft(
    WOOD,
    groundShadow(20),
    shaded('M-16 1q5-5 5-16h22q0 11 5 16q-16 7-32 0Z', '#8a5a36'),
    shaded(oval(0, -15, 11, 5), '#e7c184'),
    line(oval(0, -15, 5, 2), WOOD, 1),
  );
}

export function pumpkins(): Svg {
  const one =
    shaded(oval(0, -8, 12, 9), '#f08a2c') +
    line('M-3-16q-5 8 0 16M4-16q4 8 0 16', '#b85a1e', 1.2) +
    line('M0-16l2-5', '#4c7a38', 3);
  return soft('#b85a1e', groundShadow(22), at({ x: -6 }, one), at({ x: 12, y: 4, scale: 0.7 }, one));
}

export function willow(colour: string): Svg {
  const curtain = (x: number, y: number, scale: number, shade: string): Svg =>
    at(
      { x, y, scale },
      shaded('M-24 22Q-30-22 0-24T24 22q-4 8-8-4q-3 18-8 2q-4 14-8-2q-4 18-8 0q-3 12-8-2q-4 14-8 6Z', shade),
      line('M-14-8q-4 10-3 20M-3-12v20M10-8q4 8 3 20', lighter(shade, 0.22), 1.8),
    );
  return soft(
    colour,
    groundShadow(48),
    shaded('M-17 2q11-10 8-48h17q-4 36 10 48q-8 2-12-3q-5 6-10 1q-6 4-13 2Z', '#6a5044'),
    curtain(-25, -50, 0.95, darker(colour, 0.18)),
    curtain(25, -52, 0.95, darker(colour, 0.1)),
    curtain(0, -72, 1.2, colour),
  );
}

export function reeds(colour: string): Svg {
  const stems = 'M-10 0q0-20-5-36M0 0v-48M9 0q1-18 7-32';
  return outlined(
    darker(colour, 0.6),
    1.4,
    line(stems, darker(colour, 0.3), 2.2),
    outlinedLine('M-14-33l-3-10M0-44v-11M15-30l4-9', '#96603c', 4, 1.2),
    at({ scale: 1.3, scaleY: 1.6 }, tussock(colour)),
  );
}
