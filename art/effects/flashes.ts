import { CREAM, darker, GOLD, IRON, RED, SPARK, WHITE, YELLOW } from '../draw/colour.ts';
import { polar, times, wave } from '../draw/geometry.ts';
import { glow, puff } from '../draw/motifs.ts';
import { oval } from '../draw/paths.ts';
import { strip, type Sheet } from '../draw/sheet.ts';
import { at, flat, inked, line, outlined, part, type Svg } from '../draw/svg.ts';
import { GRAVE_LIGHT } from '../enemies/skeleton.ts';
import { wheel } from './area.ts';
import { HORN } from './arms.ts';
import { AROUND_FIGURE, blessing } from './bursts.ts';
import { BONY_HAND, BURST, FEATHER, stormCloud } from './emblems.ts';
import { easeOut, fadeOut, rise, shard, zigzag } from './particles.ts';

function flash(draw: (age: number) => Svg[]): Sheet {
  return strip(AROUND_FIGURE, (age) => [at({ opacity: fadeOut(age) }, ...draw(age))]);
}

const CUT = 'M-68 0Q0-34 68 0Q0-12-68 0Z';
const STRIKE = 'M2-92l-12 22 15 6-14 24 12 5-3 35M5-64l17 8-2 14M-9-40l-14 7-3 14';
const LIGHTNING = part(line(STRIKE, '#2a78c8', 8, 0.6), line(STRIKE, YELLOW, 5), line(STRIKE, WHITE, 2.2));
const GRAVE_WISP = part(
  outlined(darker(GRAVE_LIGHT, 0.5), 1, inked('M2-15Q-1-7 4-2A5 5 0 1 1-5 1Q-6-8 2-15Z', GRAVE_LIGHT)),
);

function soundWave(age: number): Svg {
  const radius = 20 + age * 36;
  const arc = `M${polar(-0.09, radius).join(' ')}A${radius} ${radius} 0 0 1 ${polar(0.09, radius).join(' ')}`;
  const stroke = line(arc, darker(GOLD, 0.5), 5.5) + line(arc, CREAM, 3);
  return at({ opacity: fadeOut(age) }, stroke, at({ scale: -1 }, stroke));
}

/** Played once, on the figure that acts or is struck. */
export const FLASHES: Record<string, Sheet> = {
  great_cut: flash((age) => [
    at({ y: -42, scale: 0.2 + easeOut(age) * 0.4 }, wheel(7, at({ x: 70, scale: 1.6 }, shard(RED)))),
    at(
      { x: -4, y: -40, turn: 52 },
      at(
        { x: Math.min(0, age * 200 - 30), scale: Math.min(1, 0.55 + age * 3), scaleY: 1.5 - age * 1.3 },
        part(at({ y: 3 }, flat(CUT, RED, 0.8)), outlined(IRON, 1, inked(CUT, WHITE))),
      ),
    ),
  ]),
  feathers: flash((age) =>
    times(6, (index) => {
      const [x, y] = polar(index / 6 + 0.04, 10 + easeOut(age) * (index % 2 ? 26 : 36));
      return at({ x, y: y * 0.8 - 48 + age * age * 20, turn: index * 60 + 100 + wave(age + index / 3) * 35 }, FEATHER);
    }),
  ),
  muzzle_smoke: flash((age) => [
    ...[-1, 1, 0].map((side) =>
      puff(side * (8 + easeOut(age) * 18), -74 - easeOut(age) * (side ? 8 : 22), 8 + wave(age / 2) * 8, 0.9, '#c4bcc0'),
    ),
    age < 0.3 ? at({ y: -80, turn: age * 150, scale: 0.6 + age * 1.2 }, BURST) : '',
    age < 0.7
      ? at({ y: -76, scale: 0.2 + easeOut(age) * 0.22 }, wheel(7, at({ x: 76, scale: 1.5 }, shard(YELLOW))))
      : '',
  ]),
  thunderclap: blessing(SPARK, (age) =>
    [
      glow(0, -40, 50, SPARK, 0.8 - age),
      age < 0.7 ? at({ scale: (age * 8) % 2 ? -1 : 1 }, LIGHTNING) : '',
      at({ y: -97, scale: 1.2 + easeOut(age) * 0.4, scaleY: 1.1 }, stormCloud('#78809c')),
      at({ y: -2, scale: 0.6 + easeOut(age) * 0.5, scaleY: 0.5 }, wheel(5, at({ x: 34 }, zigzag(SPARK)))),
    ].join(''),
  ),
  horn_call: flash((age) => [
    at(
      { y: -78 },
      ...times(3, (index) => soundWave((age * 1.3 + index / 3) % 1)),
      at({ turn: wave(age * 3) * 6, scale: 0.6 + easeOut(age * 2) * 0.45 }, HORN),
    ),
  ]),
  raise_dead: blessing(GRAVE_LIGHT, (age) =>
    [
      at({ scaleY: 0.42 }, glow(0, 0, 54, GRAVE_LIGHT, 0.7)),
      rise(GRAVE_WISP, 5, age * 0.7, 84),
      ...[-36, 36, -13, 17].map((x, index) =>
        at(
          { x, y: index < 2 ? 2 : 16 },
          flat(oval(0, 0, 9, 3.5), '#2e1848', 0.8),
          at(
            {
              turn: x / 3 + wave(age * 2 + index / 4) * 8,
              scale: x < 0 ? -1.1 : 1.1,
              scaleY: 1.15 * easeOut(age * 2 + 0.1),
            },
            BONY_HAND,
          ),
        ),
      ),
    ].join(''),
  ),
};
