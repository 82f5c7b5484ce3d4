import type { Sheet } from '../draw/sheet.ts';
import { AURAS } from './auras.ts';
import { BLASTS } from './blasts.ts';
import { BLOWS } from './blows.ts';
import { BOON_ICONS } from './boon-icons.ts';
import { BURSTS } from './bursts.ts';
import { EXPLOSIONS } from './explosions.ts';
import { FLASHES } from './flashes.ts';
import { POWER_ICONS } from './icons.ts';
import { MARKS } from './marks.ts';
import { MISSILES } from './missiles.ts';
import { SHOTS } from './projectiles.ts';
import { SKILL_ICONS } from './skill-icons.ts';
import { SPELLS } from './spells.ts';
import { TWIST_ICONS } from './twist-icons.ts';

type Sheets = Record<string, Sheet>;

export const VISUALS: Sheets = {
  ...AURAS,
  ...MARKS,
  ...BURSTS,
  ...FLASHES,
  ...BLASTS,
  ...BLOWS,
  ...SPELLS,
  ...EXPLOSIONS,
};
export const ICONS: Sheets = { ...POWER_ICONS, ...SKILL_ICONS, ...BOON_ICONS, ...TWIST_ICONS };
export const PROJECTILES: Sheets = { ...SHOTS, ...MISSILES };
