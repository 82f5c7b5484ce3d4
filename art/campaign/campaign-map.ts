import { CREAM, darker, GOLD, ORANGE, RED, WHITE, YELLOW } from '../draw/colour.ts';
import { distance, pick, seededRandom, times, type Xy } from '../draw/geometry.ts';
import { glow, puff } from '../draw/motifs.ts';
import { oval, star } from '../draw/paths.ts';
import { strip, type Sheet } from '../draw/sheet.ts';
import { at, flat, inked, line, part, shaded, type Svg } from '../draw/svg.ts';
import { drawKeep } from '../effects/keep.ts';
import { cottage, tent, windmill } from '../scenery/buildings.ts';
import { cactus, deadTree, oak, pine, soft, willow } from '../scenery/plants.ts';
import { barrow, menhir } from '../scenery/regions/barrows.ts';
import { eyrie } from '../scenery/regions/crags.ts';
import { FORD_PROPS, watchtower, watermill } from '../scenery/regions/fords.ts';
import { stiltHut } from '../scenery/regions/marsh.ts';
import { obelisk, shrine } from '../scenery/regions/terraces.ts';
import { butte, peak, spire } from '../scenery/stones.ts';
import { CALDERA, CANYON, CRAGS, HIGHLAND, SNOW, VOLCANO } from '../terrain/themes.ts';
import { HEIGHT, isInland, land, WIDTH } from './land.ts';

interface Place {
  /** Where the client puts the level's pin. The landmark stands just above it. */
  pin: Xy;
  landmark: Svg;
  /** What grows or stands in the country round it. */
  wilds: Svg[];
}

function sized(scale: number, art: Svg, x = 0, y = 0): Svg {
  return at({ x, y, scale }, part(art));
}

function volcano(rock: string): Svg {
  return soft(
    rock,
    glow(0, -84, 56, ORANGE, 0.7),
    shaded('M-80 0q36-30 54-84h52Q44-30 80 0Q0 18-80 0Z', rock),
    flat('M12-82h13Q43-30 77-1L30 7Q26-40 12-82Z', darker(rock, 0.7), 0.4),
    line('M-12-80q-2 24-14 36t-8 30M8-80q4 20-2 34t6 24', ORANGE, 5),
    inked(oval(0, -84, 26, 8), ORANGE),
    flat(oval(0, -83, 16, 4), YELLOW),
  );
}

const DRAGON = soft(
  RED,
  shaded('M-8 8l-4 12h8l4-10ZM14 8l4 12h8l-4-12Z', darker(RED, 0.3)),
  shaded('M-28-17l12-12-3 14Z', CREAM),
  shaded('M2-4Q10-34 40-38q-8 10-4 18q-10 0-12 10q-8-2-12 8Z', darker(RED, 0.3)),
  shaded('M-46-6l2-8 14-5 8 1q8 2 10 10q22-4 32 6t28-2l-2-6 10 4-4 10-2-4Q30 18 12 10Q-14 14-24-6l-18 5 8-6Z', RED),
  shaded('M-6-4Q-14-34 8-52q0 12 10 16q-8 6-4 16q-8 4-6 16Z', RED),
  flat(oval(-30, -13, 2), YELLOW),
  flat('M-46-3q-10-2-22 8l8 1-6 8q14-2 20-17Z', ORANGE),
);

const COMPASS = soft(
  GOLD,
  line(oval(0, 0, 24), CREAM, 2),
  at({ turn: 45 }, inked(star(0, 0, 4, 24, 7), GOLD)),
  inked(star(0, 0, 4, 36, 9), CREAM),
  flat('M0-34l6 28L0 0Z', RED),
);

const GREY_PEAK = peak(HIGHLAND.rock, WHITE);
const SNOW_PEAK = peak(SNOW.rock, WHITE);
const MESA = butte(CANYON.rock, CANYON.plateau);

/** In the levels' order. */
const PLACES: Place[] = [
  { pin: [120, 555], landmark: sized(0.4, drawKeep('none', 0)), wilds: [oak('#4fa244'), oak('#6db63f')] },
  { pin: [300, 475], landmark: sized(0.62, windmill(0.4)), wilds: [oak('#ee9a30'), oak('#d95a34')] },
  { pin: [130, 325], landmark: sized(0.9, GREY_PEAK, -36) + sized(-0.9, GREY_PEAK, 38), wilds: [pine('#35885a')] },
  {
    pin: [290, 190],
    landmark: sized(0.8, MESA, -42, -8) + sized(0.7, MESA, 46, -8) + sized(0.55, tent('#b8483c')),
    wilds: [cactus(), MESA],
  },
  {
    pin: [500, 180],
    landmark: sized(0.95, SNOW_PEAK, 22, -12) + sized(0.5, cottage('#f0f6fd'), -26),
    wilds: [pine('#33787a', '#f4f9ff'), pine('#33787a', '#f4f9ff'), SNOW_PEAK],
  },
  {
    pin: [690, 245],
    landmark:
      sized(0.75, volcano(VOLCANO.plateau)) + puff(8, -84, 13, 0.9, '#8a8088') + puff(24, -102, 16, 0.7, '#8a8088'),
    wilds: [spire(VOLCANO.rock), deadTree('#463642')],
  },
  { pin: [515, 405], landmark: sized(0.56, stiltHut()), wilds: [willow('#3f7a6c'), willow('#4a5f86')] },
  { pin: [675, 555], landmark: sized(0.6, barrow()), wilds: [menhir(), oak('#46645a'), deadTree('#5c5260')] },
  { pin: [890, 565], landmark: sized(0.52, shrine()), wilds: [oak('#f0a4bc'), oak('#f0a4bc'), obelisk()] },
  { pin: [1085, 455], landmark: sized(0.64, eyrie()), wilds: [peak(CRAGS.rock, WHITE)] },
  { pin: [895, 345], landmark: sized(0.5, watermill(), -22) + sized(0.5, watchtower(), 42), wilds: [FORD_PROPS.birch] },
  {
    pin: [1065, 225],
    landmark: sized(1.1, volcano(CALDERA.rock)) + sized(1.05, DRAGON, -6, -122),
    wilds: [peak(CALDERA.rock, CALDERA.plateau)],
  },
];

const LANDMARK_RISE = 26;

/** Leaves room for each landmark, its pin, and the name under the pin. */
function isFree([x, y]: Xy): boolean {
  return PLACES.every(({ pin }) => Math.hypot((x - pin[0]) / 88, (y - pin[1] - 6) / 92) > 1);
}

function wilds(): { y: number; art: Svg }[] {
  const [columns, pitch] = [46, 26];
  return times(columns * 30, (index): Xy => [
    Math.round(((index % columns) + seededRandom(index, 1)) * pitch),
    Math.round((Math.floor(index / columns) + seededRandom(index, 2)) * pitch * 0.85),
  ])
    .filter(([x, y]) => [-18, 18].every((dx) => isInland([x + dx, y - 34]) && isInland([x + dx, y + 10])))
    .filter(
      ([x, y]) => isFree([x, y]) && seededRandom(Math.floor(x / 70), Math.floor(y / 60), 4) * seededRandom(x, y) > 0.14,
    )
    .map(([x, y]) => {
      const { wilds: kinds } = PLACES.reduce((a, b) => (distance(a.pin, [x, y]) < distance(b.pin, [x, y]) ? a : b));
      return { y, art: at({ x, y }, part(sized(0.34, pick(kinds, x, y)))) };
    });
}

function draw(): Svg[] {
  const landmarks = PLACES.map(({ pin: [x, y], landmark }) => ({ y, art: at({ x, y: y - LANDMARK_RISE }, landmark) }));
  const standing = [...wilds(), ...landmarks].sort((a, b) => a.y - b.y).map(({ art }) => art);
  return [at({ x: -WIDTH / 2 }, land(), at({ x: 440, y: 622 }, COMPASS), ...standing)];
}

/** Each level's `pin`, from 0 to 1. */
export const PINS = PLACES.map(({ pin: [x, y] }) => ({ x: +(x / WIDTH).toFixed(3), y: +(y / HEIGHT).toFixed(3) }));

export const CAMPAIGN_MAP: Sheet = strip({ width: WIDTH, height: HEIGHT, originY: 0 }, draw, 1);
