import { CREAM, mix, ORANGE, WHITE, YELLOW } from './colour.ts';
import { wave } from './geometry.ts';
import { cloud, oval } from './paths.ts';
import { at, flat, shaded, outlined, radialGradient, part, type Svg } from './svg.ts';

export function glow(x: number, y: number, radius: number, colour: string, opacity = 1): Svg {
  return at(
    { x, y, scale: radius / 10, opacity },
    part(flat(oval(0, 0, 10), radialGradient([0.25, colour, 0.8], [1, colour, 0]))),
  );
}

export function groundShadow(radiusX: number, radiusY = radiusX * 0.36): Svg {
  return flat(oval(radiusX * 0.12, 0, radiusX, radiusY), radialGradient([0.65, '#2a1838', 0.32], [1, '#2a1838', 0]));
}

export function sparkle(x: number, y: number, radius: number, colour = WHITE): Svg {
  return at({ x, y, scale: radius / 10 }, part(flat('M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z', colour)));
}

/** Stands on x, y, and flickers as `phase` runs. */
export function flame(x: number, y: number, height: number, phase = 0): Svg {
  const tongues = part(
    outlined(
      '#a82c18',
      1.3,
      shaded('M0 0C-10 0-11-9-7-15Q-6-12-4-11Q-5-19 2-25Q1-18 6-14Q7-15 7-18C12-11 11 0 0 0Z', ORANGE),
    ),
    flat('M0-1.5C-6-2-6-7-3-10L-1-8Q-1-12 1-15C3-10 9-3 0-1.5Z', YELLOW),
    flat(oval(0, -4, 2.2, 2.6), CREAM),
  );
  const scale = height / 25;
  const mirror = wave(phase * 2 + 0.1) < 0 ? -1 : 1;
  return at(
    { x, y, turn: wave(phase) * 6, scale: scale * mirror, scaleY: scale * (1 + wave(phase + 0.3) * 0.1) },
    tongues,
  );
}

export function puff(x: number, y: number, radius: number, opacity = 1, colour = '#f4e6c8'): Svg {
  const shape = part(outlined(mix(colour, '#33211f', 0.4), 1, shaded(cloud(0, 0, 9, 7.5, 6), colour)));
  return at({ x, y, scale: radius / 10, opacity }, shape);
}
