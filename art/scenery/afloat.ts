import { darker, lighter, WHITE, WOOD, YELLOW } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { oval, star } from '../draw/paths.ts';
import { at, flat, shaded, inked, inkWidth, line, outlined, part, outlinedLine, type Svg } from '../draw/svg.ts';
import { soft } from './plants.ts';

/** Rocks a thing on the water as `phase` runs, with a ripple round it. */
function bobbing(art: Svg, radius: number, phase: number): Svg {
  const spread = radius + wave(phase) * 2;
  return line(oval(0, -5, spread, spread * 0.36), WHITE, 1.6, 0.55) + at({ y: wave(phase) * 0.8 }, part(art));
}

export function lilies(phase: number): Svg {
  const pad = shaded('M0 0l10-4A12 7 0 1 0 12 1Z', '#6cbf4a');
  const bloom = at(
    { x: -9, y: -11, scale: 1, scaleY: 0.75 },
    shaded(star(0, 0, 7, 7.5, 4), '#ffc2d8'),
    flat(oval(0, 0, 2), YELLOW),
  );
  return bobbing(
    outlined('#2f6e48', 1.3, at({ x: -8, y: -6 }, pad), at({ x: 12, y: -3, scale: -0.7 }, pad), bloom),
    25,
    phase,
  );
}

export function floe(phase: number): Svg {
  const slab = inked('M-20-9v5l13 5 19-1 9-5v-6Z', '#a9d4f2') + inked('M-20-9l9-8 20-1 12 7-9 6-19 1Z', WHITE);
  return bobbing(outlined('#4f7cb0', 1.5, slab), 26, phase);
}

export function rowboat(phase: number): Svg {
  const hull = shaded('M-40-24Q-28 2 0 1t38-22Z', WOOD) + shaded('M-40-24Q0-44 38-21Q0-4-40-24Z', darker(WOOD, 0.35));
  const fittings =
    inkWidth(1.2, shaded('M-14-31h8l-2 18h-8ZM12-30h7l-1 15h-8Z', lighter(WOOD))) +
    outlinedLine('M2-24l24 26', lighter(WOOD), 2.4, 1.3);
  return bobbing(soft(WOOD, hull, fittings), 44, phase);
}

export function lavaBubbles(phase: number): Svg {
  const bubble = (x: number, y: number, age: number): Svg =>
    at(
      { x, y, scale: 0.4 + age },
      age < 0.8
        ? outlined('#d93a1e', 1.4, shaded('M-8 0a8 8 0 0 1 16 0q-8 3-16 0Z', '#ffc84a'))
        : line(oval(0, 0, 9, 3.5), YELLOW, 1.6),
    );
  return bubble(-11, -12, phase) + bubble(12, -2, (phase + 0.5) % 1);
}

/** Plates of cooled rock, adrift on lava. */
export function crust(): Svg {
  const plates = 'M-26-12l8-9 15 1 3 9-12 7ZM4-18l13-3 9 8-8 7-11-2ZM-6-1l9-5 11 3-5 7-11 1Z';
  return line(plates, '#ff7524', 8) + outlined('#d93a1e', 2, shaded(plates, '#6a3a3c'));
}
