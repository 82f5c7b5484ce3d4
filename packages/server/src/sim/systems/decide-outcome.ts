import { Enemies } from '../queries.ts';
import { hasMoreWaves } from '../waves.ts';
import type { World } from '../world.ts';

export function decideOutcome(world: World): void {
  const { data, entities, keep } = world;
  if (data.settings.waves === 'manual' || data.outcome !== null) return;
  if (keep.attributes.Health.value <= 0) data.outcome = 'lost';
  else if (!hasMoreWaves(world) && data.spawnQueues.length === 0 && entities.count(Enemies) === 0) data.outcome = 'won';
}
