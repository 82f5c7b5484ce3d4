import { entryDistance, SLACK_PX } from '@holdline/shared/rules/geometry';
import { distanceAt } from '@holdline/shared/rules/motion';
import { legIndexAt } from '@holdline/shared/rules/route';
import { hasFreeSlot } from '../combat/blocking.ts';
import { removePawn } from '../combat/removal.ts';
import { awake, NEVER, sleepingQuery, stepLengthOf, whenNear } from '../ecs/sleeping.ts';
import { arrive } from '../heroes/walk.ts';
import { takeStep } from '../movement.ts';
import { isUnblockable } from '../pawns.ts';
import { Blockers, Heroes, Walkers, type WalkingPawn } from '../queries.ts';
import { Work } from '../work-budget.ts';
import type { World } from '../world.ts';

/** How far into a blocker's circle an enemy steps, since it is caught only when strictly inside. */
const STEP_INSIDE_PX = 1e-4;

function canRunIntoBlocker(pawn: WalkingPawn): boolean {
  return pawn.walker.speed > 0 && !isUnblockable(pawn);
}

const NearBlockers = sleepingQuery(Walkers.with('blockable'), (pawn, world) =>
  canRunIntoBlocker(pawn)
    ? whenNear(world, pawn, Blockers, world.rules.blockRadius + stepLengthOf(pawn), hasFreeSlot)
    : NEVER,
);

/** Where this tick's step first enters a free blocker's circle, so that no speed can jump over one. */
function stepLimit(world: World, { walker, position }: WalkingPawn): number {
  const radius = world.rules.blockRadius;
  const route = world.routes.get(walker.route);
  const from = walker.travelled;
  let limit = distanceAt(walker, world.data.tick);
  for (const unit of world.space.within(Blockers, position, radius + limit - from)) {
    if (!hasFreeSlot(unit)) continue;
    let index = legIndexAt(route, from);
    for (let leg = route.legs[index]; leg && leg.from < limit; leg = route.legs[++index]) {
      world.budget.spend(Work.found);
      const legEnd = Math.min(limit, leg.to) - leg.from;
      const entry = entryDistance(leg, Math.max(from - leg.from, 0), legEnd, unit.position, radius);
      limit = Math.min(limit, leg.from + entry + STEP_INSIDE_PX);
    }
  }
  return limit;
}

/** Each walker takes a step, which may end at a blocker, at the keep, or where a hero was sent. */
export function followPaths(world: World): void {
  const limits = new Map<number, number>();
  for (const pawn of awake(world, NearBlockers))
    if (canRunIntoBlocker(pawn)) limits.set(pawn.id, stepLimit(world, pawn));

  for (const pawn of world.entities.query(Walkers)) {
    const { walker } = pawn;
    if (walker.speed === 0) continue;
    const route = world.routes.get(walker.route);
    takeStep(world, pawn, route, limits.get(pawn.id) ?? Infinity);
    if (walker.travelled < route.length - SLACK_PX) continue;
    if (Heroes.matches(pawn)) arrive(world, pawn);
    // With no slack, or saved matches would play out differently.
    else if (walker.travelled >= route.length) removePawn(world, pawn, 'leak');
  }
}
