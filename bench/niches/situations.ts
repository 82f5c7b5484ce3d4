import type { Point } from '@holdline/shared/content/level';
import type { Post, Wave } from './skirmish.ts';

/** The defenders that are there already, and where a candidate for each kind of spot would stand. */
export interface Ground {
  line: Post[];
  melee?: Point;
  ranged?: Point;
}

const at = (id: string, x: number, y = 0): Post => ({ class: id, x, y });
const PAIR = [at('warrior', 500), at('archer', 540, -110)];
const SHOOTERS = [at('archer', 440, -110), at('archer', 520, -110), at('fire_mage', 540, 110)];
const BESIDE = { melee: { x: 420, y: 0 }, ranged: { x: 470, y: 110 } };

const GROUNDS = {
  /** A blocker and a shooter. */
  pair: { line: PAIR, ...BESIDE },
  /** A built-up post, where helping the others counts. */
  post: { line: [at('knight', 500), ...SHOOTERS], ...BESIDE },
  /** Shooters along a stretch that has no melee spot. */
  open: { line: SHOOTERS, ranged: BESIDE.ranged },
  /** Shooters around the one melee spot, which is free. */
  gap: { line: SHOOTERS, melee: { x: 500, y: 0 } },
  /** The only free spot is far from the fight. */
  far: { line: PAIR, ranged: { x: 470, y: 600 } },
} satisfies Record<string, Ground>;

export interface Situation {
  name: string;
  ground: Ground;
  wave: Wave;
  /** What counts is the credits that a candidate earns, and not the enemies that it stops. */
  isForCredits?: boolean;
}

/** About as many as the campaign's larger waves have. Those whose trait is to help others come with an escort. */
const WAVES: Record<string, Wave> = {
  slime: { slime: 22 },
  wolf: { wolf: 18 },
  goblin: { goblin: 12 },
  shaman: { shaman: 4, goblin: 8 },
  bat: { bat: 20 },
  dark_witch: { dark_witch: 5, goblin: 4 },
  raider: { raider: 12 },
  ogre: { ogre: 1 },
  boar: { boar: 10 },
  ironclad: { ironclad: 6 },
  shade: { shade: 10 },
  necromancer: { necromancer: 4 },
  skeleton: { skeleton: 16 },
  lich: { lich: 1 },
  great_slime: { great_slime: 6 },
  slimelet: { slimelet: 24 },
  rune_golem: { rune_golem: 5 },
  wyvern: { wyvern: 5 },
  drummer: { drummer: 3, goblin: 8 },
  shield_bearer: { shield_bearer: 4, goblin: 7 },
  troll: { troll: 5 },
  powder_imp: { powder_imp: 8 },
  whelp: { whelp: 7 },
  dragon: { dragon: 1 },
};

const BOSSES = ['ogre', 'lich', 'dragon'];

/** The first are named after an enemy, and decide its `answers`. */
export const SITUATIONS: Situation[] = [
  ...Object.entries(WAVES).map(([name, wave]) => ({
    name,
    ground: BOSSES.includes(name) ? GROUNDS.post : GROUNDS.pair,
    wave,
  })),
  { name: 'goblins at a post', ground: GROUNDS.post, wave: { goblin: 12 } },
  { name: 'wolves at a post', ground: GROUNDS.post, wave: { wolf: 18 } },
  { name: 'raiders at a post', ground: GROUNDS.post, wave: { raider: 12, dark_witch: 4 } },
  { name: 'ironclads at a post', ground: GROUNDS.post, wave: { ironclad: 6 } },
  { name: 'boars on open road', ground: GROUNDS.open, wave: { boar: 10 } },
  { name: 'golems on open road', ground: GROUNDS.open, wave: { rune_golem: 5 } },
  { name: 'goblins on open road', ground: GROUNDS.open, wave: { goblin: 12 } },
  { name: 'trolls at a post', ground: GROUNDS.post, wave: { troll: 5 } },
  { name: 'golems at a post', ground: GROUNDS.post, wave: { rune_golem: 5 } },
  { name: 'imps at a post', ground: GROUNDS.post, wave: { powder_imp: 6, goblin: 6 } },
  { name: 'wolves on open road', ground: GROUNDS.open, wave: { wolf: 18 } },
  { name: 'wolves in a gap', ground: GROUNDS.gap, wave: { wolf: 18 } },
  { name: 'goblins in a gap', ground: GROUNDS.gap, wave: { goblin: 12 } },
  { name: 'witches in a gap', ground: GROUNDS.gap, wave: { dark_witch: 5, necromancer: 3 } },
  { name: 'goblins far away', ground: GROUNDS.far, wave: { goblin: 12 } },
  { name: 'earning', ground: GROUNDS.pair, wave: { slime: 22 }, isForCredits: true },
];
