import type { Multipliers, Skill, Status } from '@holdline/shared/content/abilities';
import { statusSteps } from '@holdline/shared/content/released-keys';
import { SIDES } from '@holdline/shared/content/steps';
import { z } from 'zod';
import { STATUS_BEHAVIOURS } from '../../sim/actions/statuses/registry.ts';
import type { StatusBehaviour } from '../../sim/actions/statuses/status-behaviour.ts';
import type { Report } from '../reading/report.ts';
import {
  amount,
  factor,
  labelFields,
  later,
  pixels,
  reference,
  seconds,
  tagFields,
  toLabels,
} from '@holdline/shared/content/fields';
import { stepsField, toSteps } from './steps.ts';
import type { VerbTable } from './verb-table.ts';

const { cost_regen, atk, def, range, atk_interval, speed, damage_taken, shield, ...EXTRA_BEHAVIOURS } =
  STATUS_BEHAVIOURS;

/** Any other registered behaviour gets an optional number, which `toStatus` puts in `extraKeys`. */
const extraFields: object = Object.fromEntries(
  Object.entries<StatusBehaviour>(EXTRA_BEHAVIOURS).map(([key, { description }]) => [
    key,
    amount.optional().describe(description),
  ]),
);

const auraSchema = z.object({
  effect: reference('statuses').describe('The status that they carry while they are in the radius.'),
  who: z.enum(SIDES).describe('Whom it affects. "allies" includes the carrier.'),
  radius: pixels.default(0).describe('Around the carrier. 0 is the whole map.'),
});

export const statusSchema = z.object({
  ...labelFields,
  duration: seconds.default(0).describe('Seconds that it lasts. 0 is for ever.'),
  period: seconds.default(0).describe('Seconds between its damage or healing.'),
  damage: amount.default(0).describe('HP lost each period, as pure damage.'),
  heal: amount.default(0).describe('HP restored each period.'),
  reflect: factor.default(0).describe('The share of lost HP that goes back to the attacker.'),
  cost_regen: amount.default(0).describe(cost_regen.description),
  atk: factor.optional().describe(atk.description),
  def: factor.optional().describe(def.description),
  range: factor.optional().describe(range.description),
  atk_interval: factor.optional().describe(atk_interval.description),
  speed: factor.optional().describe(speed.description),
  damage_taken: later(factor.optional().describe(damage_taken.description)),
  shield: later(amount.default(0).describe(shield.description)),
  max_stacks: later(
    z
      .int()
      .min(1)
      .max(1000)
      .default(1)
      .describe('Each application adds a stack, up to this many. Periodic amounts and multipliers count per stack.'),
  ),
  actions: later(z.array(reference('enemyActions')).default([]).describe('Actions that the carrier has meanwhile.')),
  aura: later(auraSchema.optional().describe('A status for those near the carrier.')),
  ...extraFields,
  ...tagFields,
  visual: reference('visuals').optional().describe('Played in a loop on the carrier.'),
});

export const skillSchema = statusSchema.extend({
  passive: z.boolean().default(false).describe('True if it is always on.'),
  cooldown: seconds.default(0).describe('Seconds from one use to the next.'),
  do: later(stepsField.describe('Steps that run as it is used.')),
  visual: reference('visuals')
    .optional()
    .describe('Played in a loop while it lasts, or once if it is nothing but steps.'),
  icon: reference('visuals').optional().describe('Its icon.'),
});

export function toStatus(id: string, entry: z.output<typeof statusSchema>, report: Report): Status {
  const { duration, period, damage, heal, reflect, grants, atk, def, range, speed } = entry;
  if (period === 0 && damage + heal > 0)
    report.at('period').warn('is 0, so its damage and healing never happen. Give the seconds between them.');
  const factors = Object.entries({
    atk,
    def,
    range,
    atkInterval: entry.atk_interval,
    speed,
    damageTaken: entry.damage_taken,
  });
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
    ...statusSteps(entry),
    shield: entry.shield,
    maxStacks: entry.max_stacks,
    actions: entry.actions,
    aura: entry.aura ?? null,
    costRegen: entry.cost_regen,
    multipliers,
    // Left out when empty, so that the hash of a pack that uses none stays the same.
    ...(extras.length > 0 && { extraKeys: Object.fromEntries(extras) as Record<string, number> }),
    grants,
    blockedBy: entry.blocked_by,
    visual: entry.visual ?? null,
  };
}

const SKILL_SCOPE = { name: 'a skill', hasSelf: true, hasOther: false, hasPointer: false, hasBlow: false };

export function doesAnything(status: Status): boolean {
  const { onPeriod, onWound, actions, grants, multipliers, extraKeys = {}, shield, costRegen, aura, visual } = status;
  const lists = [onPeriod, onWound, actions, grants, Object.keys(multipliers), Object.keys(extraKeys)];
  return lists.some(({ length }) => length > 0) || [shield, costRegen, aura, visual].some(Boolean);
}

export function toSkill(id: string, entry: z.output<typeof skillSchema>, verbs: VerbTable, report: Report): Skill {
  const status = toStatus(id, entry, report);
  const steps = toSteps(entry.do, { ...SKILL_SCOPE, verbs }, report);
  const hasBuff =
    steps.length === 0 || status.duration > 0 || doesAnything(entry.passive ? status : { ...status, visual: null });
  return { ...status, passive: entry.passive, steps, hasBuff, cooldown: entry.cooldown, icon: entry.icon ?? null };
}
