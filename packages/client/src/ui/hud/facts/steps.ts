import { lookup } from '@holdline/shared/content/pack';
import type { Amount, DamageType, Step, Target, Verb } from '@holdline/shared/content/steps';
import { amountOf } from '@holdline/shared/rules/amount';
import { packText, t } from '../../../strings/t.ts';
import { formatNumber } from '../numbers.ts';
import { subjectOf, type Context, type Figure, type Subject } from './subject.ts';
import { recipientOf, repeatedTargetText, targetText, type StepContext } from './targets.ts';
import { clipped, listOf, percent, present, quoted } from './words.ts';

/** A chain of at most this many targets has each one's amount written out. */
const MAX_HOPS_SHOWN = 5;

/** The amount as one number, unless it depends on something that isn't known yet. */
export function exactAmount({ atk }: Subject, amount: Amount): number | null {
  if (amount.hpMax || amount.hpLost || (amount.atk && atk === undefined)) return null;
  return amountOf(amount, { atk: atk ?? 0, hpMax: 0, hpLost: 0 });
}

function formulaText({ subject, trigger }: StepContext, amount: Amount, target: Target): string {
  const { atk, hpMax, hpLost } = amount;
  const known = amountOf(amount, { atk: subject.atk ?? 0, hpMax: 0, hpLost: 0 });
  const isDealer = trigger === 'hit' || trigger === 'kill';
  return present([
    known > 0 && formatNumber(known),
    !!atk && subject.atk === undefined && t('amount.atk', { percent: percent(atk) }),
    !!hpMax && t(target === 'self' ? 'amount.ownHpMax' : 'amount.hpMax', { percent: percent(hpMax) }),
    !!hpLost && t(isDealer ? 'amount.dealt' : 'amount.taken', { percent: percent(hpLost) }),
  ]).join(' + ');
}

function hopsText(first: number, target: Target): string {
  const { chain = 1, count = Infinity } = typeof target === 'object' ? target : {};
  if (chain === 1 || count > MAX_HOPS_SHOWN) return formatNumber(first);
  return Array.from({ length: count }, (_, hop) => formatNumber(first * chain ** hop)).join(' / ');
}

function amountText(
  context: StepContext,
  { kind, amount, type }: { kind: 'damage' | 'heal' | 'shoot'; amount: Amount; type?: DamageType },
  target: Target,
  to: string,
): string {
  const exact = exactAmount(context.subject, amount);
  const damage = t(`damage.${type ?? context.subject.damageType ?? 'any'}`);
  const words = { to, damage, amount: exact === null ? formulaText(context, amount, target) : hopsText(exact, target) };
  return t(exact === null ? `do.${kind}By` : `do.${kind}`, words);
}

/** Names a status, and has it explained further down. */
export function mentionStatus({ pack, mention }: Context, id: string, carrier: Subject): string {
  const status = lookup(pack.statuses, id);
  if (!status) return clipped(id);
  mention({ kind: 'status', of: status, subject: carrier });
  return quoted(status);
}

/** Names a figure that the subject summons, and has it explained further down. */
function mentionSummon(context: Context, id: string): string {
  const { pack, subject } = context;
  const figure = lookup<Figure>(subject.side === 'enemy' ? pack.enemies : pack.classes, id);
  if (figure) context.mention({ kind: 'summon', of: figure, subject: subjectOf(figure, subject.scale) });
  return figure ? quoted(figure) : clipped(id);
}

function summonText(context: StepContext, { figure, count }: Verb<'summon'>, target: Target, to: string): string {
  const name = mentionSummon(context, figure);
  // An enemy's summons appear where it stands, whatever the target.
  const isHere = (target === 'self' && !context.byHero) || context.subject.side === 'enemy';
  return isHere ? forEach(t('do.summon', { name, count }), target, to) : t('do.summonAt', { name, count, to });
}

function shotNotes({ pack }: Context, { projectile: id, onHit }: Verb<'shoot'>): string[] {
  const { flight, splash = 0 } = lookup(pack.projectiles, id) ?? {};
  return present([
    flight?.kind === 'straight' && flight.pierce > 0 && t('do.pierce', { count: flight.pierce + 1 }),
    splash > 0 && t('do.splash', { radius: formatNumber(splash) }),
    onHit && t('do.withOnHit'),
  ]);
}

/** A verb that does nothing to its targets still runs once for each. */
function forEach(text: string, target: Target, to: string): string {
  return typeof target === 'object' ? t('do.forEach', { text, to }) : text;
}

function customText(context: StepContext, verb: Verb<'custom'>, target: Target, to: string): string {
  const wording = packText(verb.description);
  if (!wording) return t('do.unknown', { name: clipped(verb.name), to });
  return wording.replace(/\{(\w+)(%?)\}/g, (_whole, key: string, isShare: string) => {
    if (key === 'to') return to;
    const value = lookup(verb.values, key) ?? '';
    if (typeof value === 'number' && isShare) return percent(value);
    const type = lookup(verb.references, key);
    if (type === 'status') return mentionStatus(context, `${value}`, recipientOf(context.subject, target));
    return type ? mentionSummon(context, `${value}`) : `${value}`;
  });
}

function verbText(context: StepContext, verb: Verb, target: Target, to: string): string {
  switch (verb.kind) {
    case 'damage':
    case 'heal':
      return amountText(context, verb, target, to);
    case 'shoot':
      return [amountText(context, verb, target, to), ...shotNotes(context, verb)].join(t('fact.comma'));
    case 'effect': {
      const status = mentionStatus(context, verb.status, recipientOf(context.subject, target));
      return target === 'self' && !context.byHero ? t('do.gain', { status }) : t('do.effect', { status, to });
    }
    case 'dispel': {
      const status = lookup(context.pack.statuses, verb.status);
      return t('do.dispel', { status: status ? quoted(status) : clipped(verb.status), to });
    }
    case 'summon':
      return summonText(context, verb, target, to);
    case 'push':
      return t('do.push', { distance: formatNumber(verb.distance), to });
    case 'credits':
      return forEach(t('do.credits', { count: verb.credits }), target, to);
    case 'rage':
      return forEach(t('do.rage', { count: verb.rage }), target, to);
    case 'vanish':
      return t('do.vanish');
    case 'custom':
      return customText(context, verb, target, to);
    default:
      // A verb that a fork has added has no wording here, and the pack's description explains it.
      return t('do.unknown', { name: clipped((verb as { kind: string }).kind), to });
  }
}

function stepText(context: StepContext, { to, verbs }: Step, before: Step | undefined): string {
  const named = repeatedTargetText(context, to, before?.to) ?? targetText(context, to);
  const again = typeof to === 'object' ? t('who.them') : named;
  return listOf(verbs, (verb) => verbText(context, verb, to, verb === verbs[0] ? named : again), t('fact.and'));
}

/** What the steps do, in order, with no capital and no full stop. */
export function stepsText(context: StepContext, steps: readonly Step[]): string {
  const active = steps.filter(({ verbs }) => verbs.length > 0);
  return listOf(active, (step) => stepText(context, step, active[active.indexOf(step) - 1]), t('fact.then'));
}
