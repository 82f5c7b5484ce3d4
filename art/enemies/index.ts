import type { Sheet } from '../draw/sheet.ts';
import { beastSheet } from '../rigs/beast.ts';
import { walkerSheet } from '../rigs/biped.ts';
import { blobSheet } from '../rigs/blob.ts';
import { monsterSheet } from '../rigs/monster.ts';
import { wingedSheet } from '../rigs/winged.ts';
import { bat } from './bat.ts';
import { boar } from './boar.ts';
import { darkWitch } from './dark-witch.ts';
import { dragon } from './dragon.ts';
import { drummer } from './drummer.ts';
import { goblin } from './goblin.ts';
import { greatSlime } from './great-slime.ts';
import { ironclad } from './ironclad.ts';
import { lich } from './lich.ts';
import { necromancer } from './necromancer.ts';
import { ogre } from './ogre.ts';
import { powderImp } from './powder-imp.ts';
import { raider } from './raider.ts';
import { runeGolem } from './rune-golem.ts';
import { shade } from './shade.ts';
import { shaman } from './shaman.ts';
import { shieldBearer } from './shield-bearer.ts';
import { skeleton } from './skeleton.ts';
import { slime } from './slime.ts';
import { slimelet } from './slimelet.ts';
import { troll } from './troll.ts';
import { whelp } from './whelp.ts';
import { wolf } from './wolf.ts';
import { wyvern } from './wyvern.ts';

export const ENEMIES = {
  slime: blobSheet(slime),
  wolf: beastSheet(wolf),
  goblin: walkerSheet(goblin),
  dark_witch: walkerSheet(darkWitch),
  raider: walkerSheet(raider),
  boar: beastSheet(boar),
  shaman: walkerSheet(shaman),
  ogre: walkerSheet(ogre),
  bat: wingedSheet(bat),
  ironclad: walkerSheet(ironclad),
  shade: monsterSheet(shade),
  necromancer: monsterSheet(necromancer),
  skeleton: walkerSheet(skeleton),
  great_slime: blobSheet(greatSlime),
  slimelet: blobSheet(slimelet),
  rune_golem: walkerSheet(runeGolem),
  wyvern: wingedSheet(wyvern),
  drummer: monsterSheet(drummer),
  shield_bearer: walkerSheet(shieldBearer),
  troll: walkerSheet(troll),
  powder_imp: monsterSheet(powderImp),
  whelp: wingedSheet(whelp),
  lich: monsterSheet(lich),
  dragon: wingedSheet(dragon),
} satisfies Record<string, Sheet>;
