import type { ActionState, Entity } from '../entity.ts';
import { Work } from '../work-budget.ts';
import type { World } from '../world.ts';
import type { ActionDefinition } from './definition.ts';

/** Systems search an entity's tags every tick, and a save holds their text. */
export function textWork(names: readonly string[] | undefined): number {
  let work = 0;
  if (names) for (const name of names) work += Work.call + (name.length >> 2);
  return work;
}

/** What each tick pays while an entity carries this action. */
export function actionUpkeep({ grants }: ActionDefinition): number {
  return Work.carried + textWork(grants);
}

export function entityUpkeep({ catalog }: World, { actions }: Entity): number {
  let upkeep = 0;
  for (const tag in actions) {
    const definition = catalog.get((actions[tag] as ActionState).definition);
    if (definition) upkeep += actionUpkeep(definition);
  }
  return upkeep;
}
