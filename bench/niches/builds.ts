import type { Post, Tier, Wave } from './skirmish.ts';

// Armies that a player might have when a boon is offered, each with a wave to meet.

export interface Build {
  name: string;
  line: Post[];
  wave: Wave;
  tier: Tier;
}

const ROAD = [500, 580, 660].map((x) => ({ x, y: 0 }));
const BANKS = [470, 530, 410, 590].map((x, index) => ({ x, y: index % 2 === 0 ? -110 : 110 }));

/** The ids of those on the road, front first, and of those beside it. A teammate's end in an asterisk. */
function army(road: string, banks = '', bankFactor = 1): Post[] {
  const posts = (ids: string, places: typeof ROAD, factor: number): Post[] =>
    places.flatMap(({ x, y }, index) => {
      const id = ids.split(' ')[index];
      return id ? { class: id.replace('*', ''), seat: id.endsWith('*') ? 1 : 0, x, y: y * factor } : [];
    });
  return [...posts(road, ROAD, 1), ...posts(banks, BANKS, bankFactor)];
}

const build = (name: string, line: Post[], wave: Wave, tier: Tier = 'class'): Build => ({ name, line, wave, tier });
const worn = (line: Post[]): Post[] => line.map((post) => ({ ...post, health: 0.45 }));

const WARRIORS = army('warrior warrior warrior');
const BOWS = army('knight', 'archer archer archer archer');
const MIXED = army('knight warrior', 'archer fire_mage witch bombardier');
const VETERANS = army('juggernaut berserker', 'sniper pyromancer priestess falconer');

export const BUILDS: Build[] = [
  build('warriors, slimes', WARRIORS, { slime: 22 }),
  build('warriors, shamans', WARRIORS, { shaman: 10 }),
  build('warriors, golems', WARRIORS, { rune_golem: 4 }),
  build('warriors, goblins', WARRIORS, { goblin: 12 }),
  build('warriors, witches', WARRIORS, { dark_witch: 10 }),
  build('lancers, boars', army('lancer lancer lancer'), { boar: 12 }),
  build('bows, goblins', BOWS, { goblin: 12 }),
  build('bows, slimes', BOWS, { slime: 22 }),
  build('bows, ironclads', BOWS, { ironclad: 6 }),
  build('bows, wyverns', BOWS, { wyvern: 5 }),
  build('bows, shades', BOWS, { shade: 10 }),
  build('bows, ogre', BOWS, { ogre: 1 }),
  build('bows alone, wolves', army('', 'archer archer archer archer'), { wolf: 18 }),
  build('bows far back, goblins', army('knight', 'archer archer fire_mage fire_mage', 1.8), { goblin: 12 }),
  build('mages, slimes', army('knight', 'fire_mage fire_mage fire_mage'), { slime: 22 }),
  build('mages, ironclads', army('knight', 'fire_mage fire_mage fire_mage witch'), { ironclad: 6 }),
  build('frost, goblins', army('knight', 'frost_mage frost_mage frost_mage'), { goblin: 12 }),
  build('hounds, goblins', army('', 'houndmaster houndmaster houndmaster'), { goblin: 12 }),
  build('summoners, boars', army('', 'beastlord conjurer sapper'), { boar: 10 }, 'promotion'),
  build('hero, goblins', army('duellist', 'archer'), { goblin: 12 }),
  build('mixed, horde', MIXED, { goblin: 8, wolf: 8, shaman: 2, raider: 4 }),
  build('mixed, trolls', MIXED, { troll: 5 }),
  build('mixed and worn, goblins', worn(army('warrior warrior', 'archer fire_mage')), { goblin: 12 }),
  build('healers, witches', army('warrior warrior', 'witch archer'), { dark_witch: 6, powder_imp: 6 }),
  build('veterans, horde', VETERANS, { goblin: 10, boar: 6, ironclad: 3, bat: 8 }, 'promotion'),
  build("a teammate's frost, golems", army('warrior*', 'frost_mage archer* archer* archer*'), { rune_golem: 5 }),
  build('bows alone, witches', army('', 'archer archer archer'), { dark_witch: 10, raider: 6 }),
  build('hero alone, golems', army('duellist'), { rune_golem: 3 }),
  build('knights, shades', army('knight knight knight'), { shade: 10 }),
  build('half promoted, ironclads', army('dragoon warrior', 'trapper frost_mage'), { ironclad: 7 }, 'promotion'),
  build("a teammate's warriors, goblins", army('warrior* warrior* warrior*', 'archer'), { goblin: 12 }),
  build("a teammate's fire, ironclads", army('knight*', 'archer fire_mage* fire_mage* fire_mage*'), { ironclad: 6 }),
  build('half promoted, shamans', army('warrior dragoon', 'frost_mage sniper'), { shaman: 4, slime: 14 }, 'promotion'),
  build("a teammate's bows, boars", army('lancer', 'archer* archer* archer* archer*'), { boar: 10 }),
  build("a teammate's open road, goblins", army('', 'archer fire_mage* archer* archer*'), { goblin: 12 }),
  build("a teammate's blasts, slimes", army('knight*', 'fire_mage* bombardier* archer* witch'), { slime: 30 }),
  build("hero and a teammate's bows, bats", army('captain', 'archer* archer* archer* archer*'), { bat: 20 }),
  build(
    "hero and a teammate's snipers, ogre",
    army('juggernaut*', 'ranger sniper* sniper* sniper*'),
    { ogre: 1 },
    'promotion',
  ),
];

/** It kills a wave so small that Rage stays under its limit. */
export const RAGE_BUILD = build('Rage', BOWS, { slime: 6 });

/** For twists, which nobody chooses. */
export const MIXED_BUILDS: Build[] = [
  build('mixed, horde', MIXED, { goblin: 8, wolf: 8, shaman: 2, raider: 4 }),
  build('mixed, swarm', MIXED, { slime: 22, bat: 10, boar: 4 }),
  build('mixed, giants', MIXED, { ironclad: 3, troll: 2, rune_golem: 2, wyvern: 2 }),
  build('veterans, horde', VETERANS, { goblin: 10, boar: 6, ironclad: 3, bat: 8 }, 'promotion'),
];

export const CROWDED_BUILD = build(
  'everything',
  army('juggernaut berserker captain', 'pyromancer falconer stormcaller conjurer'),
  { slime: 30, wolf: 15, bat: 15, great_slime: 5, necromancer: 3 },
  'promotion',
);
