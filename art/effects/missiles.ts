import { SPARK, WHITE, YELLOW } from '../draw/colour.ts';
import { times, wave } from '../draw/geometry.ts';
import { glow, puff, sparkle } from '../draw/motifs.ts';
import { oval, star } from '../draw/paths.ts';
import type { Sheet } from '../draw/sheet.ts';
import { at, flat, inked, line, outlined, part } from '../draw/svg.ts';
import { ICE } from '../heroes/motifs.ts';
import { wheel } from './area.ts';
import { AXE, BOMB, HEAVY_BOLT, JAVELIN, net, SHELL } from './arms.ts';
import { falcon, METEOR } from './emblems.ts';
import { zigzag } from './particles.ts';
import { projectile, slipstream } from './projectiles.ts';

const ICE_SHARD = part(
  outlined('#2a68b0', 1.4, inked('M-18 0l8-3-3-6L6-6L26 0L6 6l-19 3 3-6Z', ICE)),
  flat('M-14 0H23L6 5l-16 2 2-4Z', SPARK),
);

const BALL_LIGHTNING = part(
  glow(0, 0, 21, SPARK),
  wheel(3, at({ x: 10, scale: 0.55 }, zigzag('#3f9ae8'))),
  outlined('#c8861c', 1.1, inked(star(0, 0, 7, 12, 7), YELLOW)),
  flat(oval(0, 0, 5.5), WHITE),
);

/** What the later classes and the promotions throw. */
export const MISSILES: Record<string, Sheet> = {
  heavy_bolt: projectile((phase) => [flat(`M${-36 + wave(phase) * 2} 0L8-5V5Z`, WHITE, 0.6), at({ x: 9 }, HEAVY_BOLT)]),
  javelin: projectile((phase) => [slipstream(phase), at({ x: 6 }, JAVELIN)]),
  falcon: projectile((phase) => [slipstream(phase), at({ x: 4 }, falcon(0.75 + wave(phase + 0.25) * 0.25))]),
  meteor: projectile((phase) => [
    at({ x: 14, scaleY: phase % 0.5 ? -1.05 : 1.05 }, METEOR),
    sparkle(-14 - phase * 24, wave(phase) * 14, 4, YELLOW),
  ]),
  bomb: projectile((phase) => [at({ turn: phase * 360 }, BOMB)]),
  shell: projectile((phase) => [
    ...times(3, (index) => {
      const age = (index + phase) / 3;
      return puff(-6 - age * 28, wave(age * 1.5) * 2, 7.5 - age * 4, 1 - age * 0.7, '#c4bcc0');
    }),
    at({ x: 12 }, SHELL),
  ]),
  ice_bolt: projectile((phase) => [
    at({ scaleY: 0.45 }, glow(0, 0, 32, SPARK, 0.8)),
    ICE_SHARD,
    sparkle(-16 - phase * 20, wave(phase) * 7, 5, ICE),
  ]),
  spark: projectile((phase) => [
    at({ x: -18, scaleY: phase % 0.5 ? -1.2 : 1.2, opacity: 0.8 }, zigzag(SPARK)),
    at({ x: 6, turn: phase * 190 }, BALL_LIGHTNING),
  ]),
  axe: projectile((phase) => [
    at(
      { turn: phase * 360 + 30 },
      line('M-19 4A19 19 0 0 1-5-18', WHITE, 2.5, 0.7),
      at({ x: -2, y: 1, scale: 0.75 }, AXE),
    ),
  ]),
  net: projectile((phase) => [slipstream(phase), at({ x: 4, turn: phase * 90 }, net(17, 3, 1.4))]),
};
