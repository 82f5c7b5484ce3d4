import { tickActions } from '../actions/component.ts';
import { query } from '../ecs/query.ts';
import { awake, NEVER, NEXT_TICK, sleepingQuery } from '../ecs/sleeping.ts';
import type { World } from '../world.ts';

const Ticking = sleepingQuery(query(), ({ ticking }) => (ticking.length > 0 ? NEXT_TICK : NEVER));

/** Runs the timed actions and statuses. */
export function advanceActions(world: World): void {
  for (const entity of awake(world, Ticking)) tickActions(world, entity);
}
