import type { UnitClass } from '@holdline/shared/content/pack';
import { MAX_RARITY } from '@holdline/shared/content/rules';
import { statFactor } from '@holdline/shared/rules/cost';
import { physicalDamage } from '@holdline/shared/rules/damage';
import { directDamage, statDamage, statHealing, type Opponent } from '../strategy/stat-sheet.ts';
import { AS_READ, type Matchup } from './findings.ts';
import type { Ground } from './ground.ts';
import type { Foe } from './kinds.ts';
import { skirmish, type Readings } from './skirmish.ts';
import type { Meter, Steps } from './trial.ts';

/**
 * A short trial is rough: a blow more or less, or a skill's buff, moves it a long way. So the stats stand while the
 * trial's figure, divided by theirs, is within these bounds.
 */
const TRUSTED = { damage: { least: 0.45, most: 1.25 }, toughness: { least: 0.5, most: 1.6 }, healing: { most: 1.5 } };
/** A smaller share of a companion's damage or wounds is put down to chance. Its power and the pace are steadier. */
const LEAST_EFFECT = 0.25;
const LEAST_LIFT = 0.1;
const MOST = { lift: 4, drag: 2, toughness: 5 };
/** A unit that deals this share of the HP that arrives spends time with nobody to strike. */
const SATURATED = 0.6;
const FEWEST_BLOWS = 4;

/** One kind of enemy, and how the companions did against it by themselves. */
export interface Bout {
  ground: Ground;
  meter: Meter;
  foe: Foe;
  /** The level of every defender. */
  level: number;
  control: Readings;
}

function foeStats({ ground, foe }: Bout): Opponent {
  const factor = statFactor(ground.pack.rules, foe.level, foe.rarity);
  return { atk: foe.enemy.atk * factor, def: foe.enemy.def * factor, res: foe.enemy.res };
}

function strengthOf({ ground, level }: Bout, rarity = 1): number {
  return statFactor(ground.pack.rules, level, rarity);
}

function promisedDamage(bout: Bout, unitClass: UnitClass): number {
  return statDamage(bout.ground.pack, unitClass, strengthOf(bout), foeStats(bout));
}

/** The share of what its stats promise that the shooter dealt. */
function shooterShare(bout: Bout, { shooterDamage }: Readings): number {
  const { companions } = bout.ground;
  return companions ? shooterDamage / promisedDamage(bout, companions.shooter.unitClass) : 1;
}

/** The shooter deals nearly nothing, though enemies walk past it. */
export function needsHelp(bout: Bout): boolean {
  return bout.control.wasAnyPast && shooterShare(bout, bout.control) < LEAST_LIFT;
}

function shareOf(bout: Bout, subject: UnitClass, { damage, supply, wasOverwhelmed }: Readings): number {
  // Splash and reflection depend on how the enemies come, so they aren't owed.
  const owed = directDamage(bout.ground.pack, subject, strengthOf(bout), foeStats(bout));
  // A stream of bosses is far worse than the one that a wave has, and says little about a class.
  if (owed === 0 || (wasOverwhelmed && bout.control.wasAnyBlocked)) return 1;
  return damage >= TRUSTED.damage.least * Math.min(owed, supply) ? 1 : damage / owed;
}

/** A second trial, of a rarer unit, tells whether upgrades would add to the surplus. */
function* surplusOf(bout: Bout, subject: UnitClass, alone: Readings): Steps<Partial<Matchup>> {
  const promised = promisedDamage(bout, subject);
  if (alone.damage <= TRUSTED.damage.most * promised) return {};
  const { ground, meter, foe, level } = bout;
  const surplus = alone.damage - TRUSTED.damage.most * promised;
  const growth = strengthOf(bout, MAX_RARITY) / strengthOf(bout) - 1;
  const rare = yield* skirmish(ground, meter, { foe, subject, level, rarity: MAX_RARITY, hasCompanions: false });
  const grows = alone.damage >= SATURATED * alone.supply || (rare?.damage ?? 0) >= alone.damage * (1 + growth / 2);
  return grows ? { growingSurplus: surplus / strengthOf(bout) } : { fixedSurplus: surplus };
}

/** It helps a shooter by making it deal more, or by keeping enemies under its fire for longer. */
function liftOf(bout: Bout, beside: Readings): number {
  const { control } = bout;
  if (needsHelp(bout)) {
    const share = shooterShare(bout, beside);
    return share < LEAST_EFFECT ? 0 : Math.min(share, 1);
  }
  const boost = control.shooterPower > 0 ? Math.min(beside.shooterPower / control.shooterPower - 1, MOST.lift) : 0;
  const drag = control.pace > 0 ? control.pace / Math.max(beside.pace, control.pace / (1 + MOST.drag)) - 1 : 0;
  return (boost < LEAST_LIFT ? 0 : boost) + (drag < LEAST_LIFT ? 0 : drag);
}

function toughnessOf(bout: Bout, subject: UnitClass, { subject: { blows, loss }, wasOverwhelmed }: Readings): number {
  const promised = blows * physicalDamage(foeStats(bout).atk, subject.def * strengthOf(bout));
  if (subject.block === 0 || wasOverwhelmed || blows < FEWEST_BLOWS || promised === 0) return 1;
  const toughness = promised / Math.max(loss, promised / MOST.toughness);
  return toughness >= TRUSTED.toughness.least && toughness <= TRUSTED.toughness.most ? 1 : toughness;
}

function careOf(bout: Bout, subject: UnitClass, { blocker, seconds }: Readings): number {
  const unaided = bout.control.blocker;
  if (unaided.blows < FEWEST_BLOWS) return 0;
  const expected = (unaided.loss / unaided.blows) * blocker.blows;
  const saved = (expected - blocker.loss) / seconds;
  const promised = statHealing(subject, strengthOf(bout));
  const least = Math.max(TRUSTED.healing.most * promised, (LEAST_EFFECT * unaided.loss) / bout.control.seconds);
  return saved > least ? saved - promised : 0;
}

/** Tries a class alone and then beside the companions. Returns null if it ran away. */
export function* appraise(bout: Bout, subject: UnitClass): Steps<Matchup | null> {
  const { ground, meter, foe, level, control } = bout;
  const alone = yield* skirmish(ground, meter, { foe, subject, level, hasCompanions: false });
  if (!alone) return null;
  const beside = yield* skirmish(ground, meter, { foe, subject, level, hasCompanions: true });
  if (!beside) return null;
  const share = shareOf(bout, subject, alone);
  const matchup: Matchup = {
    ...AS_READ,
    ...(yield* surplusOf(bout, subject, alone)),
    share,
    shareWhenHeld: control.wasAnyBlocked ? Math.max(share, shareOf(bout, subject, beside)) : share,
    lift: liftOf(bout, beside),
    toughness: toughnessOf(bout, subject, alone),
    care: careOf(bout, subject, beside),
    income: alone.income,
  };
  return matchup;
}
