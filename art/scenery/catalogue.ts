import { RED, WHITE, WOOD, YELLOW } from '../draw/colour.ts';
import { cycle } from '../draw/sheet.ts';
import type { Property } from '../maps/tiled.ts';
import { CANYON, SNOW, VOLCANO } from '../terrain/themes.ts';
import { crust, floe, lavaBubbles, lilies, rowboat } from './afloat.ts';
import {
  brazier,
  bridge,
  campfire,
  cottage,
  fence,
  haystack,
  tent,
  warBanner,
  wheatField,
  windmill,
} from './buildings.ts';
import {
  bush,
  cactus,
  deadTree,
  flowers,
  oak,
  palm,
  pine,
  poplar,
  pumpkins,
  stump,
  toadstools,
  tussock,
} from './plants.ts';
import { CELLS, propSet } from './prop-set.ts';
import { REGIONAL_SETS, type RegionalProp } from './regions/index.ts';
import { HIGH_SPOT, MELEE_SPOT, RANGED_SPOT, ventSpot } from './spots.ts';
import { boulders, butte, crystals, dolmen, emberCrack, pebbles, ribs, skull, snowman, spire } from './stones.ts';
import { wash } from './wash.ts';

const GRANITE = '#a8a3a6';

const SPOTS = { melee: MELEE_SPOT, range: RANGED_SPOT };

/** Each is named after the status that it gives. */
const EFFECT_SPOTS = { high_ground: HIGH_SPOT, ley_line: cycle(ventSpot, 5) };

const DETAILS = {
  sunlight: wash('#fff6b0', 0.26),
  shade: wash('#23305a', 0.17),
  crust: crust(),
  dust: wash('#b0401c', 0.24),
  frost: wash('#5a8fe0', 0.2),
  heat: wash('#ff6a24', 0.42),
  sage: bush('#9aa85c'),
  heather: bush('#5a9468', '#dca8ec'),

  daisies: flowers(WHITE),
  poppies: flowers('#f2605a'),
  bluebells: flowers('#8f9cf5'),
  grass: tussock('#6fb040'),
  dryGrass: tussock('#d2b056'),
  toadstools: toadstools(),
  stump: stump(),
  pumpkins: pumpkins(),
  bush: bush('#58a844'),
  berries: bush('#4a9a4c', RED),
  redBush: bush('#d2702f', YELLOW),
  snowBush: bush('#e4effa'),
  pebbles: pebbles(GRANITE),
  redPebbles: pebbles(CANYON.rock),
  cinders: pebbles(VOLCANO.rock),
  skull: skull(),
  embers: emberCrack(),
  lilies: cycle(lilies, 6),
  floe: cycle(floe, 6),
  bubbles: cycle(lavaBubbles, 6),
};

const SCENERY = {
  oak: oak('#4fa244'),
  limeOak: oak('#6db63f'),
  appleTree: oak('#479a4a', RED),
  amberOak: oak('#ee9a30'),
  redOak: oak('#d95a34'),
  poplar: poplar('#f2c53d'),
  pine: pine('#35885a'),
  snowPine: pine('#33787a', '#f4f9ff'),
  deadTree: deadTree('#8a6a54'),
  burntTree: deadTree('#463642'),
  cactus: cactus(),
  palm: palm(),
  boulders: boulders(GRANITE),
  redBoulders: boulders('#c4714a'),
  snowBoulders: boulders(SNOW.rock, WHITE),
  darkBoulders: boulders('#5d4b5c'),
  butte: butte(CANYON.rock, CANYON.plateau),
  spire: spire(VOLCANO.rock),
  ice: crystals('#7fd4f5'),
  rubies: crystals('#f5553c'),
  ribs: ribs(),
  snowman: snowman(),
  dolmen: dolmen(GRANITE),
  haystack: haystack(),
  fence: fence(),
  tent: tent('#b8483c'),
  warBanner: warBanner(),
  rowboat: cycle(rowboat, 6),
  campfire: cycle(campfire, 4),
  brazier: cycle(brazier, 4),
};

const LANDMARKS = {
  cottage: cottage('#c9553c'),
  snowCottage: cottage('#f0f6fd'),
  wheat: wheatField(),
  bridge: bridge(WOOD),
  stoneBridge: bridge('#9a8a8c'),
  windmill: cycle(windmill, 7),
};

export type PropName =
  keyof (typeof SPOTS & typeof EFFECT_SPOTS & typeof DETAILS & typeof SCENERY & typeof LANDMARKS) | RegionalProp;

function effectSpot(effect: string): Property[] {
  return [
    { name: 'place', type: 'string', value: 'range' },
    { name: 'spot_effect', type: 'string', value: effect },
  ];
}

export const PROP_SETS = [
  propSet('spots', { width: 80, height: 72, originY: 36 }, SPOTS, {
    melee: [{ name: 'place', type: 'string', value: 'melee' }],
    range: [{ name: 'place', type: 'string', value: 'range' }],
  }),
  propSet('details', CELLS.detail, DETAILS),
  propSet('scenery', CELLS.scenery, SCENERY),
  propSet('landmarks', { width: 176, height: 192, originY: 170 }, LANDMARKS),
  propSet('effect_spots', { width: 104, height: 108, originY: 54 }, EFFECT_SPOTS, {
    high_ground: effectSpot('high_ground'),
    ley_line: effectSpot('ley_line'),
  }),
  ...REGIONAL_SETS,
];
