import type { Point, Rectangle } from '@holdline/shared/content/level';
import { distanceBetween } from '@holdline/shared/rules/geometry';
import { positionAt } from '@holdline/shared/rules/motion';
import type { Battlefield } from '../battle/battlefield.ts';
import type { PredictedState } from '../prediction/predicted-state.ts';

export function centreOf({ x, y, width, height }: Rectangle): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function rounded({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

/** How many map pixels a client pixel covers at the present zoom. */
export function mapPxPerClientPx(field: Battlefield): number {
  return distanceBetween(field.toMap({ x: 0, y: 0 }), field.toMap({ x: 1, y: 0 }));
}

export interface Enemy extends Point {
  id: number;
  /** The id of the defender that blocks this enemy, if any. */
  blocker: number;
}

/** Where each enemy is now. */
export function enemiesOf({ feed, level }: PredictedState): Enemy[] {
  return [...feed.state.entities.values()]
    .filter(({ kind }) => kind === 'enemy')
    .map((enemy) => ({ ...positionAt(level, enemy, feed.tick()), id: enemy.id, blocker: enemy.blocker }));
}

function cheapest<Target>(targets: readonly Target[], costOf: (target: Target) => number): Target | null {
  let best: Target | null = null;
  let bestCost = Infinity;
  for (const target of targets) {
    const cost = costOf(target);
    if (cost < bestCost) [best, bestCost] = [target, cost];
  }
  return best;
}

export function nearest<Target extends Point>(targets: readonly Target[], to: Point, reach = Infinity): Target | null {
  const target = cheapest(targets, (candidate) => distanceBetween(candidate, to));
  return target && distanceBetween(target, to) <= reach ? target : null;
}

/** A sideways distance counts this many times as much as a forward one. */
const SIDEWAYS_COST = 2;

/** The target that a press of a direction key should move to. `direction` is a unit vector. */
export function nextToward<Target extends Point>(
  targets: readonly Target[],
  from: Point,
  direction: Point,
): Target | null {
  return cheapest(targets, ({ x, y }) => {
    const ahead = (x - from.x) * direction.x + (y - from.y) * direction.y;
    const aside = Math.abs((x - from.x) * direction.y - (y - from.y) * direction.x);
    return ahead > 1 ? ahead + SIDEWAYS_COST * aside : Infinity;
  });
}
