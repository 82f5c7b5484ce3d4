import { archer } from './classes/archer.ts';
import { bannerman } from './classes/bannerman.ts';
import { beastlord } from './classes/beastlord.ts';
import { berserker } from './classes/berserker.ts';
import { bombardier } from './classes/bombardier.ts';
import { conjurer } from './classes/conjurer.ts';
import { cryomancer } from './classes/cryomancer.ts';
import { dragoon } from './classes/dragoon.ts';
import { falconer } from './classes/falconer.ts';
import { fireMage } from './classes/fire-mage.ts';
import { frostMage } from './classes/frost-mage.ts';
import { hexer } from './classes/hexer.ts';
import { houndmaster } from './classes/houndmaster.ts';
import { juggernaut } from './classes/juggernaut.ts';
import { knight } from './classes/knight.ts';
import { lancer } from './classes/lancer.ts';
import { mortar } from './classes/mortar.ts';
import { paladin } from './classes/paladin.ts';
import { priestess } from './classes/priestess.ts';
import { pyromancer } from './classes/pyromancer.ts';
import { atLevel, LEVELS, promoted } from './classes/ranks.ts';
import { sapper } from './classes/sapper.ts';
import { slayer } from './classes/slayer.ts';
import { sniper } from './classes/sniper.ts';
import { stormcaller } from './classes/stormcaller.ts';
import { trapper } from './classes/trapper.ts';
import { warrior } from './classes/warrior.ts';
import { witch } from './classes/witch.ts';
import type { Sheet } from './draw/sheet.ts';
import { ballistaSheet } from './heroes/ballista.ts';
import { captain } from './heroes/captain.ts';
import { duellist } from './heroes/duellist.ts';
import { engineer } from './heroes/engineer.ts';
import { ranger } from './heroes/ranger.ts';
import { snareSheet } from './heroes/snare.ts';
import { defenderSheet } from './rigs/biped.ts';
import { heroSheet } from './rigs/hero.ts';
import { bearSheet } from './summons/bear.ts';
import { fireSpirit } from './summons/fire-spirit.ts';
import { houndSheet } from './summons/hound.ts';
import { mineSheet } from './summons/mine.ts';

const BASES = {
  warrior,
  lancer,
  archer,
  witch,
  fire_mage: fireMage,
  knight,
  bombardier,
  frost_mage: frostMage,
  houndmaster,
};

const PROMOTIONS = {
  berserker,
  slayer,
  dragoon,
  bannerman,
  sniper,
  falconer,
  priestess,
  hexer,
  pyromancer,
  conjurer,
  paladin,
  juggernaut,
  mortar,
  sapper,
  cryomancer,
  stormcaller,
  beastlord,
  trapper,
};

function sheetsOf<Id extends string, Figure>(
  figures: Record<Id, Figure>,
  draw: (figure: Figure) => Sheet,
): Record<Id, Sheet> {
  const entries = Object.entries<Figure>(figures).map(([id, figure]) => [id, draw(figure)]);
  return Object.fromEntries(entries) as Record<Id, Sheet>;
}

export const CLASSES = {
  ...sheetsOf(BASES, (base) => defenderSheet(atLevel(base, 1))),
  ...sheetsOf(PROMOTIONS, (figure) => defenderSheet(promoted(figure))),
};

/** The base classes from level 2 up, as `<id>_<level>`. */
export const LEVEL_SHEETS: Record<string, Sheet> = Object.fromEntries(
  Object.entries(BASES).flatMap(([id, base]) =>
    LEVELS.slice(1).map((level) => [`${id}_${level}`, defenderSheet(atLevel(base, level))]),
  ),
);

export const CLASS_SUMMONS = {
  hound: houndSheet,
  bear: bearSheet,
  fire_spirit: defenderSheet(fireSpirit),
  mine: mineSheet,
} satisfies Record<string, Sheet>;

export const HEROES = sheetsOf({ captain, duellist, ranger, engineer }, heroSheet);

export const HERO_SUMMONS = { snare: snareSheet, ballista: ballistaSheet } satisfies Record<string, Sheet>;
