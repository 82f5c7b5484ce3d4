import type { Pack, UnitClass } from '@holdline/shared/content/pack';
import { physicalDamage } from '@holdline/shared/rules/damage';
import { matchupOf } from '../trials/findings.ts';
import { influenceOf } from './influence.ts';
import { statDamage, statHealing } from './stat-sheet.ts';
import type { Threat } from './threat.ts';

/** A unit with a shorter lifetime is worth that much less. */
const FULL_SERVICE_SECONDS = 90;

/** Against one of the threat's groups. Rates are in average enemies killed in a second. */
export interface Firepower {
  /** At enemies on the open road, and at those that somebody holds. */
  open: number;
  held: number;
  /** What a helper's `lift` is a share of. */
  liftable: number;
  /** The share that it adds to its neighbours' firepower. */
  lift: number;
}

/** What a unit brings to a fight with the coming enemies: its stats, corrected by its trials. */
export interface Contribution {
  unitClass: UnitClass;
  /** How far away it does harm. */
  reach: number;
  /** One for each of the threat's groups. */
  firepower: Firepower[];
  /** How many enemies it can hold. */
  slots: number;
  /** Blows that it survives as a blocker. */
  endurance: number;
  /** Enemy blows that it heals or wards off in a second. */
  healing: number;
}

/** `strength` is the factor on the class's stats, from its level and rarity. */
export function contributionOf(pack: Pack, unitClass: UnitClass, strength: number, threat: Threat): Contribution {
  const service = unitClass.lifetime > 0 ? Math.min(unitClass.lifetime / FULL_SERVICE_SECONDS, 1) : 1;
  const perEnemy = service / threat.hp;
  let reach = unitClass.range + pack.rules.unitRadius;
  let [extraToughness, healing] = [0, statHealing(unitClass, strength)];

  const firepower = threat.groups.map((group): Firepower => {
    const matchup = matchupOf(group.report, unitClass.id);
    const promised = statDamage(pack, unitClass, strength, group);
    const surplus = matchup.fixedSurplus + matchup.growingSurplus * strength;
    if (surplus > promised) reach = Math.max(reach, influenceOf(pack, unitClass).onFoes);
    extraToughness += group.share * (matchup.toughness - 1);
    healing += group.share * matchup.care;
    const open = (promised * matchup.share + surplus) * perEnemy;
    const held = (promised * matchup.shareWhenHeld + surplus) * perEnemy;
    const liftable = group.report?.needsHelp ? promised * (1 - matchup.share) * perEnemy : open;
    return { open, held, liftable, lift: matchup.lift * service };
  });

  const blows = (unitClass.hp * strength) / physicalDamage(threat.atk, unitClass.def * strength);
  return {
    unitClass,
    reach,
    firepower,
    slots: unitClass.block * service,
    endurance: unitClass.block > 0 && !unitClass.healer ? blows * (1 + extraToughness) * service : 0,
    healing: (healing * service) / threat.atk,
  };
}
