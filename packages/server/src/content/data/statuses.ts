import type { Multipliers, Skill, Status } from '@holdline/shared/content/abilities';
import { z } from 'zod';
import { STATUS_BEHAVIOURS } from '../../sim/actions/statuses/registry.ts';
import type { StatusBehaviour } from '../../sim/actions/statuses/status-behaviour.ts';
import type { Report } from '../reading/report.ts';
import { amount, factor, labelFields, reference, seconds, tagFields, toLabels } from './fields.ts';

const { damage, heal, reflect, cost_regen, atk, def, range, atk_interval, speed, ...EXTRA_BEHAVIOURS } =
  STATUS_BEHAVIOURS;

/** Any other registered behaviour gets an optional number, which `toStatus` puts in `extraKeys`. */
const extraFields: object = Object.fromEntries(
  Object.entries<StatusBehaviour>(EXTRA_BEHAVIOURS).map(([key, { description }]) => [
    key,
    amount.optional().describe(description),
  ]),
);

export const statusSchema = z.object({
  ...labelFields,
  duration: seconds.default(0).describe('Seconds that it lasts. 0 is for ever.'),
  period: seconds.default(0).describe('Seconds between its damage or healing.'),
  damage: amount.default(0).describe(damage.description),
  heal: amount.default(0).describe(heal.description),
  reflect: factor.default(0).describe(reflect.description),
  cost_regen: amount.default(0).describe(cost_regen.description),
  atk: factor.optional().describe(atk.description),
  def: factor.optional().describe(def.description),
  range: factor.optional().describe(range.description),
  atk_interval: factor.optional().describe(atk_interval.description),
  speed: factor.optional().describe(speed.description),
  ...extraFields,
  ...tagFields,
  visual: reference('visuals').optional().describe('Played in a loop on the carrier.'),
});

export const skillSchema = statusSchema.extend({
  passive: z.boolean().default(false).describe('True if it is always on.'),
  cooldown: seconds.default(0).describe('Seconds from one use to the next.'),
  icon: reference('visuals').optional().describe('Its icon.'),
});

export function toStatus(id: string, entry: z.output<typeof statusSchema>, report: Report): Status {
  const { duration, period, damage, heal, reflect, grants, atk, def, range, speed } = entry;
  if (period === 0 && damage + heal > 0)
    report.at('period').warn('is 0, so its damage and healing never happen. Give the seconds between them.');
  const factors = Object.entries({ atk, def, range, atkInterval: entry.atk_interval, speed });
  const multipliers: Multipliers = Object.fromEntries(factors.filter(([, value]) => value !== undefined));
  const extras = Object.entries(entry).filter(([key]) => Object.hasOwn(EXTRA_BEHAVIOURS, key));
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
    // Left out when empty, so that the hash of a pack that uses none stays the same.
    ...(extras.length > 0 && { extraKeys: Object.fromEntries(extras) as Record<string, number> }),
    grants,
    blockedBy: entry.blocked_by,
    visual: entry.visual ?? null,
  };
}

export function toSkill(id: string, entry: z.output<typeof skillSchema>, report: Report): Skill {
  return { ...toStatus(id, entry, report), passive: entry.passive, cooldown: entry.cooldown, icon: entry.icon ?? null };
}
