import type { Ability } from '@holdline/shared/content/abilities';
import { lookup } from '@holdline/shared/content/pack';
import type { Conditions } from '@holdline/shared/content/steps';
import { t } from '../../../strings/t.ts';
import { formatNumber } from '../numbers.ts';
import { exactAmount, mentionStatus, stepsText } from './steps.ts';
import type { Context } from './subject.ts';
import { otherName, targetText, type StepContext } from './targets.ts';
import { capitalised, clipped, listOf, percent, present, quoted, seconds, tagWord } from './words.ts';

function conditionTexts(context: StepContext, conditions: Conditions): string[] {
  const { hp_below, other_hp_below, has, lacks, other_has, other_lacks, every = 1, chance = 1, ...added } = conditions;
  const about = (who: string, share?: number, wanted?: string, unwanted?: string): string[] =>
    present([
      share !== undefined && t('if.hpBelow', { who, percent: percent(share) }),
      wanted && t('if.has', { who, state: tagWord(context.pack, wanted) }),
      unwanted && t('if.lacks', { who, state: tagWord(context.pack, unwanted) }),
    ]);
  return present([
    ...about(t('who.it'), hp_below, has, lacks),
    ...about(otherName(context), other_hp_below, other_has, other_lacks),
    listOf(Object.keys(added), (name) => t('if.unknown', { name: clipped(name) }), t('fact.comma')),
    chance < 1 && t('if.chance', { percent: percent(chance) }),
    every > 1 && t('if.every', { count: every }),
  ]);
}

function repeatsOnCooldown({ trigger, cooldown, once }: Ability): boolean {
  return trigger === 'ready' && cooldown > 0 && !once;
}

function triggerText({ subject }: Context, action: Ability): string {
  const { trigger } = action;
  switch (trigger) {
    case 'ready':
      if (repeatsOnCooldown(action)) return t('when.period', { seconds: seconds(action.cooldown) });
      return t(action.steps.some(({ to }) => typeof to === 'object') ? 'when.ready' : 'when.always');
    case 'blocked':
      return t(`when.blocked.${subject.side}`);
    case 'spawn':
    case 'hit':
    case 'hurt':
    case 'kill':
    case 'death':
    case 'wave':
      return t(`when.${trigger}`);
    default:
      return t('when.unknown', { name: clipped(String(trigger)) });
  }
}

function whenText(context: StepContext, action: Ability): string {
  const conditions = conditionTexts(context, action.conditions);
  const { every = 1 } = action.conditions;
  if (action.trigger === 'hit' && every > 1 && conditions.length === 1) return t('when.hits', { count: every });
  return [triggerText(context, action), ...conditions].join(t('fact.comma'));
}

function timingFacts(ability: Ability): string[] {
  const { delay, once, cooldown } = ability;
  return present([
    delay > 0 && t('fact.delay', { seconds: seconds(delay) }),
    once && t('fact.once'),
    cooldown > 0 && !once && !repeatsOnCooldown(ability) && t('fact.cooldown', { seconds: seconds(cooldown) }),
  ]);
}

function signalFacts(context: StepContext, { signal, interrupt }: Ability): string[] {
  const status = interrupt?.effect && mentionStatus(context, interrupt.effect, context.subject);
  return present([
    signal && (signal.at ? t('fact.signalAt', { at: targetText(context, signal.at) }) : t('fact.signal')),
    interrupt &&
      (status
        ? t('fact.interruptGives', { count: interrupt.blows, status })
        : t('fact.interrupt', { count: interrupt.blows })),
  ]);
}

/** A triggered action: when, if, what and how often. */
export function actionFacts(context: Context, action: Ability): string[] {
  const within = { ...context, trigger: action.trigger, isSignalled: action.signal !== undefined };
  const [when, steps] = [whenText(within, action), stepsText(within, action.steps)];
  return [
    steps ? t('fact.named', { name: when, facts: steps }) : when,
    ...signalFacts(within, action),
    ...timingFacts(action),
  ];
}

/** Names some actions, and has each explained further down. */
export function mentionActions({ pack, subject, mention }: Context, ids: readonly string[]): string {
  const actions = ids.flatMap((id) => lookup(pack.enemyActions, id) ?? []);
  for (const action of actions) mention({ kind: 'action', of: action, subject });
  return listOf(actions, quoted);
}

function chargeFact({ subject }: Context, { held, steps, chargeFactor, chargeTime }: Ability): string | null {
  const blows = steps.flatMap(({ verbs }) => verbs).filter((verb) => verb.kind === 'damage' || verb.kind === 'shoot');
  const [blow] = blows;
  if (!held || !blow || chargeFactor === 1) return null;
  const exact = blows.length === 1 ? exactAmount(subject, blow.amount) : null;
  return exact === null
    ? t('fact.chargedFactor', { factor: formatNumber(chargeFactor), seconds: seconds(chargeTime) })
    : t('fact.charged', { amount: formatNumber(exact * chargeFactor), seconds: seconds(chargeTime) });
}

export function powerFacts(context: Context, power: Ability): string[] {
  return present([
    power.aim === 'unit' && t('fact.castByUnit'),
    capitalised(stepsText({ ...context, trigger: null, byHero: power.usesHero }, power.steps)),
    chargeFact(context, power),
    present([...timingFacts(power), power.usesHero && t('fact.castByHero')]).join(t('fact.separator')),
  ]);
}
