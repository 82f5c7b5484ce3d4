import type { Sheet } from '../draw/sheet.ts';
import { beastSheet } from '../rigs/beast.ts';
import { walkerSheet } from '../rigs/biped.ts';
import { boar } from './boar.ts';
import { darkWitch } from './dark-witch.ts';
import { goblin } from './goblin.ts';
import { ogre } from './ogre.ts';
import { raider } from './raider.ts';
import { shaman } from './shaman.ts';
import { slimeSheet } from './slime.ts';
import { wolf } from './wolf.ts';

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
