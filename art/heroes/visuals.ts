import { ARROW } from '../classes/archer.ts';
import { CREAM, GOLD, IRON, LIFE, ORANGE, RED, SPARK, STEEL, WHITE, YELLOW } from '../draw/colour.ts';
import { seededRandom, times, wave } from '../draw/geometry.ts';
import { glow, puff, sparkle } from '../draw/motifs.ts';
import { cloud, oval, star } from '../draw/paths.ts';
import type { Sheet } from '../draw/sheet.ts';
import { at, flat, line, outlined, part, shaded, type Svg } from '../draw/svg.ts';
import { blast, FISSURE } from '../effects/blasts.ts';
import { beam, blessing } from '../effects/bursts.ts';
import { easeOut, plus, radiate, rise, shard, sprinkle } from '../effects/particles.ts';
import { DROP, FLASK, GLOVE, HEXAGON, ICE, ICICLE, OIL, SHEEN, SLASH, SNOWFLAKE } from './motifs.ts';

/** Each power's radius in the pack's data. A visual is drawn at its true size, and never scaled. */
export const RADII = { whirlwind: 90, shatter: 95, flare: 140, frost_arrow: 120, volley: 115, oil: 125, barrier: 140 };

function area(power: keyof typeof RADII, colour: string, draw: (age: number, reach: number) => Svg[]): Sheet {
  return blast(RADII[power], colour, draw, RADII[power] * 2 + 32);
}

const BLADES = part(
  ...times(3, (index) =>
    at({ turn: index * 120 }, at({ turn: -14 }, flat(SLASH, IRON, 0.45)), flat(SLASH, WHITE, 0.85)),
  ),
);
const FLYING_ICE = part(at({ turn: 90, scale: 0.8 }, ICICLE));
const PANE = part(flat(HEXAGON, SPARK, 0.4), line(HEXAGON, WHITE, 1.1));
const STUCK_ARROW = part(line('M-4 1h9', OIL, 3, 0.35), at({ turn: 76 }, at({ x: -32 }, ARROW)));
const SLICK = part(
  flat(
    cloud(0, 0, 58, 48, 9) + oval(-74, 26, 9, 7) + oval(70, -36, 10, 7) + oval(44, 66, 8, 6) + oval(-40, -66, 7, 5),
    OIL,
    0.65,
  ),
  line('M-40-14q8-18 28-20M14 30q16-2 24-14M-22 20l8 3', SHEEN, 3, 0.8),
);
const WING = part(outlined('#c8861c', 1.4, shaded('M0 0Q8-26 38-30q0 9-8 13l5 1q-3 8-12 9l3 2Q16 3 0 0Z', CREAM)));

function fallingArrow(age: number): Svg {
  if (age >= 0) return (age < 0.2 ? puff(0, 0, 8) : '') + STUCK_ARROW;
  return at({ x: age * 20, y: age * 80 }, line('M-13-52l5 20', WHITE, 2, 0.7), at({ turn: 76 }, at({ x: -32 }, ARROW)));
}

/** Played once, where a hero's power lands. */
export const HERO_VISUALS: Record<string, Sheet> = {
  whirlwind: area('whirlwind', STEEL, (age, reach) => [
    at({ turn: age * 400, scale: reach / 104 }, BLADES),
    at({ turn: age * 400 + 60, scale: reach / 112, opacity: 0.35 }, BLADES),
  ]),
  shatter: area('shatter', ICE, (age, reach) => [
    radiate(FISSURE, 6, reach * 0.45, reach / 110),
    age < 0.4 ? flat(star(0, 0, 8, 74 - age * 90, 20), WHITE) : '',
    radiate(FLYING_ICE, 11, reach * 0.74, 1.5 - age * 0.6),
  ]),
  flare: area('flare', YELLOW, (age, reach) => [
    at({ turn: age * 30, scale: reach / 100 }, part(flat(star(0, 0, 12, 96, 26), CREAM, 0.5))),
    radiate(sparkle(0, 0, 8, ORANGE), 9, reach * 0.78, 1.3 - age * 0.6),
    at(
      { y: age * 30 - 44, scale: 1.1 - age * 0.5 },
      part(glow(0, 0, 50, ORANGE), flat(star(0, 0, 8, 30, 12), YELLOW), sparkle(0, 0, 24)),
    ),
  ]),
  frost_burst: area('frost_arrow', SPARK, (age, reach) => [
    at({ turn: age * 30, scale: reach / 22, opacity: 0.7 }, SNOWFLAKE),
    sprinkle(12, RADII.frost_arrow * 0.85, (index) =>
      at({ y: 6, scale: easeOut(age * 2.4) * (0.9 + seededRandom(index) * 0.5) }, ICICLE),
    ),
  ]),
  volley: area('volley', CREAM, (age) => [
    sprinkle(14, RADII.volley * 0.8, (index) =>
      at({ y: 10 }, fallingArrow(age - (index < 3 ? 0.1 : 0.1 + seededRandom(index) * 0.35))),
    ),
  ]),
  oil_splash: area('oil', OIL, (age, reach) => [
    at({ scale: reach / 100 }, SLICK),
    age < 0.1 ? at({ y: -14, turn: 40, scale: 1.4 }, FLASK) : '',
    sprinkle(8, reach * 0.85, () => at({ y: -wave(age / 2) * 26, scale: 1.3 - age * 0.6 }, DROP)),
  ]),
  barrier: area('barrier', SPARK, (age, reach) => [
    at(
      { scale: reach / 100 },
      part(
        ...times(12, (index) => at({ turn: index * 30 }, at({ y: -78, turn: 30, scale: 1.8 }, PANE))),
        ...times(6, (index) => at({ turn: index * 60 + 15 }, at({ y: -44, scale: 1.6, opacity: 0.6 }, PANE))),
      ),
    ),
    at({ turn: age * 60 }, radiate(sparkle(0, 0, 9), 5, reach * 0.85)),
  ]),
  // The glove is thrown where she stands. The foe that she picks wears the mark.
  challenge: blessing(RED, (age) => {
    const flight = Math.min(1, age * 2);
    const glove = at({ y: -62 - wave(flight / 2) * 26 + flight ** 2 * 56, turn: flight * 440, scale: 1.3 }, GLOVE);
    return (age < 0.5 ? '' : at({ y: -6, scale: 1, scaleY: 0.5 }, radiate(shard(YELLOW), 8, age * 54, 1.3))) + glove;
  }),
  revive: blessing(
    GOLD,
    (age) =>
      beam(CREAM, age) +
      [1, -1]
        .map((scale) =>
          at({ scale }, at({ x: 11, y: -30 - easeOut(age) * 30, turn: 40 - easeOut(age * 1.5) * 44 }, WING)),
        )
        .join('') +
      rise(plus(LIFE), 4, age * 0.7, 90),
  ),
};
