import { BLUE, CREAM, darker, LEATHER, lighter, WHITE, WOOD, YELLOW } from '../../draw/colour.ts';
import { seededRandom, times } from '../../draw/geometry.ts';
import { groundShadow } from '../../draw/motifs.ts';
import { box, cloud, oval } from '../../draw/paths.ts';
import { at, flat, line, linearGradient, outlined, outlinedLine, part, shaded, type Svg } from '../../draw/svg.ts';
import { FORDS } from '../../terrain/themes.ts';
import { cottage } from '../buildings.ts';
import { reeds, soft, willow } from '../plants.ts';

const SAND = '#e4f0c8';

function birch(colour: string): Svg {
  const crown = (x: number, y: number, radius: number, shade: string): Svg =>
    shaded(cloud(x, y, radius, radius * 1.05, 8), shade) +
    flat(cloud(x - 5, y - 7, radius * 0.4, radius * 0.35, 5), lighter(shade));
  return soft(
    colour,
    groundShadow(36),
    shaded('M-12 1l-5-52h7l7 36 9-40h7L5 1q-8 4-17 0Z', WHITE),
    line('M-11-10h5M-13-28h4M1-6h3M3-24h4', '#4a4048', 2),
    crown(-17, -58, 20, darker(colour, 0.1)),
    crown(17, -60, 21, colour),
    crown(-1, -82, 21, lighter(colour, 0.1)),
  );
}

function sheep(): Svg {
  const one = part(
    groundShadow(18),
    line('M-7 0v-7M7 0v-7', '#4a4048', 3),
    shaded(cloud(0, -14, 13, 8, 8), WHITE),
    shaded(oval(14, -11, 5, 6), '#5c5058'),
  );
  return outlined('#7c7480', 1.5, at({ x: -18, y: -12 }, one), at({ x: 20, y: 2, scale: -0.9 }, one));
}

export function watchtower(): Svg {
  return soft(
    WOOD,
    groundShadow(44, 13),
    outlinedLine('M-22-8l40-54M22-8l-40-54', darker(WOOD, 0.2), 3),
    outlinedLine('M-26 0l8-112M26 0l-8-112', WOOD, 5),
    shaded(box(-30, -88, 60, 25, 2), lighter(WOOD, 0.15)),
    line('M-18-87v23M18-87v23', LEATHER, 1.3),
    shaded('M-9-88h18v32l-9-6-9 6Z', BLUE),
    flat(oval(0, -76, 4), YELLOW),
    shaded('M-38-108L0-140l38 32q-38 7-76 0Z', '#c9553c'),
  );
}

export function watermill(): Svg {
  const spokes = times(4, (index) => at({ turn: index * 45 + 12 }, outlinedLine('M0-39v78', WOOD, 3.4, 1.4)));
  return [
    at({ x: 26, scale: 1.1 }, cottage('#5c7cb0')),
    flat(cloud(-52, 8, 30, 7, 9), FORDS.foam),
    at(
      { x: -50, y: -28, scale: 0.8, scaleY: 1 },
      ...spokes,
      outlinedLine(oval(0, 0, 30), lighter(WOOD, 0.15), 6),
      shaded(oval(0, 0, 7), LEATHER),
    ),
  ].join('');
}

/** A gravel bed under the water, between two rows of stones. Its middle is 96 px above the origin. */
function shallows(isUpright: boolean): Svg {
  const bed = linearGradient([0, CREAM, 0], [0.2, SAND, 0.7], [0.8, SAND, 0.7], [1, CREAM, 0]);
  const place = (along: number, across: number, art: Svg): Svg =>
    at(isUpright ? { x: across, y: along } : { x: along, y: across }, art);
  const stone = part(
    flat(oval(0, 3, 13, 7), WHITE, 0.7),
    soft('#a8a3a6', shaded('M-9 3l1-7 7-4 8 3 3 8q-10 4-19 0Z', '#b8b4b4')),
  );
  const gravel = part(flat(oval(0, 0, 4, 2.6) + oval(7, 4, 2.4, 1.6), darker(FORDS.road, 0.3), 0.5));
  const ripple = part(line('M-9 0q4 3 9 0q4 3 9 0', FORDS.water, 2));
  const ramps = [-1, 1].map((side) =>
    flat(`M${side * 92}-34L${side * 66}-37q${side * -14} 37 0 74L${side * 92} 34Z`, FORDS.road),
  );
  return at(
    { y: -96 },
    at({ turn: isUpright ? 90 : 0 }, flat(box(-70, -54, 140, 108), bed), ...ramps),
    ...times(10, (index) => place(index * 11 - 52, seededRandom(index, 3) * 52 - 26, index % 2 ? gravel : ripple)),
    ...times(12, (index) => place((index % 6) * 25 - 62, (index < 6 ? -42 : 42) + seededRandom(index) * 6 - 3, stone)),
  );
}

export const FORD_PROPS = {
  birch: birch('#8cc04c'),
  goldenBirch: birch('#c4cc50'),
  willow: willow('#62a858'),
  rushes: reeds('#78b04c'),
  sheep: sheep(),
};

export const FORD_SIGHTS = {
  watchtower: watchtower(),
  watermill: watermill(),
  shallowsAcross: shallows(false),
  shallowsUp: shallows(true),
};
