import type { Ability, Status } from '@holdline/shared/content/abilities';
import type { Boon } from '@holdline/shared/content/boon';
import { amount, factor, positiveFactor, reference, toLabels } from '@holdline/shared/content/fields';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import { z } from 'zod';
import type { Report } from '../reading/report.ts';
import { actionSchema, toAction } from './abilities.ts';
import { doesAnything, statusSchema, toStatus } from './statuses.ts';
import { selectorSchema } from './steps.ts';
import type { VerbTable } from './verb-table.ts';

// A boon is written as one entry, and read as a status and an action of its id, so the rules need no third kind.

const action = actionSchema.shape;
const selector = selectorSchema.shape;

export const boonSchema = statusSchema.omit({ duration: true, max_stacks: true, blocked_by: true }).extend({
  icon: reference('visuals').optional().describe('Its icon.'),
  twist: z.boolean().default(false).describe('True for a twist, which is drawn for one stage and holds for everybody.'),
  who: selector.who.describe('Who carries it, and is "self" in its steps. "own_units" includes the hero and summons.'),
  has: selector.has.describe('Only those whose class has this tag.'),
  lacks: selector.lacks.describe('Only those whose class lacks this tag.'),
  trigger: action.trigger.optional().describe('What starts its steps, as for an action.'),
  if: action.if,
  do: action.do,
  cooldown: action.cooldown,
  delay: action.delay,
  once: action.once,
  visual: action.visual.describe('Played where its steps take effect.'),
  starting_credits: amount.default(0).describe('More credits for its holder as each stage starts.'),
  home_hp: z.int().min(0).max(1e6).default(0).describe("Added to the keep's HP and its maximum, once."),
  income: factor.default(1).describe("Multiplies its holder's basic income."),
  bounty: factor.default(1).describe("Multiplies its holder's share of bounties."),
  enemy_hp: positiveFactor.default(1).describe("Multiplies every enemy's HP."),
  wave_interval: positiveFactor.default(1).describe('Multiplies the time between waves.'),
});
type BoonEntry = z.output<typeof boonSchema>;

export interface BoonParts {
  boon: Boon;
  status: Status | null;
  action: Ability | null;
}

function actionOf(id: string, entry: BoonEntry, verbs: VerbTable, report: Report): Ability | null {
  const { name, description, trigger, cooldown, delay, once, visual } = entry;
  if (!trigger && entry.do.length > 0) report.at('trigger').error('is missing, and "do" needs it. Add one.');
  if (!trigger) return null;
  if (entry.do.length === 0) report.at('do').warn('has no steps, so the trigger does nothing. Add some.');
  const own = { name, description, if: entry.if, do: entry.do, cooldown, delay, once, visual };
  return toAction(id, { ...actionSchema.parse({ trigger }), ...own }, verbs, report);
}

export function toBoon(id: string, entry: BoonEntry, verbs: VerbTable, report: Report): BoonParts {
  const { twist, who, has, lacks, income, bounty } = entry;
  const action = actionOf(id, entry, verbs, report);
  const actions = action ? [...entry.actions, id] : entry.actions;
  const status = toStatus(
    id,
    { ...entry, duration: 0, max_stacks: 1, blocked_by: [], actions, visual: undefined },
    report,
  );
  const isCarried = doesAnything(status);
  const boon: Boon = {
    id,
    ...toLabels(entry, id),
    icon: entry.icon ?? null,
    twist,
    carriers: isCarried ? { who, ...(has && { has }), ...(lacks && { lacks }) } : null,
    credits: entry.starting_credits,
    homeHp: entry.home_hp,
    income,
    bounty,
    enemyHp: entry.enemy_hp,
    waveInterval: entry.wave_interval,
  };
  return { boon, status: isCarried ? status : null, action };
}

/** `report` is that of the boons' file. */
export function addBoons(
  content: Pick<Pack, 'boons' | 'statuses' | 'enemyActions'>,
  all: BoonParts[],
  report: Report,
): void {
  for (const { boon, status, action } of all) {
    const { id } = boon;
    if (lookup(content.statuses, id) ?? lookup(content.enemyActions, id))
      report.at(id).error('a status or an action has this id too. Rename one of them.');
    content.boons[id] = boon;
    if (status) content.statuses[id] = status;
    if (action) content.enemyActions[id] = action;
  }
}
