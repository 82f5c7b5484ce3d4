import { required, type UnitClass } from '@holdline/shared/content/pack';
import { unitWorth, upgradeCost } from '@holdline/shared/rules/cost';
import { promotionTo } from '@holdline/shared/rules/promotion';
import { ActionTag } from '@holdline/shared/rules/tags';
import type { Unit } from '../api/turn.ts';
import type { Contribution } from './contribution.ts';
import { siteOf } from './defence.ts';
import { priceAfterIncome } from './income.ts';
import { bestOf, type Market, type Offer } from './offer.ts';
import { MAX_CONSIDERED, sample, turnNumber } from './sample.ts';

/** What a unit could be promoted to, and the price of getting there, with the upgrades on the way. */
export interface Prospect {
  contribution: Contribution;
  price: number;
}

export function prospectsOf(market: Market, unitClass: UnitClass, level: number, rarity: number): Prospect[] {
  const { turn, defence, findings, style } = market;
  const { pack } = turn;
  const { rules } = pack;
  if (unitClass.promotions.length === 0 || style.upgrades === 'never') return [];
  const top = Math.max(rules.maxLevel, level);
  const upgrades = unitWorth(rules, unitClass, top, rarity) - unitWorth(rules, unitClass, level, rarity);
  return sample(unitClass.promotions, MAX_CONSIDERED.promotions, turnNumber(turn)).flatMap((id) => {
    const promoted = promotionTo(pack, { class: unitClass.id, level: top }, id);
    if (!promoted || findings.runaways.has(id)) return [];
    const price = upgrades + priceAfterIncome(market, promoted, promoted.cost);
    return { contribution: defence.contribution(promoted, top, rarity), price };
  });
}

function offersFor(market: Market, unit: Unit): Offer[] {
  const { turn, defence, taste } = market;
  const { rules, classes } = turn.pack;
  const { id, level, rarity } = unit;
  const unitClass = required(classes, unit.class);
  const prospects = prospectsOf(market, unitClass, level, rarity);
  if (level >= rules.maxLevel && prospects.length === 0) return [];

  const station = defence.station(siteOf(unit), defence.contribution(unitClass, level, rarity));
  // An upgrade or a promotion also heals, which saves a unit that is about to fall.
  const now = defence.supply(station, 1 - (1 - unit.health / unit.healthMax) ** 2);
  const valueOf = ({ contribution, price }: Prospect): number =>
    defence.gain(defence.supply(defence.station(station.site, contribution)), now) / Math.max(price, 1);
  if (level >= rules.maxLevel)
    return prospects.map((prospect) => {
      const promoted = prospect.contribution.unitClass;
      const request = { action: ActionTag.Promote, unit: id, class: promoted.id };
      return { cost: promoted.cost, value: valueOf(prospect) * taste(promoted.id), request };
    });

  // An upgrade is worth its own gain, or its part in the way to a promotion.
  const cost = upgradeCost(rules, unitClass, level, rarity);
  const next = { contribution: defence.contribution(unitClass, level + 1, rarity), price: cost };
  const value = Math.max(...[next, ...prospects].map(valueOf)) * taste(`unit ${unit.spot}`);
  return [{ cost, value, request: { action: ActionTag.Upgrade, unit: id } }];
}

/** The best upgrade or promotion. */
export function bestUpgrade(market: Market): Offer | null {
  const units = sample(market.own, MAX_CONSIDERED.units, turnNumber(market.turn));
  return bestOf(units.flatMap((unit) => offersFor(market, unit)));
}
