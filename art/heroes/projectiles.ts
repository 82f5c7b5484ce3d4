import { ARROW } from '../classes/archer.ts';
import { GOLD, WHITE, YELLOW } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { glow, sparkle } from '../draw/motifs.ts';
import type { Sheet } from '../draw/sheet.ts';
import { at, flat } from '../draw/svg.ts';
import { projectile, slipstream } from '../effects/projectiles.ts';
import { HARPOON } from './ballista.ts';

export const HERO_PROJECTILES: Record<string, Sheet> = {
  harpoon: projectile((phase) => [slipstream(phase), at({ x: -20 }, HARPOON)]),
  snipe: projectile((phase) => [
    at({ scale: 1, scaleY: 0.45 }, glow(4, 0, 34, YELLOW)),
    flat('M-38 0L16-7L36 0L16 7Z', GOLD, 0.7),
    at({ x: -14, scale: 1.35 }, ARROW),
    sparkle(-14 - phase * 22, wave(phase) * 8, 5, WHITE),
  ]),
};
