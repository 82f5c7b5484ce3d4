import { OK, type Answer } from '@holdline/shared/protocol/answers';
import type { Commander } from '../queries.ts';
import { spawnCommander } from '../prefabs/commander.ts';
import * as party from '../party.ts';
import type { World } from '../world.ts';

/** Without `credits`, the commander has the level's starting credits. */
export function addCommander(world: World, { seat, credits }: { seat: number; credits?: number }): Answer {
  spawnCommander(world, seat, credits);
  return OK;
}

export function resetScore(world: World, commander: Commander): Answer {
  world.entities.set(commander, 'score', { damage: 0, healing: 0, blocks: 0 });
  return OK;
}

export function removeCommander(world: World, commander: Commander): Answer {
  party.removeCommander(world, commander);
  return OK;
}
