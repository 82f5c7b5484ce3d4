import { BLUE, CREAM, CURSE, GOLD, LIFE, lighter, ORANGE, SPARK, WHITE, WOOD, YELLOW } from '../draw/colour.ts';
import { polar, times, wave } from '../draw/geometry.ts';
import { glow, puff, sparkle } from '../draw/motifs.ts';
import { star } from '../draw/paths.ts';
import { strip, type Cell, type Sheet } from '../draw/sheet.ts';
import { at, linearGradient, flat, shaded, outlinedLine, type Svg } from '../draw/svg.ts';
import { chevron, easeOut, fadeOut, plus, radiate, ring, ringOnGround, rise, shard } from './particles.ts';

export const AROUND_FIGURE: Cell = { width: 128, height: 144, originY: 116 };
const ON_CHEST: Cell = { width: 96, height: 96, originY: 80 };
const CHEST_Y = -32;

export function beam(colour: string, age: number): Svg {
  const light = linearGradient([0, colour, 0], [0.7, colour, 0.55], [1, lighter(colour, 0.6), 0.75]);
  return at({ scale: 1 - age * 0.45, scaleY: easeOut(age + 0.25) }, flat('M-30-110h60L26 0a26 11 0 0 1-52 0Z', light));
}

export function blessing(colour: string, draw: (age: number) => Svg): Sheet {
  return strip(AROUND_FIGURE, (age) => [
    at({ opacity: fadeOut(age) }, ringOnGround(18 + easeOut(age) * 26, colour, 6 - age * 4), draw(age)),
  ]);
}

function impact(colour: string, size: number): Sheet {
  return strip(ON_CHEST, (age) => {
    const flash = flat(star(0, 0, 7, size, size * 0.42), colour) + flat(star(0, 0, 7, size * 0.62, size * 0.3), WHITE);
    return [
      at(
        { y: CHEST_Y, opacity: fadeOut(age) },
        age < 0.45 ? at({ scale: 0.7 + wave(age * 1.4) * 0.4, turn: age * 60 }, flash) : '',
        radiate(shard(lighter(colour)), 7, size * (0.6 + easeOut(age) * 0.75), 1 - age * 0.7),
      ),
    ];
  });
}

/** Particles that move inward, for a spell being cast. */
function gathering(colour: string): Sheet {
  return strip(ON_CHEST, (age) => [
    at(
      { y: CHEST_Y, opacity: 0.3 + wave(age / 2) * 0.6 },
      glow(0, 0, 14 + age * 12, colour, 0.6),
      at(
        { turn: age * 90 },
        radiate(sparkle(0, 0, 6, lighter(colour)), 6, 34 - age * 26),
        ring(30 - age * 24, colour, 2),
      ),
    ),
  ]);
}

function landingDust(age: number): Svg {
  return times(9, (index) => {
    const [x, y] = polar(index / 9, 22 + easeOut(age) * 26);
    return y < -20 && Math.abs(x) < 20 ? '' : puff(x, y * 0.36 - age * 9, 10 - age * 6);
  }).join('');
}

export function standard(phase: number): Svg {
  const ripple = wave(phase) * 4;
  return (
    outlinedLine('M-12 24V-22', WOOD, 3) +
    shaded(`M-11-20q9 ${ripple - 3} 17 0t16 0l-6 10 6 11q-8 ${3 - ripple} -16 0t-17 0Z`, GOLD) +
    flat(star(2, -9, 4, 7.5, 3), BLUE)
  );
}

export const BURSTS: Record<string, Sheet> = {
  heal: blessing(LIFE, (age) => at({ opacity: 0.5 }, beam(LIFE, age)) + rise(plus(LIFE), 5, age * 0.6, 80)),
  level_up: blessing(
    GOLD,
    (age) =>
      beam(YELLOW, age) +
      rise(sparkle(0, 0, 9, CREAM), 6, age, 96) +
      [0, 17].map((lag) => at({ y: lag - 40 - easeOut(age) * 58, scale: 1.9 }, chevron(GOLD))).join(''),
  ),
  place: blessing(CREAM, (age) => (age < 0.4 ? beam(CREAM, age * 2) : '') + landingDust(age)),
  rally_call: blessing(
    GOLD,
    (age) =>
      rise(chevron(GOLD), 6, age * 0.7) +
      at({ y: -44 - easeOut(age) * 38, scale: 0.5 + easeOut(age) * 0.5 }, glow(0, -4, 28, YELLOW), standard(age * 2)),
  ),
  hit: impact(YELLOW, 17),
  bolt_impact: impact(SPARK, 28),
  dark_impact: impact(CURSE, 24),
  fire_cast: gathering(ORANGE),
  dark_cast: gathering(CURSE),
  bolt_cast: gathering(SPARK),
};
