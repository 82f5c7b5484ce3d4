import { isLingering } from '../actions/component.ts';
import { Enemies } from '../queries.ts';
import { hasMoreWaves } from '../waves.ts';
import type { World } from '../world.ts';

/** A dead enemy may yet summon others. */
function isFieldClear(world: World): boolean {
  const { entities } = world;
  return entities.count(Enemies) === 0 && !entities.removed.some((gone) => gone.enemy && isLingering(world, gone));
}

export function decideOutcome(world: World): void {
  const { data, keep } = world;
  if (data.settings.waves === 'manual' || data.outcome !== null) return;
  if (keep.attributes.Health.value <= 0) data.outcome = 'lost';
  else if (!hasMoreWaves(world) && data.spawnQueues.length === 0 && isFieldClear(world)) data.outcome = 'won';
}
