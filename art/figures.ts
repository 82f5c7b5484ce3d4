import { archer } from './classes/archer.ts';
import { fireMage } from './classes/fire-mage.ts';
import { knight } from './classes/knight.ts';
import { lancer } from './classes/lancer.ts';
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

export const CLASSES = {
  warrior: defenderSheet(warrior),
  lancer: defenderSheet(lancer),
  archer: defenderSheet(archer),
  witch: defenderSheet(witch),
  fire_mage: defenderSheet(fireMage),
  knight: defenderSheet(knight),
} satisfies Record<string, Sheet>;

export const HEROES = {
  captain: heroSheet(captain),
  duellist: heroSheet(duellist),
  ranger: heroSheet(ranger),
  engineer: heroSheet(engineer),
} satisfies Record<string, Sheet>;

export const SUMMONS = { snare: snareSheet, ballista: ballistaSheet } satisfies Record<string, Sheet>;
