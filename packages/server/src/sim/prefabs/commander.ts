import { ActionTag } from '@holdline/shared/rules/tags';
import { DefinitionKey } from '../actions/definition.ts';
import { updateAllBoons } from '../actions/statuses/boon-statuses.ts';
import { createAttributes, SurvivorSet } from '../attributes/sets.ts';
import { boonCredits, boonsOf } from '../boons.ts';
import type { Score } from '../components.ts';
import { refreshIncomes } from '../party.ts';
import type { Commander } from '../queries.ts';
import type { World } from '../world.ts';
import { spawn } from './spawn.ts';

export function newScore(): Score {
  return { damage: 0, healing: 0, blocks: 0, rescues: 0, combos: 0 };
}

/** It has all of the pack's powers until it gets a hero. */
export function spawnCommander(
  world: World,
  seat: number,
  credits = world.level.startingCredits + boonCredits(world, seat),
): Commander {
  const boons = boonsOf(world);
  const commander = spawn(
    world,
    {
      seat,
      blueprint: '',
      attributes: createAttributes({ ...SurvivorSet, Credits: credits }),
      commander: { income: 0 },
      score: newScore(),
    },
    [ActionTag.Place, ...Object.keys(world.pack.powers).map(DefinitionKey.power)],
  );
  updateAllBoons(world, boons);
  refreshIncomes(world);
  return commander;
}
