import type { Point } from '@holdline/shared/content/level';
import { distanceBetween } from '@holdline/shared/rules/geometry';

/** Heroes that will stand nearer each other than this would hide each other. */
const HUDDLE_PX = 38;
/** They stand in a zigzag, with these steps between neighbours. */
const STEP = { x: 40, y: 16 };

export interface Stander {
  /** Where it stands, or will when it arrives. */
  goal: Point;
  /** The offset that it must keep, because it is lying down. */
  fixed: Point | null;
}

function huddlesOf(standers: readonly Stander[]): Stander[][] {
  const huddles: Stander[][] = [];
  for (const stander of standers) {
    const near = huddles.find((huddle) => huddle.some(({ goal }) => distanceBetween(goal, stander.goal) < HUDDLE_PX));
    if (near) near.push(stander);
    else huddles.push([stander]);
  }
  return huddles;
}

/**
 * How far from its true place each hero is drawn, so that all of those on one point show. It goes by where they are
 * heading, so one that walks past a friend doesn't swerve, and one that joins a friend has no last shuffle.
 */
export function spreadHeroes(standers: readonly Stander[]): Point[] {
  const offsets = new Map<Stander, Point>();
  for (const huddle of huddlesOf(standers)) {
    if (huddle.length === 1) continue;
    huddle.sort((a, b) => Math.round(a.goal.x) - Math.round(b.goal.x));
    const mean = (axis: 'x' | 'y'): number => huddle.reduce((sum, { goal }) => sum + goal[axis], 0) / huddle.length;
    const slot = (rank: number): Point => ({
      x: (rank - (huddle.length - 1) / 2) * STEP.x,
      y: ((rank % 2) - 0.5) * STEP.y,
    });
    // The others make room around one that is down.
    const lying = huddle.find(({ fixed }) => fixed);
    const middle = (axis: 'x' | 'y'): number =>
      lying?.fixed ? lying.goal[axis] + lying.fixed[axis] - slot(huddle.indexOf(lying))[axis] : mean(axis);
    for (const [rank, stander] of huddle.entries()) {
      const { x, y } = slot(rank);
      offsets.set(stander, { x: middle('x') + x - stander.goal.x, y: middle('y') + y - stander.goal.y });
    }
  }
  return standers.map((stander) => stander.fixed ?? offsets.get(stander) ?? { x: 0, y: 0 });
}
