import { BONE, darker, WHITE, YELLOW } from '../../draw/colour.ts';
import { wave } from '../../draw/geometry.ts';
import { glow } from '../../draw/motifs.ts';
import { oval } from '../../draw/paths.ts';
import { cycle } from '../../draw/sheet.ts';
import { at, flat, line, type Svg } from '../../draw/svg.ts';
import { CRAGS } from '../../terrain/themes.ts';
import { bush, flowers, reeds, tussock } from '../plants.ts';
import { CELLS, propSet } from '../prop-set.ts';
import { pebbles } from '../stones.ts';
import { wash } from '../wash.ts';
import { BARROW_PROPS, BARROW_SIGHTS } from './barrows.ts';
import { CALDERA_PROPS, CALDERA_SIGHTS, coins } from './caldera.ts';
import { CRAG_PROPS, CRAG_SIGHTS } from './crags.ts';
import { FORD_PROPS, FORD_SIGHTS } from './fords.ts';
import { glowcaps, MARSH_PROPS, MARSH_SIGHTS } from './marsh.ts';
import { TERRACE_PROPS, TERRACE_SIGHTS } from './terraces.ts';

function bones(): Svg {
  const shafts = 'M-12-2l20-10M-6-13l18 11';
  const knobs = [oval(-12, -2, 2.6), oval(8, -12, 2.6), oval(-6, -13, 2.6), oval(12, -2, 2.6)].join('');
  const old = darker(BONE, 0.22);
  return at(
    { scale: 0.8, scaleY: 0.65 },
    line(shafts + knobs, darker(BONE, 0.6), 5),
    line(shafts + knobs, old, 2.6),
    flat(knobs, old),
  );
}

function gust(phase: number): Svg {
  return at(
    { x: phase * 14 - 7, opacity: wave(phase / 2) * 0.8 },
    line('M-22-22h30q9 0 8-7t-9-2M-16-14h32q7 0 6 6', WHITE, 2),
  );
}

const DETAILS = {
  dusk: wash('#3a1c68', 0.36),
  afterglow: wash('#f09a8c', 0.16),
  mist: wash('#dce4ff', 0.24),
  moor: wash('#7c4c9c', 0.2),
  sedge: tussock('#6a9478'),
  moorGrass: tussock('#b0b088'),
  smallReeds: at({ scale: 0.6 }, reeds('#7ca468')),
  smallCaps: at({ scale: 0.42 }, glowcaps('#5fd8d0')),
  fireflies: glow(-12, -24, 8, YELLOW) + glow(10, -32, 6, YELLOW) + glow(6, -10, 7, YELLOW),
  ling: bush('#80688c', '#d8b0e8'),
  lavender: flowers('#a48ce0'),
  gorse: bush('#64844c', YELLOW),
  bones: bones(),
  petals: flowers('#ffc2d8'),
  buttercups: flowers('#ffd83c'),
  rubble: pebbles('#dcc49c'),
  scree: pebbles(CRAGS.rock),
  coins: coins(6, 34, 18),
  gust: cycle(gust, 12),
};

const REGIONS = {
  marsh: [MARSH_PROPS, MARSH_SIGHTS],
  barrows: [BARROW_PROPS, BARROW_SIGHTS],
  terraces: [TERRACE_PROPS, TERRACE_SIGHTS],
  crags: [CRAG_PROPS, CRAG_SIGHTS],
  fords: [FORD_PROPS, FORD_SIGHTS],
  caldera: [CALDERA_PROPS, CALDERA_SIGHTS],
} as const;

type KeysOf<Props> = Props extends unknown ? keyof Props : never;

export type RegionalProp = KeysOf<typeof DETAILS | (typeof REGIONS)[keyof typeof REGIONS][number]>;

/** Each region has tilesets of its own, so that a level loads no other region's props. */
export const REGIONAL_SETS = [
  propSet('wild_details', CELLS.detail, DETAILS),
  ...Object.entries(REGIONS).flatMap(([name, [props, sights]]) => [
    propSet(`${name}_scenery`, CELLS.scenery, props),
    propSet(`${name}_landmarks`, { width: 232, height: 224, originY: 194 }, sights),
  ]),
];
