import { CREAM, INK, LIFE, ORANGE, SPARK, WHITE, YELLOW } from '../draw/colour.ts';
import { seededRandom, wave } from '../draw/geometry.ts';
import { flame, glow, puff, sparkle } from '../draw/motifs.ts';
import { cloud, oval, star } from '../draw/paths.ts';
import { strip, type Sheet } from '../draw/sheet.ts';
import { at, flat, shaded, line, outlined, radialGradient, part, type Svg } from '../draw/svg.ts';
import { easeOut, fadeOut, plus, radiate, ring, shard, sprinkle, zigzag } from './particles.ts';
import { FIREBALL } from './projectiles.ts';

/** `radius` matches the ability's in the pack's data, so that the wave stops where the effect does. */
export function blast(radius: number, colour: string, draw: (age: number, reach: number) => Svg[], side = 304): Sheet {
  return strip({ width: side, height: side, originY: side / 2 }, (age) => {
    const reach = radius * easeOut(age * 1.3 + 0.12);
    const wash = flat(oval(0, 0, reach), radialGradient([0.4, colour, 0.05], [1, colour, 0.45]));
    return [at({ opacity: fadeOut(age) }, wash, ring(reach - 3, colour, 11 - age * 9), ...draw(age, reach))];
  });
}

export const FIRE_CLOUD = part(
  outlined('#a82c18', 1.6, shaded(cloud(0, 0, 25, 22, 8), ORANGE)),
  flat(cloud(-1, 1, 17, 14, 7), YELLOW),
  flat(cloud(-1, 2, 8, 7, 5), CREAM),
);

function explosion(age: number): Svg {
  const smoke = radiate(puff(0, 0, 10, 1, '#7a6a70'), 6, 14 + age * 18, 1.5 - age);
  return [
    age > 0.3 ? at({ y: -age * 10 }, smoke) : flat(star(0, 0, 9, 30 + age * 50, 16), YELLOW),
    age < 0.7 ? at({ y: -age * 8, scale: 0.4 + wave(age * 0.72) * 0.8 }, FIRE_CLOUD) : '',
  ].join('');
}

function meteor(age: number): Svg {
  if (age < 0) return at({ x: age * 70, y: age * 170, turn: 68, scale: 1.1 }, FIREBALL);
  return age < 0.55 ? at({ scale: 0.95 }, explosion(age * 1.5)) : flame(0, 10, 26, age);
}

export const FISSURE = part(line('M-30 0l16-5 10 8 16-7 18 3M-4 3l7 10', INK, 3.2, 0.7));
const RUBBLE = part(shaded('M-6 3l1-7 7-2 5 5-3 6Z', '#a8968a'));

export const BLASTS: Record<string, Sheet> = {
  fire_impact: strip({ width: 160, height: 160, originY: 88 }, (age) => [
    at(
      { opacity: fadeOut(age) },
      ring(58 * easeOut(age + 0.15), ORANGE, 6 - age * 5),
      at(
        { y: -22 },
        glow(0, 0, 58, ORANGE, 1 - age),
        explosion(age),
        radiate(shard(YELLOW), 9, 22 + easeOut(age) * 36, 1 - age * 0.6),
      ),
    ),
  ]),
  shockwave: blast(130, SPARK, (age, reach) => [
    ring(reach * 0.62, SPARK, 5 - age * 4),
    at({ turn: Math.round(age * 8) * 17 }, radiate(zigzag(SPARK), 10, reach * 0.76, 1.45 - age * 0.5)),
    age < 0.4 ? glow(0, 0, 70, WHITE) + sparkle(0, 0, 70 - age * 110) : '',
  ]),
  barrage: blast(110, ORANGE, (age) => [
    glow(0, 0, 120, ORANGE, 0.7),
    sprinkle(9, 88, (index) => meteor(age - (index < 3 ? 0 : seededRandom(index) * 0.34))),
  ]),
  mend: blast(120, LIFE, (age, reach) => [
    sprinkle(12, reach * 0.85, (index) =>
      at({ y: -age * 26, scale: 0.8 + seededRandom(index) * 0.6 }, index % 2 ? plus(LIFE) : glow(0, 0, 9, YELLOW)),
    ),
  ]),
  stomp: blast(140, '#e8b878', (age, reach) => [
    radiate(FISSURE, 8, Math.min(reach * 0.6, 76), 1.1),
    radiate(puff(0, 0, 10), 18, reach - 12, 1.7 - age),
    sprinkle(10, reach * 0.8, (index) =>
      at({ y: -wave(age / 2) * 30, turn: age * 200 + index * 40, scale: 0.8 + seededRandom(index) * 0.7 }, RUBBLE),
    ),
  ]),
};
