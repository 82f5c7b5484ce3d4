import { archer } from './classes/archer.ts';
import { fireMage } from './classes/fire-mage.ts';
import { knight } from './classes/knight.ts';
import { lancer } from './classes/lancer.ts';
import { warrior } from './classes/warrior.ts';
import { witch } from './classes/witch.ts';
import type { Sheet } from './draw/sheet.ts';
import { boar } from './enemies/boar.ts';
import { darkWitch } from './enemies/dark-witch.ts';
import { goblin } from './enemies/goblin.ts';
import { ogre } from './enemies/ogre.ts';
import { raider } from './enemies/raider.ts';
import { shaman } from './enemies/shaman.ts';
import { slimeSheet } from './enemies/slime.ts';
import { wolf } from './enemies/wolf.ts';
import { beastSheet } from './rigs/beast.ts';
import { defenderSheet, walkerSheet } from './rigs/biped.ts';

export const CLASSES = {
  warrior: defenderSheet(warrior),
  lancer: defenderSheet(lancer),
  archer: defenderSheet(archer),
  witch: defenderSheet(witch),
  fire_mage: defenderSheet(fireMage),
  knight: defenderSheet(knight),
} satisfies Record<string, Sheet>;

export const ENEMIES = {
  slime: slimeSheet,
  wolf: beastSheet(wolf),
  goblin: walkerSheet(goblin),
  dark_witch: walkerSheet(darkWitch),
  raider: walkerSheet(raider),
  boar: beastSheet(boar),
  shaman: walkerSheet(shaman),
  ogre: walkerSheet(ogre),
} satisfies Record<string, Sheet>;
