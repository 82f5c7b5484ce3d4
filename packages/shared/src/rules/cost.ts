import type { UnitClass } from '../content/pack.ts';
import type { Curve, Rules } from '../content/rules.ts';
import { ROUNDING_SLACK, toSeconds } from './time.ts';

export function curveAt(curve: Curve, n: number): number {
  if (Array.isArray(curve)) return curve[Math.min(n, curve.length) - 1] ?? 1;
  return curve.base + curve.step * n;
}

/** What a blueprint's hp, atk and def are multiplied by. */
export function statFactor(rules: Rules, level: number, rarity: number): number {
  return curveAt(rules.statsByLevel, level) * curveAt(rules.statsByRarity, rarity);
}

function levelCost(rules: Rules, unitClass: UnitClass, level: number, rarity: number): number {
  const exact = unitClass.cost * curveAt(rules.costByLevel, level) * curveAt(rules.costByRarity, rarity);
  return Math.round(exact + ROUNDING_SLACK);
}

export function deployCost(rules: Rules, unitClass: UnitClass, rarity: number): number {
  return levelCost(rules, unitClass, 1, rarity);
}

/** `level` is the unit's level now. */
export function upgradeCost(rules: Rules, unitClass: UnitClass, level: number, rarity: number): number {
  return levelCost(rules, unitClass, level + 1, rarity);
}

/** All that it has cost to place a unit and bring it to its level. */
export function unitWorth(rules: Rules, unitClass: UnitClass, level: number, rarity: number): number {
  let spent = 0;
  for (let each = 1; each <= level; each++) spent += levelCost(rules, unitClass, each, rarity);
  return spent;
}

/** Give a promoted unit's `worth`. A promotion's price ignores rarity, so it may have cost less than its class's placing. */
export function retreatRefund(rules: Rules, unitClass: UnitClass, rarity: number, worth: number = Infinity): number {
  return Math.floor(Math.min(deployCost(rules, unitClass, rarity), worth) * rules.refund + ROUNDING_SLACK);
}

/** Income is summed a tick at a time, so a balance can fall a hair short of the whole number that it stands for. */
const BALANCE_SLACK = 1e-6;

export function canAfford(balance: number, cost: number): boolean {
  return balance + BALANCE_SLACK >= cost;
}

export function wholeCredits(balance: number): number {
  return Math.floor(balance + BALANCE_SLACK);
}

/** Credits as replicated: an amount, the tick that it was true at, and the income a second since. */
export interface Purse {
  credits: number;
  creditsTick: number;
  income: number;
}

export function creditsAt(purse: Purse, tick: number): number {
  return purse.credits + purse.income * toSeconds(Math.max(tick - purse.creditsTick, 0));
}
