import { CREAM, darker, lighter, mix, ORANGE, WHITE } from '../draw/colour.ts';
import { seededRandom, times } from '../draw/geometry.ts';
import { glow } from '../draw/motifs.ts';
import { box, oval } from '../draw/paths.ts';
import { at, linearGradient, flat, line, part, picture, type Svg } from '../draw/svg.ts';
import { drawKeep } from '../effects/keep.ts';
import { warBanner } from '../scenery/buildings.ts';
import { bush, deadTree, flowers, oak, pine, tussock } from '../scenery/plants.ts';
import { boulders, pebbles, spire } from '../scenery/stones.ts';
import { MEADOW, VOLCANO } from '../terrain/themes.ts';
import { actor } from './cast.ts';

const [WIDTH, HEIGHT] = [1920, 1080];
const DUSK = '#4a2458';

function copies(art: Svg, ...places: [x: number, y: number, scale: number][]): Svg {
  return places.map(([x, y, scale]) => at({ x, y, scale }, part(art))).join('');
}

function cloudBank(colour: string, underside: string): Svg {
  return flat(
    'M-150 0q-4-30 34-30q6-40 52-30q26-46 76-14q48-14 60 30q46-6 48 24q32-2 34 20Z',
    linearGradient([0.3, colour], [1, underside]),
  );
}

function sky(): Svg {
  return [
    flat(box(0, 0, WIDTH, 760), linearGradient([0, '#3f8fd8'], [0.5, '#9fd6ec'], [0.85, '#ffe9b4'])),
    glow(900, 620, 560, '#fff3c0', 0.9),
    glow(2000, 180, 900, DUSK),
    glow(1740, 440, 460, '#f2583c', 0.7),
    copies(cloudBank(WHITE, '#d6e6f7'), [150, 170, 1.5], [490, 310, 0.7], [720, 120, 0.7]),
    copies(cloudBank('#7a5688', '#54325f'), [1500, 170, -1.2], [1830, 120, 1.7], [1720, 250, -0.9]),
  ].join('');
}

function mountains(): Svg {
  return [
    flat(
      'M0 520l130-90 120 70 190-130 170 150 120-50 170 120 190-60 110 40 150-120 200 110 370-40v300H0Z',
      linearGradient([0, '#8fb0d8'], [0.6, '#d2e2d8']),
    ),
    flat('M440 370l62 55-38-8-20 26-24-28-46 2ZM1350 450l56 31-40 2-18 16-14-18-26 3Z', WHITE, 0.8),
    flat(
      'M440 370l170 150-70 110-50-120-40-40ZM730 470l170 120-110 40-30-90ZM1090 530l110 40-60 60ZM1350 450l200 110-130 80-60-120Z',
      linearGradient([0, '#5a78b8', 0.35], [1, '#5a78b8', 0]),
    ),
    glow(1720, 320, 130, ORANGE),
    flat(
      'M1330 700Q1580 560 1670 330l34 12 30-14 36 8Q1830 480 1920 540v200Z',
      linearGradient([0, '#46304f'], [1, '#84688a']),
    ),
    flat(
      'M1670 330l34 12 30-14 36 8 14 34-22-10-6 70-18-62-22 14-14 90-12-96-36 4Z',
      linearGradient([0, '#ffc83d'], [1, '#e8482c']),
    ),
  ].join('');
}

function hills(): Svg {
  const fir = flat('M0-50l12 24H7l12 26h-38l12-26h-5Z', '#63a682');
  const treeline = times(46, (index): [number, number, number] => [
    560 + index * 22,
    676 + seededRandom(index) * 14,
    0.6 + seededRandom(index, 1) * 0.6,
  ]);
  const road = 'M290 640Q250 720 470 770T620 900Q600 1010 960 1010T1960 930';
  return [
    flat(box(540, 664, 1040, 50), '#63a682'),
    copies(fir, ...treeline),
    flat('M0 640Q500 620 900 670T1920 620v300H0Z', linearGradient([0, '#8cc472'], [0.4, '#a6d068'])),
    flat(
      'M0 610Q260 560 520 650T1060 740Q1500 740 1920 660v420H0Z',
      linearGradient([0, lighter(MEADOW.patch, 0.15)], [1, darker(MEADOW.ground, 0.16)]),
    ),
    line(road, MEADOW.verge, 104),
    line(road, darker(MEADOW.road, 0.16), 86),
    line(road, MEADOW.road, 72),
    glow(1900, 860, 620, DUSK, 0.6),
  ].join('');
}

function countryside(): Svg {
  const meadow = times(26, (index): [number, number, number] => [
    seededRandom(index, 3) * WIDTH,
    770 + seededRandom(index, 4) * 170,
    1.2,
  ]);
  return [
    copies(pine('#35885a'), [40, 620, 1.7], [545, 660, 1.3], [620, 700, 1]),
    at({ x: 290, y: 640, scale: 1.75 }, drawKeep('none', 0.2)),
    copies(oak('#4fa244'), [20, 760, 1.9]),
    copies(spire(VOLCANO.rock), [1880, 720, 2.4], [1450, 740, 1.1]),
    copies(deadTree('#54404c'), [1540, 740, 1.6]),
    copies(line('M-4 2l-2-6M0 2v-8M4 2l2-6', MEADOW.tuft, 2), ...meadow),
    copies(flowers(WHITE), [800, 850, 1.5], [1080, 810, 1.2], [60, 880, 2]),
    copies(flowers('#f2605a'), [930, 900, 1.6], [720, 790, 1.2]),
    copies(pebbles('#a8a3a6'), [1150, 900, 1.6]),
    copies(warBanner(), [1860, 860, 3]),
  ].join('');
}

function armies(): Svg {
  return [
    actor('witch', 'attack', 4, { x: 130, y: 860, scale: 2.2 }),
    actor('archer', 'attack', 3, { x: 345, y: 830, scale: 2.2 }),
    actor('lancer', 'attack', 0, { x: 540, y: 870, scale: 2.3 }),
    actor('fire_mage', 'attack', 3, { x: 150, y: 1030, scale: 2.5 }),
    actor('knight', 'idle', 0, { x: 370, y: 1020, scale: 2.6 }),
    actor('warrior', 'idle', 2, { x: 590, y: 1040, scale: 2.7 }),
    actor('dark_witch', 'special', 2, { x: 1400, y: 800, scale: -1.9 }),
    actor('ogre', 'idle', 0, { x: 1690, y: 890, scale: -2.5 }),
    actor('wolf', 'attack', 2, { x: 1430, y: 940, scale: -2.3 }),
    actor('raider', 'walk', 2, { x: 1840, y: 1010, scale: -2.5 }),
    actor('goblin', 'walk', 6, { x: 1590, y: 1040, scale: -2.7 }),
    actor('slime', 'idle', 2, { x: 1330, y: 1045, scale: -2.4 }),
  ].join('');
}

/** The backdrop of the menus, which sit over its empty middle. */
export function title(): string {
  return picture(
    WIDTH,
    HEIGHT,
    sky(),
    mountains(),
    hills(),
    countryside(),
    armies(),
    copies(bush(mix('#58a844', DUSK, 0.2)), [20, 1110, 3.4]),
    copies(boulders('#7d7085'), [1900, 1130, 2.4]),
    copies(tussock('#5c9a3c'), [260, 1085, 2.6], [1150, 1088, 2.4], [1460, 1088, 2.2]),
    flat(
      times(14, (index) =>
        oval(1380 + seededRandom(index, 7) * 520, 260 + seededRandom(index, 8) * 380, 2 + seededRandom(index) * 2),
      ).join(''),
      mix(CREAM, ORANGE, 0.6),
      0.8,
    ),
  );
}
