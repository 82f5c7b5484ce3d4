import type { Point } from '@holdline/shared/content/level';
import type { EnemyClass, Pack, UnitClass } from '@holdline/shared/content/pack';
import { GOLDEN_ANGLE } from '../common/easing.ts';
import { summonCount } from './summons.ts';

const CROWD_SPREAD = { x: 13, y: 14 };
/** Figures that are summoned together walk in step for good, so they are spread wider. */
const BROOD_SPREAD = { x: 27, y: 19 };

/**
 * How far from its true place a figure without a spot is drawn, so that those on one point can be told apart. It goes
 * by the id alone, and so is the same for every viewer. Irrational multiples spread consecutive ids evenly.
 */
export function crowdOffset(pack: Pack, blueprint: UnitClass | EnemyClass, id: number): Point {
  if ('boss' in blueprint && blueprint.boss) return { x: 0, y: 0 };
  const count = summonCount(pack, blueprint.id);
  // One that neither blocks nor strikes is a trap or a totem, whose place matters more.
  if (count === 1 && 'block' in blueprint && blueprint.block === 0 && blueprint.atk === 0) return { x: 0, y: 0 };
  if (count > 1)
    return { x: Math.cos(id * GOLDEN_ANGLE) * BROOD_SPREAD.x, y: Math.sin(id * GOLDEN_ANGLE) * BROOD_SPREAD.y };
  return {
    x: (((id * 0.7548777) % 1) * 2 - 1) * CROWD_SPREAD.x,
    y: (((id * 0.381966) % 1) * 2 - 1) * CROWD_SPREAD.y,
  };
}
