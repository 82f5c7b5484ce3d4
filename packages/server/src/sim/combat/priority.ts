import type { Point } from '@holdline/shared/content/level';
import type { Priority } from '@holdline/shared/content/steps';
import { distanceBetween, distanceSquared, lowest } from '@holdline/shared/rules/geometry';
import type { Pawn } from '../queries.ts';
import { keepPosition } from '../road.ts';
import { Work } from '../work-budget.ts';
import type { World } from '../world.ts';

/** Along an enemy's route. A defender is measured straight. */
function distanceToKeep(world: World, { enemy, walker, position }: Pawn): number {
  if (enemy && walker) return world.routes.get(walker.route).length - walker.travelled;
  return distanceBetween(position, keepPosition(world.level));
}

/** The lowest score comes first. */
const SCORES: Record<Priority, (world: World, pawn: Pawn, centre: Point | null) => number> = {
  nearest: (_world, { position }, centre) => (centre ? distanceSquared(centre, position) : 0),
  first: distanceToKeep,
  last: (world, pawn) => -distanceToKeep(world, pawn),
  strongest: (_world, { attributes }) => -attributes.Health.value,
  weakest: (_world, { attributes }) => attributes.Health.value,
};

/** A tie goes to the lower id, here and in `ranked`. */
export function best(world: World, by: Priority, centre: Point | null, pawns: readonly Pawn[]): Pawn | undefined {
  return lowest(pawns, (pawn) => SCORES[by](world, pawn, centre));
}

export function ranked(world: World, by: Priority, centre: Point | null, pawns: readonly Pawn[]): Pawn[] {
  world.budget.spend(Work.event * pawns.length);
  return pawns
    .map((pawn) => ({ pawn, score: SCORES[by](world, pawn, centre) }))
    .sort((a, b) => a.score - b.score || a.pawn.id - b.pawn.id)
    .map(({ pawn }) => pawn);
}
