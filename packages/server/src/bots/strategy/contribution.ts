import { required, type Pack, type UnitClass } from '@holdline/shared/content/pack';
import { MAX_CONSIDERED, sample } from './sample.ts';
import type { Threat } from './threat.ts';

/** A splash of this radius is expected to catch one more enemy. */
const SPLASH_PER_VICTIM = 70;
const MAX_VICTIMS = 3;
/** How often a blocked enemy is expected to strike. */
const BLOWS_PER_SECOND = 0.5;

/** What a unit brings to a fight with the average enemy. */
export interface Contribution {
  /** Enemies killed in a second. */
  firepower: number;
  /** Blows that it survives as a blocker. */
  endurance: number;
  /** Enemy blows that it heals in a second. */
  healing: number;
}

function blowDamage(atk: number, def: number): number {
  return Math.max(atk - def, 0.1 * atk);
}

/** `strength` is the factor on the class's stats, from its level and rarity. */
export function contributionOf(pack: Pack, unitClass: UnitClass, strength: number, threat: Threat): Contribution {
  const atk = unitClass.atk * strength;
  const interval = Math.max(unitClass.atkInterval, 0.05);
  if (unitClass.healer) return { firepower: 0, endurance: 0, healing: atk / interval / threat.atk };

  let perBlow = blowDamage(atk, threat.def);
  for (const id of sample(unitClass.onHit, MAX_CONSIDERED.statuses)) {
    const { damage, period, duration } = required(pack.statuses, id);
    if (period > 0) perBlow += (damage * Math.min(duration, interval)) / period;
  }
  const splash = unitClass.projectile ? required(pack.projectiles, unitClass.projectile).splash : 0;
  let damagePerSecond = (perBlow * Math.min(1 + splash / SPLASH_PER_VICTIM, MAX_VICTIMS)) / interval;
  if (unitClass.block === 0) return { firepower: damagePerSecond / threat.hp, endurance: 0, healing: 0 };

  const blowTaken = blowDamage(threat.atk, unitClass.def * strength);
  for (const id of sample(unitClass.effects, MAX_CONSIDERED.statuses))
    damagePerSecond += required(pack.statuses, id).reflect * blowTaken * BLOWS_PER_SECOND * unitClass.block;
  return { firepower: damagePerSecond / threat.hp, endurance: (unitClass.hp * strength) / blowTaken, healing: 0 };
}
