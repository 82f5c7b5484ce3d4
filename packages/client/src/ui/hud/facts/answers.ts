import type { Level } from '@holdline/shared/content/level';
import { defenderClass, lookup, type EnemyClass, type Pack, type UnitClass } from '@holdline/shared/content/pack';
import { physicalDamage } from '@holdline/shared/rules/damage';
import { median } from '@holdline/shared/rules/numbers';
import { rosterOf } from '@holdline/shared/rules/placement';
import { withPromotions } from '@holdline/shared/rules/promotion';
import { StateTag } from '@holdline/shared/rules/tags';
import { packText, t } from '../../../strings/t.ts';
import { isHeroClass } from './subject.ts';

const MAX_WORKED_OUT = 3;
/** Armour or resistance that stops this share of a usual blow is worth planning for. */
const TELLING_SHARE = 0.35;
/** An enemy that is this many times the usual speed is a runner. */
const RUNNER_FACTOR = 1.3;

export interface Answer {
  of: UnitClass;
  /** The class that is promoted to it. */
  base?: UnitClass;
  isOffered: boolean;
}

function buyable({ classes }: Pack): UnitClass[] {
  return Object.values(classes).filter((unitClass) => unitClass.buyable);
}

function traitOf(pack: Pack, enemy: EnemyClass): keyof typeof ANSWERS_TRAIT {
  const tags = [...enemy.tags, ...enemy.effects.flatMap((id) => lookup(pack.statuses, id)?.grants ?? [])];
  const usualBlow = median(buyable(pack).flatMap(({ atk, healer }) => (healer ? [] : atk)));
  if (tags.includes(StateTag.Flying)) return 'flying';
  if (tags.includes(StateTag.Hidden)) return 'hidden';
  if (enemy.res >= TELLING_SHARE) return 'resistant';
  if (enemy.def >= usualBlow * TELLING_SHARE) return 'armoured';
  if (enemy.ranged) return 'shooter';
  const usualSpeed = median(Object.values(pack.enemies).map(({ speed }) => speed));
  return enemy.speed >= usualSpeed * RUNNER_FACTOR ? 'runner' : 'plain';
}

function reveals({ statuses }: Pack, { effects }: UnitClass): boolean {
  return effects.some((id) =>
    lookup(statuses, lookup(statuses, id)?.aura?.effect ?? '')?.grants.includes(StateTag.Revealed),
  );
}

/** Whether a class suits an enemy with each trait. */
const ANSWERS_TRAIT = {
  flying: ({ hitsAir }) => hitsAir,
  hidden: (unitClass, pack) => unitClass.block > 0 || reveals(pack, unitClass),
  resistant: ({ damageType }) => damageType !== 'magic',
  armoured: () => true,
  shooter: ({ type }) => type === 'ranged',
  runner: ({ block }) => block > 0,
  plain: () => true,
} satisfies Record<string, (unitClass: UnitClass, pack: Pack) => boolean>;

function damageRate({ atk, atkInterval, damageType }: UnitClass, { def, res }: EnemyClass): number {
  const blows = { physical: physicalDamage(atk, def), magic: atk * (1 - res), pure: atk };
  return blows[damageType] / atkInterval;
}

function workOut(pack: Pack, enemy: EnemyClass, roster: UnitClass[]): UnitClass[] {
  const suits = ANSWERS_TRAIT[traitOf(pack, enemy)];
  const suited = (classes: UnitClass[]): UnitClass[] => classes.filter((one) => !one.healer && suits(one, pack));
  const found = [roster, withPromotions(pack, roster), withPromotions(pack, buyable(pack))]
    .map(suited)
    .find(({ length }) => length > 0);
  return (found ?? []).sort((a, b) => damageRate(b, enemy) - damageRate(a, enemy)).slice(0, MAX_WORKED_OUT);
}

/** The pack's advice on an enemy, or else advice on its most telling trait. */
export function adviceOn(pack: Pack, enemy: EnemyClass): string {
  return enemy.advice ? packText(enemy.advice) : t(`advice.${traitOf(pack, enemy)}`);
}

/** Who does well against an enemy. Those that the level offers come first. */
export function answersTo(pack: Pack, enemy: EnemyClass, level?: Level): Answer[] {
  const roster = level ? rosterOf(pack, level) : buyable(pack);
  const offered = withPromotions(pack, roster);
  const named = enemy.answers?.flatMap((id) => defenderClass(pack, id) ?? []) ?? [];
  return (named.length > 0 ? named : workOut(pack, enemy, roster))
    .map((of) => ({
      of,
      base: of.buyable ? undefined : Object.values(pack.classes).find(({ promotions }) => promotions.includes(of.id)),
      isOffered: isHeroClass(of) || offered.includes(of),
    }))
    .sort((a, b) => Number(b.isOffered) - Number(a.isOffered));
}
