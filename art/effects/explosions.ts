import { INK, ORANGE, RED, WOOD, YELLOW } from '../draw/colour.ts';
import { polar, seededRandom, times, wave } from '../draw/geometry.ts';
import { flame, glow, puff } from '../draw/motifs.ts';
import { cloud } from '../draw/paths.ts';
import { at, flat, inkWidth, line, part, shaded, type Svg } from '../draw/svg.ts';
import { areaSheets, encircle, wheel } from './area.ts';
import { FIRE_CLOUD, FISSURE } from './blasts.ts';
import { BURST, EARTH, rock } from './emblems.ts';
import { easeOut, shard, sprinkle } from './particles.ts';

const STONE = '#a8968a';

const SMOKE = part(encircle(6, 20, (index) => puff(0, 0, index % 2 ? 9 : 12, 1, '#9a8f94'), 0.05));
const SPARKS = wheel(9, at({ x: 82 }, shard(YELLOW)));
const SCORCH = part(flat(cloud(0, 0, 26, 17, 9), INK, 0.35));
const STAVE = part(
  inkWidth(1.2, shaded('M-3-12h5q4 12 0 24h-5q4-12 0-24Z', WOOD)),
  line('M-1.5-6h4M-1.5 6h4', INK, 1.6),
);
const LAVA = wheel(6, at({ x: 44 }, FISSURE, line('M-30 0l16-5 10 8 16-7 18 3', ORANGE, 1.8)));

/** A flash, a fireball and then smoke. The fire is gone by half time, so that it hides its victims only briefly. */
function fireball(age: number, scale: number): Svg {
  return at(
    { scale },
    SCORCH,
    age > 0.2 ? at({ y: -10 - age * 14, scale: 0.8 + age * 0.7, opacity: 1.15 - age }, SMOKE) : '',
    age < 0.2 ? at({ y: -8, turn: age * 150, scale: 1 + age * 6 }, BURST) : '',
    age > 0.1 && age < 0.55 ? at({ y: -10 - age * 10, scale: 1.35 - age * 1.5 }, FIRE_CLOUD) : '',
  );
}

/** Pieces that tumble outward in arcs. */
function debris(piece: Svg, count: number, age: number, radius: number): Svg {
  return times(count, (index) => {
    const luck = seededRandom(index, count);
    const [x, y] = polar((index + luck * 0.5) / count, radius * (0.2 + easeOut(age) * (0.5 + luck * 0.2)));
    return at({ x, y: y * 0.85 - wave(age / 2) * 18, turn: index * 70 + age * 300, scale: 0.7 + luck * 0.5 }, piece);
  }).join('');
}

/** Played once, where something blows up, crashes or burns. */
export const EXPLOSIONS = areaSheets({
  bomb_blast: {
    colour: ORANGE,
    weight: 0.5,
    draw: (age, reach) => [fireball(age, 1), age < 0.6 ? at({ scale: reach / 100 }, SPARKS) : ''],
  },
  shell_blast: {
    colour: '#e8b878',
    weight: 0.7,
    draw: (age, _reach, radius) => [fireball(age, 1.35), debris(at({ scale: 0.65 }, rock(EARTH)), 10, age, radius)],
  },
  meteor_blast: {
    colour: ORANGE,
    draw: (age, reach) => [
      at({ scale: reach / 90 }, LAVA, glow(0, 0, 50, ORANGE, 0.7)),
      encircle(8, reach * 0.74, (index) => flame(0, 10, 14 + wave(age / 2) * 16, age + index / 3)),
      age < 0.55 ? fireball(age, 1.3) : SCORCH + flame(0, 6, 30, age),
    ],
  },
  keg_blast: {
    colour: RED,
    draw: (age, reach, radius) => [
      at({ scale: reach / 100 }, SPARKS),
      fireball(age, 1.45),
      debris(STAVE, 8, age, radius),
    ],
  },
  // The blow has landed when this starts, so the boulder is in the air for one frame only.
  boulder_crash: {
    colour: '#e8b878',
    draw: (age, reach, radius) => {
      const boulder = at({ y: age ? -16 : -48, turn: age * 200, scale: 3.2 }, rock(STONE, 0.7));
      if (age === 0) return [SCORCH, boulder];
      return [
        at({ scale: reach / 90 }, wheel(6, at({ x: 40 }, FISSURE)), wheel(10, puff(74, 0, 10))),
        age < 0.3 ? boulder : debris(at({ scale: 1.2 }, rock(STONE)), 7, age - 0.15, radius),
      ];
    },
  },
  firestorm: {
    colour: ORANGE,
    draw: (age, reach) => [
      encircle(9, reach * 0.5, (index) => flame(0, 12, 16 + wave(age / 2) * 20, age + index / 3), 0.03),
      encircle(22, reach * 0.87, (index) => flame(0, 20, (index % 2 ? 30 : 38) + wave(age / 2) * 18, age + index / 3)),
    ],
  },
  fire_breath: {
    colour: RED,
    draw: (age, reach) => [
      glow(0, 0, reach, ORANGE, 0.7),
      sprinkle(13, reach * 0.84, (index) =>
        flame(0, 14, 18 + wave(age / 2) * (14 + seededRandom(index) * 14), age + index / 3),
      ),
      age < 0.3 ? at({ y: -12, scale: 1.9 - age * 3 }, FIRE_CLOUD) : '',
    ],
  },
});
