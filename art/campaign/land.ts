import { darker, INK, lighter } from '../draw/colour.ts';
import { atWrapped, polar, seededRandom, times, type Xy } from '../draw/geometry.ts';
import { box } from '../draw/paths.ts';
import { at, flat, line, part, type Svg } from '../draw/svg.ts';
import {
  AUTUMN,
  BARROWS,
  CALDERA,
  CANYON,
  CRAGS,
  FORDS,
  HIGHLAND,
  MARSH,
  MEADOW,
  SNOW,
  TERRACES,
  VOLCANO,
} from '../terrain/themes.ts';

export const [WIDTH, HEIGHT] = [1200, 675];

const SEA = '#3f8fc0';
const RIVER = '#5cbce0';

// prettier-ignore
const COAST: Xy[] = [
  // Anticlockwise, which makes it a hole in the sea.
  [200, 60], [110, 110], [70, 180], [20, 240], [36, 340], [70, 410], [20, 470], [24, 590], [110, 640], [230, 622],
  [330, 600], [390, 540], [440, 520], [490, 570], [570, 630], [700, 646], [790, 610], [880, 646], [1000, 630],
  [1050, 560], [1150, 530], [1186, 430], [1140, 330], [1186, 230], [1170, 100], [1080, 40], [960, 56], [890, 120],
  [820, 130], [760, 70], [640, 56], [540, 30], [430, 44], [380, 76], [300, 44],
];

// prettier-ignore
const ACT_BORDERS: Xy[][] = [
  [[385, -40], [410, 120], [375, 230], [345, 320], [410, 420], [420, 720], [1300, 720], [1300, -40]],
  [[830, -40], [815, 170], [795, 270], [745, 360], [795, 460], [785, 720], [1300, 720], [1300, -40]],
];

/** A closed curve through the middles of a ragged outline's sides. */
function ragged(corners: Xy[], roughness: number): string {
  const points = corners.flatMap(([x, y], index) => {
    const [toX, toY] = atWrapped(corners, index + 1);
    return times(3, (step): Xy => [
      x + ((toX - x) * step) / 3 + (seededRandom(x, y, step) - 0.5) * roughness,
      y + ((toY - y) * step) / 3 + (seededRandom(y, x, step) - 0.5) * roughness,
    ]);
  });
  const middle = (index: number): string => {
    const [[x, y], [toX, toY]] = [atWrapped(points, index), atWrapped(points, index + 1)];
    return `${Math.round((x + toX) / 2)} ${Math.round((y + toY) / 2)}`;
  };
  return `M${middle(-1)}${points.map((point, index) => `Q${point.map(Math.round).join(' ')} ${middle(index)}`).join('')}Z`;
}

export function isInland([x, y]: Xy): boolean {
  const crossings = COAST.filter(([fromX, fromY], index) => {
    const [toX, toY] = atWrapped(COAST, index + 1);
    return fromY > y !== toY > y && x < fromX + ((y - fromY) / (toY - fromY)) * (toX - fromX);
  });
  return crossings.length % 2 === 1;
}

function country(x: number, y: number, radiusX: number, colour: string): Svg {
  const outline = (scale: number): string =>
    ragged(
      times(8, (index): Xy => {
        const [dx, dy] = polar(index / 8, radiusX * scale);
        return [x + dx, y + dy * 0.85];
      }),
      26,
    );
  return flat(outline(1), colour, 0.45) + flat(outline(0.82), colour) + flat(outline(0.45), lighter(colour, 0.1));
}

function act(index: number, colour: string): Svg {
  const border = ragged(atWrapped(ACT_BORDERS, index), 26);
  return line(border, darker(colour, 0.5), 12, 0.25) + flat(border, colour) + line(border, darker(colour, 0.6), 2.5);
}

function water(path: string, colour: string, width: number): Svg {
  return line(path, darker(colour, 0.55), width + 4) + line(path, colour, width);
}

function tufts(): Svg {
  const marks = times(240, (index): Xy => [
    Math.round(seededRandom(index, 5) * WIDTH),
    Math.round(seededRandom(index, 6) * HEIGHT),
  ])
    .filter(isInland)
    .map(([x, y], index) => `M${x} ${y}${index % 4 ? 'l-2-4m5 4v-5m3 5 2-4' : 'q9-11 18 0m-3-3q6-5 12 2'}`);
  return line(marks.join(''), INK, 1.4, 0.2);
}

function sea(): Svg {
  const coast = ragged(COAST, 20);
  const outside = box(-20, -40, WIDTH + 40, HEIGHT + 80) + coast;
  const swell = part(line('M-12 0q6 5 12 0q6 5 12 0', lighter(SEA, 0.5), 2));
  const swells = times(260, (index): Xy => [
    Math.round(seededRandom(index, 1) * WIDTH),
    Math.round(seededRandom(index, 2) * HEIGHT),
  ])
    .filter(([x, y]) => [-26, 26].every((dx) => [-36, 12].every((dy) => !isInland([x + dx, y + dy]))))
    .map(([x, y]) => at({ x, y }, swell));
  return [
    flat(outside, '#8a6c60'),
    line(coast, INK, 2, 0.6),
    at({ y: 13 }, flat(outside, SEA), line(coast, '#d8f7f7', 4)),
    ...swells,
  ].join('');
}

/** The island's ground, rivers and sea. */
export function land(): Svg {
  return [
    flat(box(0, 0, WIDTH, HEIGHT), MEADOW.ground),
    country(290, 460, 150, AUTUMN.ground),
    country(110, 280, 150, HIGHLAND.ground),
    country(285, 130, 160, CANYON.ground),
    water('M190 290q44 50 25 110t-8 80 24 70-4 90', RIVER, 9),
    act(0, '#8a8088'),
    country(525, 125, 135, SNOW.ground),
    country(690, 200, 140, VOLCANO.ground),
    country(520, 400, 140, MARSH.ground),
    country(665, 545, 135, BARROWS.ground),
    ...[
      [452, 372],
      [574, 366],
      [470, 468],
      [585, 430],
    ].map(([x, y]) => at({ x, y }, part(water('M-16 0q10-6 18 0t16 0M-6 6h14', MARSH.water, 13)))),
    act(1, CRAGS.ground),
    country(915, 560, 130, TERRACES.ground),
    country(895, 330, 125, FORDS.ground),
    country(1060, 150, 190, CALDERA.ground),
    tufts(),
    water(
      'M850 110q-14 70 6 110t-22 80M930 230q-30 30-96 70q-20 50 10 110t130 30q30 60 60 150M990 320q-30 50-16 120',
      RIVER,
      8,
    ),
    sea(),
  ].join('');
}
