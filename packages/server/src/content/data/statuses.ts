import type { Multipliers, Skill, Status } from '@holdline/shared/content/abilities';
import { z } from 'zod';
import type { Report } from '../report.ts';
import { amount, factor, labelFields, reference, seconds, tagFields, toLabels } from './fields.ts';

export const statusSchema = z.object({
  ...labelFields,
  duration: seconds.default(0).describe('Seconds that it lasts; 0 is for ever.'),
  period: seconds.default(0).describe('Seconds between its damage or healing.'),
  damage: amount.default(0).describe('HP lost each period, ignoring defence.'),
  heal: amount.default(0).describe('HP restored each period.'),
  reflect: factor.default(0).describe('The share of lost HP that goes back to the attacker.'),
  cost_regen: amount.default(0).describe("Credits a second for the carrier's owner."),
  atk: factor.optional().describe('Multiplies attack power.'),
  def: factor.optional().describe('Multiplies defence.'),
  range: factor.optional().describe('Multiplies range.'),
  atk_interval: factor.optional().describe('Multiplies the time between attacks; below 1 is faster.'),
  speed: factor.optional().describe('Multiplies walking speed.'),
  ...tagFields,
  visual: reference('visuals').optional().describe('Looped on the carrier, from effect_data.json.'),
});

export const skillSchema = statusSchema.extend({
  passive: z.boolean().default(false).describe('True if it is always on.'),
  cooldown: seconds.default(0).describe('Seconds from one use to the next.'),
  icon: reference('visuals').optional().describe('Its icon, from effect_data.json.'),
});

export function toStatus(id: string, entry: z.output<typeof statusSchema>, report: Report): Status {
  const { duration, period, damage, heal, reflect, grants, atk, def, range, speed } = entry;
  if (period === 0 && damage + heal > 0)
    report.at('period').warn('is 0, so its damage and healing never happen. Give the seconds between them.');
  const factors = Object.entries({ atk, def, range, atkInterval: entry.atk_interval, speed });
  const multipliers: Multipliers = Object.fromEntries(factors.filter(([, value]) => value !== undefined));
  return {
    id,
    ...toLabels(entry, id),
    duration,
    period,
    damage,
    heal,
    reflect,
    costRegen: entry.cost_regen,
    multipliers,
    grants,
    blockedBy: entry.blocked_by,
    visual: entry.visual ?? null,
  };
}

export function toSkill(id: string, entry: z.output<typeof skillSchema>, report: Report): Skill {
  return { ...toStatus(id, entry, report), passive: entry.passive, cooldown: entry.cooldown, icon: entry.icon ?? null };
}
