import { oval } from '../draw/paths.ts';
import { flat, radialGradient, type Svg } from '../draw/svg.ts';

/** A soft wash, stretched over the ground to break up its colour. */
export function wash(colour: string, opacity: number): Svg {
  return flat(oval(0, -20, 30), radialGradient([0, colour, opacity], [0.45, colour, opacity * 0.65], [1, colour, 0]));
}
