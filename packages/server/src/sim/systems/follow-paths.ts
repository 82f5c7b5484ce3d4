import { distanceAt } from '@holdline/shared/rules/motion';
import { legIndexAt, routeOf, type Leg, type Route } from '@holdline/shared/rules/route';
import { StateTag } from '@holdline/shared/rules/tags';
import { hasFreeSlot } from '../combat/blocking.ts';
import { removePawn } from '../combat/removal.ts';
import { hasTag, isHeldUp, NOBODY, type Enemy } from '../components.ts';
import { entryDistance } from '../geometry.ts';
import type { World } from '../world.ts';

/** How far into a blocker's circle an enemy steps, since it is caught only when strictly inside. */
const STEP_INSIDE_PX = 1e-4;

/** A change of speed is the only thing that clients need to hear about. */
function setSpeed(world: World, enemy: Enemy, speed: number): void {
  const { walker } = enemy;
  if (speed === walker.speed) return;
  walker.distance = walker.travelled;
  walker.motionTick = Math.max(world.data.tick - 1, walker.motionTick);
  walker.speed = speed;
  world.changed.add(enemy);
}

/** Ends the step where it first enters a free blocker's circle, so that no speed can jump one. */
function stopAtBlocker(world: World, enemy: Enemy, route: Route, goal: number): number {
  const { travelled, leg: firstLeg } = enemy.walker;
  const radius = world.rules.blockRadius;
  let stop = goal;
  for (const unit of world.defenderGrid.within(enemy, radius + goal - travelled)) {
    if (!hasFreeSlot(unit)) continue;
    for (let index = firstLeg, leg = route.legs[index]; leg && leg.from < stop; leg = route.legs[++index]) {
      const entry = entryDistance(
        leg,
        Math.max(travelled - leg.from, 0),
        Math.min(stop, leg.to) - leg.from,
        unit,
        radius,
      );
      stop = Math.min(stop, leg.from + entry + STEP_INSIDE_PX);
    }
  }
  return stop;
}

function walk(world: World, enemy: Enemy): void {
  const { walker } = enemy;
  const route = routeOf(world.level, walker.route);
  const goal = distanceAt(walker, world.data.tick);
  walker.travelled = hasTag(enemy, StateTag.Unblockable) ? goal : stopAtBlocker(world, enemy, route, goal);
  walker.leg = legIndexAt(route, walker.travelled, walker.leg);
  const leg = route.legs[walker.leg] as Leg;
  const along = Math.min(walker.travelled, route.length) - leg.from;
  enemy.x = leg.x + leg.dx * along;
  enemy.y = leg.y + leg.dy * along;
  if (walker.travelled >= route.length) removePawn(world, enemy, 'leak');
}

export function followPaths(world: World): void {
  for (const enemy of world.store.enemies) {
    const stands = enemy.blockedBy !== NOBODY || isHeldUp(enemy);
    setSpeed(world, enemy, stands ? 0 : enemy.attributes.MoveSpeed.value);
    if (enemy.walker.speed > 0 && enemy.removal === null) walk(world, enemy);
  }
  world.enemyGrid.invalidate();
}
