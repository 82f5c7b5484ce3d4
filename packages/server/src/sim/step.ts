import { advanceActions } from './systems/advance-actions.ts';
import { advanceTeamCombos } from './systems/advance-team-combos.ts';
import { animate } from './systems/animate.ts';
import { block } from './systems/block.ts';
import { countAttackTimers } from './systems/count-attack-timers.ts';
import { decideOutcome } from './systems/decide-outcome.ts';
import { endLifetimes } from './systems/end-lifetimes.ts';
import { fireAutoSkills } from './systems/fire-auto-skills.ts';
import { flyBodies } from './systems/fly-bodies.ts';
import { followPaths } from './systems/follow-paths.ts';
import { landLobs } from './systems/land-lobs.ts';
import { levelHeroes } from './systems/level-heroes.ts';
import { orient } from './systems/orient.ts';
import { payIncome } from './systems/pay-income.ts';
import { raiseHeroes } from './systems/raise-heroes.ts';
import { removeDead } from './systems/remove-dead.ts';
import { restHeroes } from './systems/rest-heroes.ts';
import { setSpeeds } from './systems/set-speeds.ts';
import { setTargets } from './systems/set-targets.ts';
import { spawnWaves } from './systems/spawn-waves.ts';
import { startAttacks } from './systems/start-attacks.ts';
import type { World } from './world.ts';

/**
 * The schedule: runs one tick. Commands are applied between ticks. It may throw `WorkBudgetExceeded`.
 * A system sees what the ones above it did in this tick. A new one usually goes after `advanceActions`, when all of the
 * tick's damage has been dealt.
 */
export function step(world: World): void {
  removeDead(world);
  spawnWaves(world);
  block(world);
  setTargets(world);
  fireAutoSkills(world);
  startAttacks(world);
  countAttackTimers(world);
  setSpeeds(world);
  followPaths(world);
  orient(world);
  animate(world);
  landLobs(world);
  flyBodies(world);
  advanceActions(world);
  endLifetimes(world);
  raiseHeroes(world);
  levelHeroes(world);
  restHeroes(world);
  advanceTeamCombos(world);
  payIncome(world);
  decideOutcome(world);
  world.budget.endTick();
  world.data.tick++;
}
