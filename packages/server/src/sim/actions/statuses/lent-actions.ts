import { required } from '@holdline/shared/content/pack';
import { blueprintOf } from '../../pawns.ts';
import type { Pawn } from '../../queries.ts';
import { Work } from '../../work-budget.ts';
import type { World } from '../../world.ts';
import { addAction, getAction, removeAction, runningStatuses } from '../component.ts';
import { DefinitionKey } from '../definition.ts';

// The `actions` of a status, which its carrier has while it runs.

export function lendActions(world: World, pawn: Pawn, ids: readonly string[]): void {
  for (const id of ids) addAction(world, pawn, DefinitionKey.triggered(id));
}

/** Leaves those that its blueprint or another running status gives too, and a hero's order that has the tag of one. */
export function takeBackActions(world: World, pawn: Pawn, ids: readonly string[]): void {
  if (ids.length === 0) return;
  const givers = [blueprintOf(world, pawn), ...runningStatuses(world, pawn).map(({ status }) => status)];
  const kept = givers.flatMap(({ actions }) => actions);
  world.budget.spend(Work.item * kept.length * ids.length);
  for (const id of ids) {
    const { tag } = required(world.pack.enemyActions, id);
    if (!kept.includes(id) && getAction(pawn, tag)?.definition === DefinitionKey.triggered(id))
      removeAction(world, pawn, tag);
  }
}
