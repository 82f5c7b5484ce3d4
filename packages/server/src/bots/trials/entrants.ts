import type { Level } from '@holdline/shared/content/level';
import { required, type Pack, type UnitClass } from '@holdline/shared/content/pack';
import { rosterOf } from '@holdline/shared/rules/placement';
import { foesIn, type Foe } from './kinds.ts';

export const MAX_CLASSES_TRIED = 48;
const MAX_FOES_TRIED = 32;

/** Classes with the same shape differ only in their numbers. */
function shapeOf(unitClass: UnitClass): string {
  const { type, healer, skill, projectile, damageType, hitsAir, effects, onHit, actions, tags, promotions } = unitClass;
  return [type, healer, skill, projectile, damageType, hitsAir, effects, onHit, actions, tags, promotions].join('|');
}

function powerPerCredit({ atk, atkInterval, cost }: UnitClass): number {
  return atk / Math.max(atkInterval, 0.05) / Math.max(cost, 1);
}

/** The roster, and whatever it can be promoted to. If they are too many, the best of each shape come first. */
export function classesToTry(pack: Pack, level: Level): UnitClass[] {
  const reachable = new Set(rosterOf(pack, level));
  for (const { promotions } of reachable) for (const id of promotions) reachable.add(required(pack.classes, id));
  if (reachable.size <= MAX_CLASSES_TRIED) return [...reachable];

  const seen = new Map<string, number>();
  const ranked = [...reachable]
    .sort((a, b) => powerPerCredit(b) - powerPerCredit(a))
    .map((unitClass) => {
      const shape = shapeOf(unitClass);
      const rank = seen.get(shape) ?? 0;
      seen.set(shape, rank + 1);
      return { unitClass, rank };
    });
  ranked.sort((a, b) => a.rank - b.rank);
  return ranked.slice(0, MAX_CLASSES_TRIED).map(({ unitClass }) => unitClass);
}

/** The level's enemies, in the order that they first come. If they are too many, those that cost most lives. */
export function foesToTry(pack: Pack, level: Level): Foe[] {
  const worst = foesIn(pack, [level]).sort((a, b) => b.lives - a.lives);
  return worst.slice(0, MAX_FOES_TRIED).sort((a, b) => a.waveIndex - b.waveIndex);
}
