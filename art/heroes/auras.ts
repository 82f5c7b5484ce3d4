import { GOLD, RED, SPARK, WHITE, YELLOW } from '../draw/colour.ts';
import { times, wave } from '../draw/geometry.ts';
import { glow, sparkle } from '../draw/motifs.ts';
import type { Sheet } from '../draw/sheet.ts';
import { at, flat, line, part } from '../draw/svg.ts';
import { aura, pulse } from '../effects/auras.ts';
import { fadeOut, orbit } from '../effects/particles.ts';
import { DAGGER, ROSE } from './duellist.ts';
import { CROSSHAIR, DROP, ICICLE, OIL, SHEEN, SNOWFLAKE } from './motifs.ts';

/** Only the near edge, because an aura is drawn over its unit. */
const PUDDLE = part(
  flat('M-26-5q-9 6 0 10q4 6 15 4q9 6 20 0q13 2 16-4q11-4 1-10Q0 6-26-5Z', OIL, 0.92),
  line('M-18 4q5 2 9 1M8 6l8-1', SHEEN, 1.6),
);

const RIME = part(
  ...[-25, 25, -15, 14].map((x, index) =>
    at({ x, y: index < 2 ? 2 : 8, turn: x, scale: index < 2 ? 0.8 : 0.55 }, ICICLE),
  ),
);

/** Looped on the carriers of the statuses that heroes give. */
export const HERO_AURAS: Record<string, Sheet> = {
  oiled: aura((phase) => [
    PUDDLE,
    ...times(3, (index) => {
      const age = (phase + index / 3) % 1;
      return at({ x: [-14, 15, 1][index], y: -38 + age * age * 36, scale: 0.55 + wave(age / 2) * 0.4 }, DROP);
    }),
  ]),
  chilled: aura((phase) => [
    glow(0, -24, 36, SPARK, 0.45),
    RIME,
    ...times(2, (index) => {
      const age = (phase + index / 2) % 1;
      return at(
        {
          x: index ? 22 : -22,
          y: -58 + age * 30,
          turn: age * 60,
          scale: 0.3 + wave(age / 2) * 0.4,
          opacity: fadeOut(age),
        },
        SNOWFLAKE,
      );
    }),
  ]),
  lit: aura((phase) => [
    glow(0, -28, 40, YELLOW, 0.4 + wave(phase) * 0.1),
    sparkle(-22, -58, 7 + wave(phase) * 3, YELLOW),
  ]),
  challenged: aura((phase) => [
    pulse(RED, phase),
    at({ y: -30, turn: phase * 90, scale: 1.15 + wave(phase) * 0.12 }, CROSSHAIR),
  ]),
  riposte: aura((phase) => [
    pulse(ROSE, phase),
    line('M-38-27A38 13 0 0 0 38-27', GOLD, 2, 0.8),
    orbit(part(glow(0, -8, 15, ROSE, 0.7), at({ scale: 0.9 }, DAGGER)), 3, phase, 38, -20),
    sparkle(30, -66, 5 + wave(phase * 2) * 4, WHITE),
  ]),
};
