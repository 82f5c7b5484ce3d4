import { CRESCENT } from '../classes/witch.ts';
import { CREAM, CURSE, darker, GOLD, LIFE, lighter, SPARK, WHITE, YELLOW } from '../draw/colour.ts';
import { seededRandom, times, wave } from '../draw/geometry.ts';
import { glow, sparkle } from '../draw/motifs.ts';
import { oval, star } from '../draw/paths.ts';
import { at, flat, line, outlined, part, radialGradient, shaded, type Svg } from '../draw/svg.ts';
import { HEXAGON, ICE, ICICLE, SNOWFLAKE } from '../heroes/motifs.ts';
import { areaSheets, encircle, wheel } from './area.ts';
import { MOON, skull, WARD } from './emblems.ts';
import { easeOut, plus, ring, sprinkle } from './particles.ts';

const MOONLIGHT = '#b4f5cc';
const DEEP_ICE = '#4a9ce0';

/** A bright line with a dark edge, which shows on snow as on ash. */
function lit(path: string, colour: string, width: number): Svg {
  return line(path, darker(colour, 0.4), width + 1.8, 0.6) + line(path, lighter(colour, 0.5), width);
}

const RUNES = ['M-4 4L0-5L4 4Z', 'M3-4A5 5 0 1 0 3 4M2 0h1', 'M0-5l4 5-4 5-4-5Z', 'M-5 0Q0-6 5 0Q0 6-5 0M0-5V5'];

/** Runes on a circle of `radius`. */
function runeRing(repeats: number, radius: number, scale: number): Svg {
  const step = 360 / repeats / RUNES.length;
  const runes = RUNES.map((rune, index) =>
    at({ turn: index * step }, at({ y: -radius, scale }, lit(rune, CURSE, 1.5))),
  );
  return wheel(repeats, part(...runes));
}

export const SKULL_WISP = part(
  flat('M-10 0Q-12 16 3 27Q-1 17 6 19Q12 10 10 0Z', CURSE, 0.6),
  glow(0, 0, 18, CURSE, 0.8),
  skull('#e6c8ff', '#4a1878'),
);

const SILVER_MOON = part(outlined('#2f8f6e', 1.2, shaded(CRESCENT, '#e4fff0')));
const RIBS = 'M0-98Q-74-66-86 48M0-98Q74-66 86 48M0-98Q-36-30-36 91M0-98Q36-30 36 91M-92-34Q0 14 92-34';
const DOME = part(
  flat(oval(0, 0, 98), radialGradient([0.55, WHITE, 0.04], [1, WHITE, 0.5])),
  line(RIBS, GOLD, 1.6, 0.75),
  line(RIBS, WHITE, 0.6),
  line('M-78-42q12-26 38-38', WHITE, 4),
);
const RAYS = part(
  flat(star(0, 0, 12, 96, 34), radialGradient([0.15, YELLOW, 0.1], [0.5, YELLOW, 0.55], [1, GOLD, 0.7])),
);
const PANES = wheel(12, at({ y: -84, turn: 30, scale: 1.3 }, part(flat(HEXAGON, WARD, 0.3), lit(HEXAGON, WARD, 1))));
const SHARDS = wheel(
  12,
  part(
    flat('M44 0L78-3V3Z', WHITE, 0.7),
    at({ x: 76, turn: 90, scale: 0.7, scaleY: 0.95 }, ICICLE),
    at({ turn: 15 }, at({ x: 62, turn: 90, scale: 0.5 }, ICICLE)),
  ),
);
const GUST = 'M10-30C50-52 92-20 88 32C80-10 50-38 10-30Z';
const GUSTS = wheel(5, part(at({ y: 2 }, flat(GUST, DEEP_ICE, 0.45)), flat(GUST, WHITE, 0.75)));
const FLURRY = part(
  sprinkle(30, 94, (index) =>
    index % 2
      ? at({ scale: 0.4 + seededRandom(index) * 0.3 }, SNOWFLAKE)
      : part(outlined(DEEP_ICE, 0.5, shaded(oval(0, 0, 1.8), WHITE))),
  ),
);

/** Played once, where a blessing, a curse or a frost reaches everybody nearby. */
export const SPELLS = areaSheets({
  moon_burst: {
    colour: MOONLIGHT,
    weight: 0.5,
    draw: (age, reach) => [
      encircle(6, reach - 20, () => at({ scale: 1.5 }, SILVER_MOON), age * 0.06),
      encircle(6, reach * 0.6, () => at({ y: -age * 22, scale: 1.35, opacity: 0.85 }, plus(LIFE)), 0.08),
    ],
  },
  sanctuary: {
    colour: GOLD,
    weight: 0.8,
    draw: (age, reach) => [
      at({ scale: reach / 100 }, DOME, at({ y: -84 }, part(glow(0, 0, 22, CREAM), at({ scale: 1.25 }, MOON)))),
      encircle(7, reach * 0.68, (index) => sparkle(0, -age * 20, 8 + wave(age * 2 + index / 3) * 4, CREAM)),
    ],
  },
  consecrate: {
    colour: GOLD,
    weight: 0.5,
    draw: (age, reach) => [
      at({ turn: age * 20, scale: reach / 100, opacity: 0.8 }, RAYS),
      encircle(6, reach * 0.72, () => sparkle(0, -age * 22, 8, WHITE), 0.04),
    ],
  },
  great_hex: {
    colour: CURSE,
    draw: (age, reach) => [
      at({ turn: age * 30, scale: reach / 100 }, runeRing(5, 88, 1.05), part(line(oval(0, 0, 78), CURSE, 1.4))),
      encircle(6, reach * 0.56, () => at({ y: -age * 34, scale: 0.7 + easeOut(age) * 0.7 }, SKULL_WISP), -age * 0.08),
    ],
  },
  hex: {
    colour: CURSE,
    weight: 0.35,
    draw: (age, reach) => [at({ turn: age * 50, scale: reach / 70, opacity: 0.85 }, runeRing(2, 56, 1.3))],
  },
  ward_pulse: {
    colour: WARD,
    weight: 0.45,
    draw: (age, reach) => [at({ turn: age * 14, scale: reach / 100 }, PANES)],
  },
  ice_nova: {
    colour: SPARK,
    draw: (age, reach) => [
      age < 0.45 ? at({ scale: 2.5 + age * 9, opacity: 0.7 - age * 1.4 }, SNOWFLAKE) : '',
      at({ scale: reach / 100 }, SHARDS),
    ],
  },
  blizzard: {
    colour: SPARK,
    weight: 0.7,
    draw: (age, reach) => [
      at({ turn: age * 190, scale: reach / 100, opacity: 0.8 }, GUSTS),
      at({ turn: age * 110, scale: reach / 100 }, FLURRY),
    ],
  },
  ice_tomb: {
    colour: ICE,
    draw: (age, reach, radius) => {
      const spike = (size: number, lag: number, lean: number): Svg =>
        at({ y: 10, turn: lean, scale: size * 0.75, scaleY: size * easeOut(age * 3 + 0.25 - lag) }, ICICLE);
      return [
        ring(reach * 0.55, DEEP_ICE, 3),
        encircle(10, radius * 0.76, (index) => spike(1.3 + (index % 2) * 0.3, 0.2, wave(index / 10 + 0.25) * 20)),
        at(
          { opacity: 0.85 },
          ...times(3, (index) => at({ x: [-15, 15, 0][index] }, spike(index < 2 ? 2 : 3, 0, [-20, 20, 0][index] ?? 0))),
        ),
      ];
    },
  },
});
