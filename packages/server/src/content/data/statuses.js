import { z } from 'zod';
import { STATUS_BEHAVIOURS } from '../../sim/actions/statuses/registry.ts';
import { amount, factor, labelFields, reference, seconds, tagFields, toLabels } from './fields.ts';
const { damage, heal, reflect, cost_regen, atk, def, range, atk_interval, speed, ...EXTRA_BEHAVIOURS } = STATUS_BEHAVIOURS;
/** Any other registered behaviour gets an optional number, which `toStatus` puts in `extraKeys`. */
const extraFields = Object.fromEntries(Object.entries(EXTRA_BEHAVIOURS).map(([key, { description }]) => [
    key,
    amount.optional().describe(description),
]));
export const statusSchema = z.object({
    ...labelFields,
    duration: seconds.default(0).describe('Seconds that it lasts; 0 is for ever.'),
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
    visual: reference('visuals').optional().describe('Looped on the carrier, from effect_data.json.'),
});
export const skillSchema = statusSchema.extend({
    passive: z.boolean().default(false).describe('True if it is always on.'),
    cooldown: seconds.default(0).describe('Seconds from one use to the next.'),
    icon: reference('visuals').optional().describe('Its icon, from effect_data.json.'),
});
export function toStatus(id, entry, report) {
    const { duration, period, damage, heal, reflect, grants, atk, def, range, speed } = entry;
    if (period === 0 && damage + heal > 0)
        report.at('period').warn('is 0, so its damage and healing never happen. Give the seconds between them.');
    const factors = Object.entries({ atk, def, range, atkInterval: entry.atk_interval, speed });
    const multipliers = Object.fromEntries(factors.filter(([, value]) => value !== undefined));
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
        ...(extras.length > 0 && { extraKeys: Object.fromEntries(extras) }),
        grants,
        blockedBy: entry.blocked_by,
        visual: entry.visual ?? null,
    };
}
export function toSkill(id, entry, report) {
    return { ...toStatus(id, entry, report), passive: entry.passive, cooldown: entry.cooldown, icon: entry.icon ?? null };
}
