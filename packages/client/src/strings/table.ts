import { challenges } from './challenges.ts';
import { codex } from './codex.ts';
import { common } from './common.ts';
import { controls } from './controls.ts';
import { expedition } from './expedition.ts';
import { facts } from './facts.ts';
import { heroControls } from './hero-controls.ts';
import { field } from './field.ts';
import { heroes } from './heroes.ts';
import { hud } from './hud.ts';
import { menus } from './menus.ts';
import { multiplayer } from './multiplayer.ts';
import { packs } from './packs.ts';
import { refusals } from './refusals.ts';
import { replay } from './replay.ts';

/** All the interface strings. */
export const TABLE = {
  ...challenges,
  ...codex,
  ...common,
  ...controls,
  ...expedition,
  ...facts,
  ...heroControls,
  ...field,
  ...heroes,
  ...hud,
  ...menus,
  ...packs,
  ...refusals,
  ...replay,
  ...multiplayer,
};
