// What a class's numbers promise. `strength` is the factor on its stats, from its level and rarity.
import { required, type Pack, type UnitClass } from '@holdline/shared/content/pack';
import type { DamageType } from '@holdline/shared/content/steps';
import { physicalDamage } from '@holdline/shared/rules/damage';
import { MAX_CONSIDERED, sample } from './sample.ts';

/** A splash of this radius is expected to catch one more enemy. */
const SPLASH_PER_VICTIM = 70;
const MAX_VICTIMS = 3;
/** How often a blocked enemy is expected to strike. */
const BLOWS_PER_SECOND = 0.5;

/** An enemy's stats, at its level and rarity. */
export interface Opponent {
  atk: number;
  def: number;
  res: number;
}

function blowTo({ def, res }: Opponent, atk: number, type: DamageType): number {
  return type === 'physical' ? physicalDamage(atk, def) : type === 'magic' ? atk * (1 - res) : atk;
}

function intervalOf({ atkInterval }: UnitClass): number {
  return Math.max(atkInterval, 0.05);
}

function victimsPerBlow(pack: Pack, { projectile }: UnitClass): number {
  const splash = projectile ? required(pack.projectiles, projectile).splash : 0;
  return Math.min(1 + splash / SPLASH_PER_VICTIM, MAX_VICTIMS);
}

/** HP a second. */
export function statHealing(unitClass: UnitClass, strength: number): number {
  return unitClass.healer ? (unitClass.atk * strength) / intervalOf(unitClass) : 0;
}

/** HP a second, that its attacks take from their target. */
export function directDamage(pack: Pack, unitClass: UnitClass, strength: number, enemy: Opponent): number {
  if (unitClass.healer) return 0;
  const interval = intervalOf(unitClass);
  let perBlow = blowTo(enemy, unitClass.atk * strength, unitClass.damageType);
  for (const id of sample(unitClass.onHit, MAX_CONSIDERED.statuses)) {
    const { damage, period, duration } = required(pack.statuses, id);
    if (period > 0) perBlow += (damage * Math.min(duration, interval)) / period;
  }
  return perBlow / interval;
}

/** HP a second, with its splash and what it reflects. */
export function statDamage(pack: Pack, unitClass: UnitClass, strength: number, enemy: Opponent): number {
  if (unitClass.healer) return 0;
  let damage = directDamage(pack, unitClass, strength, enemy) * victimsPerBlow(pack, unitClass);
  const blowTaken = physicalDamage(enemy.atk, unitClass.def * strength);
  for (const id of sample(unitClass.effects, MAX_CONSIDERED.statuses))
    damage += required(pack.statuses, id).reflect * blowTaken * BLOWS_PER_SECOND * unitClass.block;
  return damage;
}
