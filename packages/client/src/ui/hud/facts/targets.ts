import type { Selector, Target, TriggerName, Who } from '@holdline/shared/content/steps';
import { t } from '../../../strings/t.ts';
import { formatNumber } from '../numbers.ts';
import type { Context, Subject } from './subject.ts';
import { percent, present, tagWord, withNotes } from './words.ts';

/** Steps are described within their trigger, which says who `other` is. */
export interface StepContext extends Context {
  trigger: TriggerName | null;
  /** In a power that the player's hero casts, `self` is that hero. */
  byHero?: boolean;
  /** In a signalled action, `pointer` is the marked place. */
  isSignalled?: boolean;
}

const NOUNS = {
  player: { foes: 'enemy', allies: 'ally', own_units: 'own' },
  enemy: { foes: 'defender', allies: 'monster', own_units: 'monster' },
} as const satisfies Record<Subject['side'], Record<Who, string>>;

export function otherName({ trigger, subject }: StepContext): string {
  if (trigger === 'blocked') return t(subject.side === 'enemy' ? 'who.blocker' : 'who.blocked');
  if (trigger === 'hurt') return t('who.attacker');
  if (trigger === 'kill') return t('who.victim');
  return t(trigger === 'death' ? 'who.killer' : 'who.target');
}

function areaText(context: StepContext, { around, radius, count, by }: Selector): string {
  const isNearPoint = around !== 'self' && by === 'nearest' && count !== undefined;
  if (!radius) return isNearPoint ? t('area.near', { centre: targetText(context, around) }) : t('area.map');
  if (around === 'self' && !context.byHero) return t('area.self', { radius: formatNumber(radius) });
  return t('area.around', { radius: formatNumber(radius), centre: targetText(context, around) });
}

function groupText({ count, chain, by }: Selector, who: string, area: string): string {
  if (count === 1) return t('who.one', { by: t(`by.${by}`), who, area });
  if (chain !== undefined) return count ? t('who.chainOf', { count, who, area }) : t('who.chain', { who, area });
  return count ? t('who.some', { count, by: t(`by.${by}`), who, area }) : t('who.all', { who, area });
}

function selectorText(context: StepContext, selector: Selector): string {
  const { who, around, except, has, lacks, count, by, chain, radius } = selector;
  const noun = t(`who.${NOUNS[context.subject.side][who]}.${count === 1 ? 'one' : 'many'}`);
  const skipsCentre = except === around && (except === 'other' || who !== 'foes');
  const isChain = chain !== undefined && count !== 1;
  const notes = present([
    except && except !== around && t('only.except', { who: targetText(context, except) }),
    has && t('only.has', { state: tagWord(context.pack, has) }),
    lacks && t('only.lacks', { state: tagWord(context.pack, lacks) }),
    isChain && by !== 'nearest' && t('only.by', { by: t(`by.${by}`) }),
    isChain && radius !== undefined && radius > 0 && t('only.reach', { radius: formatNumber(radius) }),
    isChain && chain !== 1 && t('only.leap', { percent: percent(chain) }),
  ]);
  // A chain's radius moves with each leap, so it isn't an area around the start.
  const area = isChain ? t('area.from', { centre: targetText(context, around) }) : areaText(context, selector);
  const group = groupText(selector, skipsCentre ? t('who.others', { who: noun }) : noun, area);
  return withNotes(group, notes);
}

export function targetText(context: StepContext, target: Target): string {
  if (target === 'other') return otherName(context);
  if (target === 'self' && context.byHero) return t('who.hero');
  if (target === 'pointer' && context.isSignalled) return t('who.mark');
  return typeof target === 'string' ? t(`who.${target}`) : selectorText(context, target);
}

/** A short name for a whole area that the step before also struck, or for those in it that have a tag. */
export function repeatedTargetText(context: StepContext, target: Target, before: Target | undefined): string | null {
  if (typeof target !== 'object' || typeof before !== 'object') return null;
  // A count or a chain is picked afresh, and may get others.
  if (target.count !== undefined || target.chain !== undefined) return null;
  const earlier = selectorText(context, before);
  if (selectorText(context, target) === earlier) return t('who.them');
  const isPart = selectorText(context, { ...target, has: undefined }) === earlier;
  return isPart && target.has ? t('who.thoseThat', { state: tagWord(context.pack, target.has) }) : null;
}

/** Who carries a status that is given to this target. Only the owner's own figures are known. */
export function recipientOf(subject: Subject, target: Target): Subject {
  if (target === 'self') return subject;
  const isFriend = typeof target === 'object' && target.who !== 'foes';
  return { side: isFriend === (subject.side === 'player') ? 'player' : 'enemy' };
}
