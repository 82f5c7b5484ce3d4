import { releaseHeldPowers, startAction, stopAction } from './actions.ts';
import { callWave } from './call-wave.ts';
import { addCommander, changeHero, removeCommander, resetScore } from './commanders.ts';
import { giveCredits, giveUnit } from './gifts.ts';
import { clearField, spawnEnemy } from './practice.ts';

// Saved journals hold these names and their arguments. To change either, raise the snapshot version and migrate.

/** Commands for one seat: `(world, commander, args) => Answer`. A request with the same name runs the command. */
export const SEAT_COMMANDS = {
  startAction,
  stopAction,
  releaseHeldPowers,
  giveCredits,
  giveUnit,
  spawnEnemy,
  clearField,
  changeHero,
  resetScore,
  removeCommander,
};

/** Commands that need no commander: `(world, args) => Answer`. Their seat is `NO_SEAT`. */
export const WORLD_COMMANDS = {
  addCommander,
  callWave,
};
