import { amount, positivePixels, reference, seconds, share } from '@holdline/shared/content/fields';
import { lookup, type HeroClass, type Pack } from '@holdline/shared/content/pack';
import { MAX_JOINS, MAX_STRETCHES, roadNetworkOf } from '@holdline/shared/rules/road-network';
import { stretchesOf } from '@holdline/shared/rules/roads';
import { z } from 'zod';
import type { Assets } from '../reading/assets.ts';
import { formatCount } from '../reading/limits.ts';
import type { Report } from '../reading/report.ts';
import { toUnit, unitSchema } from './blueprints.ts';

const MAX_POWERS = 4;

export const heroSchema = unitSchema
  .omit({ buyable: true, from_level: true, promotions: true, lifetime: true })
  .extend({
    type: unitSchema.shape.type.describe('A "melee" hero blocks while it stands. "range" means the same as "ranged".'),
    cost: amount.optional().describe('Does nothing, as a hero is not bought.'),
    speed: positivePixels.describe('Pixels a second.'),
    revive_time: seconds.describe('Seconds that it stays down, unless a teammate raises it.'),
    rest_heal: share.default(0).describe('The share of its HP that it heals in each second with no target.'),
    powers: z
      .array(reference('powers'))
      .max(MAX_POWERS)
      .default([])
      .describe('Its player\'s powers. In their steps, it is "self". A power that no hero lists is everybody\'s.'),
  });

export function toHero(id: string, entry: z.output<typeof heroSchema>, report: Report, assets: Assets): HeroClass {
  const unit = toUnit(
    id,
    { ...entry, cost: 0, buyable: false, from_level: 1, promotions: [], lifetime: 0 },
    report,
    assets,
  );
  return {
    ...unit,
    speed: entry.speed,
    reviveTime: entry.revive_time,
    restHeal: entry.rest_heal,
    powers: [...new Set(entry.powers)],
  };
}

/** The checks that need other files. `report` is that of the heroes' file. */
export function checkHeroes({ heroes, classes, levels, rules }: Omit<Pack, 'hash'>, report: Report): void {
  if (Object.keys(heroes).length === 0) return;
  for (const id of Object.keys(heroes))
    if (lookup(classes, id)) report.at(id).error('a class has this id too. Rename one of them.');
  for (const [index, level] of levels.entries()) {
    const refuse = (what: string, limit: number): void =>
      report.error(
        `heroes can't walk level ${index + 1}: it has over ${formatCount(limit)} ${what}. Simplify its roads.`,
      );
    if (stretchesOf(level).length > MAX_STRETCHES) refuse('links between waypoints', MAX_STRETCHES);
    else if (roadNetworkOf(level, rules.blockRadius).joins > MAX_JOINS)
      refuse('places where roads cross or touch', MAX_JOINS);
  }
}
