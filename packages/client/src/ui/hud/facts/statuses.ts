import type { Multipliers, Skill, Status } from '@holdline/shared/content/abilities';
import type { Aura, Selector, Step } from '@holdline/shared/content/steps';
import { t } from '../../../strings/t.ts';
import { formatNumber, signedPercent } from '../numbers.ts';
import { mentionActions } from './actions.ts';
import { exactAmount, mentionStatus, stepsText } from './steps.ts';
import type { Context } from './subject.ts';
import { recipientOf, targetText } from './targets.ts';
import { capitalised, listOf, present, seconds, tagRules, tagWord } from './words.ts';

/** Each stack adds the multiplier's difference from 1. */
function multiplierFacts(multipliers: Multipliers, stacks: number): string[] {
  return (Object.entries(multipliers) as [keyof Multipliers, number][]).map(([stat, each]) => {
    const factor = Math.max(1 + (each - 1) * stacks, 0);
    // A shorter attack interval is shown as a higher attack speed, which is easier to read.
    return stat === 'atkInterval' && factor > 0
      ? t('fact.attackSpeed', { change: signedPercent(1 / factor) })
      : `${t(`stat.${stat}`)} ${signedPercent(factor)}`;
  });
}

function periodFacts(carrier: Context, step: Step, period: number, stacks: number): string[] {
  // Whoever gave the status is the source of these steps, and the carrier's attack says nothing about them.
  const context = { ...carrier, subject: { side: carrier.subject.side }, trigger: null };
  const every = { seconds: seconds(period) };
  return step.verbs.map((verb) => {
    const isPlain = step.to === 'self' && (verb.kind === 'heal' || (verb.kind === 'damage' && verb.type === 'pure'));
    const exact = isPlain ? exactAmount(context.subject, verb.amount) : null;
    if (exact === null) return t('fact.period', { ...every, steps: stepsText(context, [{ ...step, verbs: [verb] }]) });
    const key = verb.kind === 'heal' ? 'fact.periodicHeal' : 'fact.periodicDamage';
    return t(key, { ...every, amount: formatNumber(exact * stacks) });
  });
}

function auraFact(context: Context, { effect, who, radius }: Aura): string {
  const selector: Selector = { who, radius, around: 'self', by: 'nearest' };
  return t('fact.aura', {
    targets: targetText({ ...context, trigger: null }, selector),
    status: mentionStatus(context, effect, recipientOf(context.subject, selector)),
  });
}

/** The context's subject is the carrier. */
export function statusFacts(context: Context, status: Status, stacks = 1): string[] {
  const { period, shield, maxStacks, aura, costRegen, blockedBy, duration } = status;
  const periodic = period > 0 ? status.onPeriod.flatMap((step) => periodFacts(context, step, period, stacks)) : [];
  const wound = stepsText({ ...context, trigger: 'hurt' }, status.onWound);
  const actions = mentionActions(context, status.actions);
  return present([
    ...tagRules(status.grants),
    ...multiplierFacts(status.multipliers, stacks),
    shield > 0 && t('fact.shield', { amount: formatNumber(shield) }),
    listOf(periodic, String, t('fact.separator')),
    wound && t('fact.wound', { steps: wound }),
    aura && auraFact(context, aura),
    actions && t('fact.gains', { actions }),
    costRegen > 0 && t('fact.income', { amount: formatNumber(costRegen) }),
    maxStacks > 1 && t('fact.stacks', { count: maxStacks }),
    blockedBy.length > 0 && t('fact.immune', { states: listOf(blockedBy, (tag) => tagWord(context.pack, tag)) }),
    duration > 0 && t('fact.duration', { seconds: seconds(duration) }),
  ]);
}

export function skillFacts(context: Context, skill: Skill): string[] {
  return present([
    capitalised(stepsText({ ...context, trigger: null }, skill.steps)),
    // A skill's `blockedBy` says when it can't be used, and not whom it can't affect.
    ...(skill.hasBuff ? statusFacts(context, { ...skill, blockedBy: [] }) : []),
    skill.passive ? t('fact.passive') : t('fact.cooldown', { seconds: seconds(skill.cooldown) }),
  ]);
}
