import { ARROW } from '../classes/archer.ts';
import { SWORD } from '../classes/warrior.ts';
import {
  BLUE,
  CREAM,
  CURSE,
  darker,
  GOLD,
  INK,
  IRON,
  LEATHER,
  LIFE,
  lighter,
  RED,
  SPARK,
  STEEL,
  WHITE,
  WOOD,
  YELLOW,
} from '../draw/colour.ts';
import { flame, glow, sparkle } from '../draw/motifs.ts';
import { box, oval, star } from '../draw/paths.ts';
import type { Sheet } from '../draw/sheet.ts';
import { at, flat, inked, inkWidth, line, outlinedLine, part, radialGradient, shaded, type Svg } from '../draw/svg.ts';
import { CROSSHAIR, DROP, FLASK, ICE, ICICLE, SNOWFLAKE } from '../heroes/motifs.ts';
import { AXE, BOMB, brokenShield, HAMMER, PENNANT, shield } from './arms.ts';
import { LIGHTNING } from './auras.ts';
import { BLOOD_DROP, BOOT, BURST, COIN, CROWN, EARTH, EYE, heart, PAW, POUCH, skull, STAR } from './emblems.ts';
import { iconSheet } from './icons.ts';
import { chevron, plus, zigzag } from './particles.ts';

/** A boon is a round medal with a gold rim, unlike a skill's square plate or a twist's thorny one. */
function boon(colour: string, ...emblem: Svg[]): Sheet {
  const face = inked(oval(0, 0, 27), radialGradient([0, lighter(colour, 0.25)], [1, darker(colour, 0.25)]));
  return iconSheet(shaded(oval(0, 0, 31), GOLD), inkWidth(1.2, face), ...emblem);
}

const BLADE = at({ y: 16 }, SWORD);
const SLANTED_BLADE = at({ turn: 45 }, BLADE);
const SLANTED_ARROW = at({ turn: -45 }, at({ x: -24, scale: 1.45 }, ARROW));

function helm(metal: string, crest: string): Svg {
  return inkWidth(
    1.6,
    shaded('M-5-12Q-9-26 0-25Q9-26 5-12Z', crest),
    shaded('M-15 15V-1C-15-20 15-20 15-1V15L0 21Z', metal),
    flat('M-11 0H11V5H3V16H-3V5H-11Z', INK),
  );
}

const CALTROP = part(
  inkWidth(
    1.3,
    ...[0, 115, -115].map((turn) => at({ turn }, shaded('M-3.5 0L0-15L3.5 0Z', STEEL))),
    shaded(oval(0, 0, 4), IRON),
  ),
);

export const BOON_ICONS: Record<string, Sheet> = {
  whetstones: boon(
    '#c8502c',
    at({ x: 6, y: 10, turn: -20 }, inkWidth(1.5, shaded(box(-15, -6, 30, 12, 3), IRON))),
    at({ x: -2, y: -2 }, SLANTED_BLADE),
    sparkle(-8, -13, 9, YELLOW),
  ),
  long_sight: boon(
    '#3f9a48',
    at(
      { turn: -32 },
      inkWidth(
        1.6,
        shaded(box(-24, -4, 16, 8, 1), GOLD),
        shaded(box(-12, -6.5, 18, 13, 1), LEATHER),
        shaded(box(3, -9, 17, 18, 2), GOLD),
        shaded(oval(20, 0, 4, 9), SPARK),
      ),
    ),
  ),
  arcane_haste: boon(
    '#3c48a8',
    line('M-23-8h9M-24 0h8', WHITE, 2.6),
    inkWidth(
      1.6,
      shaded(oval(2, 13, 20, 6), CURSE),
      shaded('M-9 11Q-4-12 2-21q8-3 15 5l-9-1Q10 0 14 11Q2 16-9 11Z', CURSE),
    ),
    at({ x: 3, y: 2, scale: 0.95 }, STAR),
  ),
  old_guard: boon(
    '#7a4bc4',
    ...[14, 3].map((y) => at({ y, scale: 1.9, scaleY: 1.25 }, chevron(GOLD))),
    at({ y: -14, scale: 1.3 }, STAR),
  ),
  militia: boon(
    '#6c9a3c',
    at(
      { turn: -35 },
      outlinedLine('M0 24V-4', WOOD, 3.4, 1.5),
      outlinedLine('M-8-21v10q0 6 8 6t8-6v-10M0-24v19', STEEL, 2.6, 1.5),
    ),
    at({ turn: 35, scale: 0.95 }, AXE),
  ),
  champion: boon('#2c5cb8', flat(star(0, 0, 10, 26, 17), WHITE, 0.4), helm(GOLD, RED)),
  pack_leader: boon('#8c5a2c', at({ y: 2, scale: 1.6 }, PAW)),
  glass_cannons: boon(
    '#54487c',
    at(
      { y: -2, turn: -25 },
      inkWidth(1.6, shaded('M17-7H-12a9 9 0 0 0 0 18L17 7Z', ICE), shaded(box(16, -9, 6, 18, 2), SPARK)),
      line('M6-7L2-1l5 3-3 5', '#2a68b0', 1.6),
    ),
    inkWidth(1.6, shaded(oval(-5, 13, 8), WOOD)),
    flat(oval(-5, 13, 2.4), INK),
  ),
  fire_arrows: boon('#7c2438', flame(8, 5, 30), at({ x: -1, y: 3, scale: 0.9 }, SLANTED_ARROW)),
  rime_blades: boon('#2c6cb8', at({ x: -6, y: -6, scale: 1.6 }, SNOWFLAKE), at({ x: 3, y: 3 }, SLANTED_BLADE)),
  armour_breakers: boon('#b8482c', flat(star(0, 0, 8, 24, 11), YELLOW), at({ scale: 1.2 }, brokenShield(3))),
  oil_flasks: boon('#8ca84c', at({ x: -5, y: 4, turn: 24, scale: 1.3 }, FLASK), at({ x: 16, y: 4 }, DROP)),
  sky_hunters: boon(
    '#5ab0e0',
    ...[1, -1].map((scale) =>
      at({ scale }, inkWidth(1.5, shaded('M0-5Q8-19 24-12q-4 5-2 13q-7-4-10 4q-7-3-12 3Z', '#6a4890'))),
    ),
    at({ y: 24, turn: -90, scale: 1.4 }, ARROW),
  ),
  kingslayers: boon('#8c2a38', at({ turn: 180 }, BLADE), at({ y: 13, turn: -12, scale: 1.15 }, CROWN)),
  no_quarter: boon(
    '#4c4458',
    ...[45, -45].map((turn) => at({ turn, scale: 1.1 }, BLADE)),
    at({ y: 6, scale: 1.1 }, skull()),
  ),
  bloodthirst: boon(
    '#5c2c48',
    at({ x: -3, y: 3, scale: 2.5 }, BLOOD_DROP),
    at({ x: 12, y: -9, scale: 1.2 }, plus(LIFE)),
  ),
  last_stand: boon('#2c7c9c', at({ scale: 1.45 }, shield(CREAM)), at({ scale: 0.85 }, heart(RED))),
  parting_gift: boon('#8c3a68', at({ scale: 1.08 }, BURST), at({ y: 4, scale: 1.25 }, BOMB)),
  caltrops: boon(
    '#c8603c',
    at({ y: -10, turn: -10, scale: 0.8 }, BOOT),
    ...[-11, 11].map((x) => at({ x, y: 13, turn: x, scale: 0.9 }, CALTROP)),
  ),
  static_charge: boon(
    '#3c3c78',
    ...[-25, 25].map((turn) => at({ turn, scale: 1.3 }, zigzag(SPARK))),
    at({ scale: 2 }, inkWidth(0.8, shaded(LIGHTNING, YELLOW))),
  ),
  wildfire: boon('#6c2430', flame(-13, 17, 24), flame(13, 17, 26, 0.5), flame(0, 21, 43)),
  brittle_ice: boon(
    '#3c58a8',
    flat(star(0, 3, 8, 24, 9), WHITE, 0.7),
    ...[-58, 58, 0].map((turn) => at({ y: 17, turn }, at({ y: -3, scale: turn ? 0.95 : 1.5 }, ICICLE))),
    line('M-7-8l6 4-2 4 9 3', INK, 1.8),
  ),
  watchfires: boon('#2c3858', flame(0, 8, 33), at({ y: 10, scale: 1.05 }, EYE)),
  standard_bearer: boon(
    '#2a9a8c',
    at({ x: -12, y: 22, scale: 1.45 }, PENNANT),
    at({ x: 7, y: 13, scale: 1.15 }, chevron(GOLD)),
  ),
  field_medics: boon(
    '#2c7c58',
    glow(0, 0, 26, SPARK),
    inkWidth(1.5, shaded(oval(0, 0, 18), WHITE)),
    at({ scale: 1.8 }, plus('#3fc060')),
  ),
  shield_wall: boon(
    '#8c6a48',
    ...[-14, 14, 0].map((x) => at({ x, y: x ? -1 : 3, scale: x ? 0.85 : 1.1 }, shield(BLUE))),
  ),
  marked_prey: boon('#d8c090', at({ scale: 1.6 }, CROSSHAIR)),
  fresh_troops: boon(
    '#3c98c8',
    flat(star(0, 0, 12, 26, 17), YELLOW),
    at({ y: 2, scale: 1.6 }, heart('#4fd06a')),
    sparkle(-7, -4, 5),
  ),
  deep_mud: boon(
    '#8ca86c',
    at({ y: -4, scale: 1.15 }, BOOT),
    inkWidth(1.5, shaded('M-24 9q6-7 12-2t12-1t12 1t12 2A26 26 0 0 1-24 9Z', darker(EARTH, 0.2))),
    line('M-12 16h8M5 18h6', lighter(EARTH), 2),
  ),
  fervour: boon(
    '#c83a30',
    flat(star(0, 0, 10, 26, 15), YELLOW),
    inkWidth(1.6, shaded('M-7 20V11L-14 2V-11q3-5 7-1q3-6 7-1q4-5 7 1q5-3 7 2V3L8 11v9Z', '#ffcfa0')),
    line('M-7-11v7M0-12v8M7-11v7M-13-2H1q2 6-6 7', INK, 1.5),
  ),
  war_chest: boon(
    '#2c6c78',
    inkWidth(1.6, shaded('M-19 16V-4q0-12 10-12H9q10 0 10 12V16Z', WOOD)),
    outlinedLine('M-11-15V15M11-15V15M-18-2H18', GOLD, 2.8, 1.1),
    inkWidth(1.3, shaded(box(-4, -5, 8, 10, 2), YELLOW)),
  ),
  tithes: boon('#3f8a58', at({ x: -3, scale: 0.95 }, POUCH), at({ x: 12, y: 11, scale: 1.2 }, COIN)),
  headhunters: boon(
    '#6c3c78',
    at({ x: -4, y: -4, scale: 1.5 }, skull()),
    at({ x: 1, y: 16 }, COIN),
    at({ x: 13, y: 9, scale: 1.25 }, COIN),
  ),
  masons: boon(
    '#4f88c8',
    at(
      { x: -4 },
      inkWidth(1.6, shaded('M-12 20l2-26-4-3v-10h7v5h4v-5h6v5h4v-5h7v10l-4 3 2 26Z', '#d8d0c4')),
      line('M-9-5H9M-10 3H10M-10 11H10M0-5v8M-4 3v8', IRON, 1.2),
    ),
    at({ x: 11, y: 8, turn: 30, scale: 0.7 }, HAMMER),
  ),
};
