import type { ActionState, Entity } from '../entity.ts';
import { blueprintOf } from '../pawns.ts';
import { Pawns } from '../queries.ts';
import { Work } from '../work-budget.ts';
import type { World } from '../world.ts';
import type { ActionDefinition } from './definition.ts';

/** Systems search an entity's tags every tick, and a save holds their text. */
function textWork(names: readonly string[] | undefined): number {
  let work = 0;
  if (names) for (const name of names) work += Work.call + (name.length >> 2);
  return work;
}

/** What each tick pays while an entity carries this action. */
export function actionUpkeep({ grants }: ActionDefinition): number {
  return Work.carried + textWork(grants);
}

/** For the tags that its blueprint gives it. */
export function tagUpkeep(world: World, entity: Entity): number {
  return Pawns.matches(entity) ? textWork(blueprintOf(world, entity).tags) : 0;
}

export function entityUpkeep(world: World, entity: Entity): number {
  const { actions } = entity;
  let upkeep = tagUpkeep(world, entity);
  for (const tag in actions) {
    const definition = world.catalog.get((actions[tag] as ActionState).definition);
    if (definition) upkeep += actionUpkeep(definition);
  }
  return upkeep;
}
