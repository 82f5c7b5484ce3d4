import { ARROW } from '../classes/archer.ts';
import { BONE, CREAM, CURSE, darker, IRON, ORANGE, RED, SPARK, WHITE, YELLOW } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { glow, sparkle } from '../draw/motifs.ts';
import { oval } from '../draw/paths.ts';
import { strip, type Sheet } from '../draw/sheet.ts';
import { at, flat, shaded, inkWidth, line, outlined, part, outlinedLine, type Svg } from '../draw/svg.ts';
import { zigzag } from './particles.ts';

const COMET = 'M0-10A10 10 0 0 1 0 10Q-12 11-24 6l8-2-17-4 16-3-7-5Q-10-11 0-10Z';

function comet(colour: string, core: Svg): Svg {
  return part(glow(0, 0, 21, colour), outlined(darker(colour, 0.45), 1.4, shaded(COMET, colour)), core);
}

export const FIREBALL = comet(ORANGE, at({ x: 1, scale: 0.64 }, flat(COMET, YELLOW)) + flat(oval(2, 0, 4), CREAM));
const DARK_ORB = comet(CURSE, flat(oval(0, 0, 7), '#2e1848') + line('M-2-4q5-1 6 4', '#f0c8ff', 1.6));

export const BOLT = part(
  at({ scale: 1, scaleY: 0.5 }, glow(4, 0, 34, SPARK)),
  outlined('#2a78c8', 1.4, shaded('M-36 0L12-4L9-10L34 0L9 10L12 4Z', SPARK)),
  flat('M-20 0L15-2V-4L27 0L15 4V2Z', WHITE),
);

export function projectile(draw: (phase: number) => Svg[]): Sheet {
  return strip({ width: 80, height: 48, originY: 24 }, draw, 4);
}

export function slipstream(phase: number): Svg {
  return line(`M${-34 + wave(phase) * 3} 0h14`, WHITE, 2, 0.55);
}

function flicker(body: Svg, colour: string): Sheet {
  return projectile((phase) => [
    at({ scale: 1 + wave(phase + 0.25) * 0.08, scaleY: phase % 0.5 ? -1 : 1 }, body),
    sparkle(-18 - phase * 20, wave(phase) * 9, 4, colour),
  ]);
}

export const SHOTS: Record<string, Sheet> = {
  arrow: projectile((phase) => [slipstream(phase), at({ x: -18 }, ARROW)]),
  quarrel: projectile((phase) => [
    slipstream(phase),
    outlinedLine('M-13 0H8', RED, 2.4, 1.3),
    inkWidth(1.3, shaded('M5-5L17 0L5 5L7 0Z', IRON), shaded('M-16-5l9 5-9 5 2-5Z', BONE)),
  ]),
  fireball: flicker(FIREBALL, YELLOW),
  dark_orb: flicker(DARK_ORB, CURSE),
  bolt: projectile((phase) => [
    at({ x: -12 - phase * 10, scale: 1, scaleY: phase % 0.5 ? -2 : 2, opacity: 0.7 }, zigzag(SPARK)),
    BOLT,
  ]),
};
