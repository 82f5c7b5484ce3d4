import type { Point } from '@holdline/shared/content/level';
import type { EnemyClass, Pack, UnitClass } from '@holdline/shared/content/pack';
import { GOLDEN_ANGLE } from '../common/easing.ts';

const CROWD_SPREAD = { x: 13, y: 14 };
const BROOD_SPREAD = { x: 27, y: 19 };

const broodsByPack = new WeakMap<Pack, Set<string>>();

/** The figures that some step summons several of at once. They start on one point, and walk in step. */
function broodsOf(pack: Pack): Set<string> {
  let broods = broodsByPack.get(pack);
  if (!broods) {
    const verbs = [pack.enemyActions, pack.powers, pack.skills]
      .flatMap((table) => Object.values<Pack['skills' | 'powers'][string]>(table))
      .flatMap(({ steps }) => steps.flatMap((step) => step.verbs));
    broods = new Set(verbs.flatMap((verb) => (verb.kind === 'summon' && verb.count > 1 ? [verb.figure] : [])));
    broodsByPack.set(pack, broods);
  }
  return broods;
}

/**
 * How far from its true place a figure without a spot is drawn, so that those on one point can be told apart. It goes
 * by the id alone, and so is the same for every viewer. Irrational multiples spread consecutive ids evenly.
 */
export function crowdOffset(pack: Pack, blueprint: UnitClass | EnemyClass, id: number): Point {
  if ('boss' in blueprint && blueprint.boss) return { x: 0, y: 0 };
  if (broodsOf(pack).has(blueprint.id))
    return { x: Math.cos(id * GOLDEN_ANGLE) * BROOD_SPREAD.x, y: Math.sin(id * GOLDEN_ANGLE) * BROOD_SPREAD.y };
  return {
    x: (((id * 0.7548777) % 1) * 2 - 1) * CROWD_SPREAD.x,
    y: (((id * 0.381966) % 1) * 2 - 1) * CROWD_SPREAD.y,
  };
}
