import type { Challenge } from '@holdline/shared/content/level';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import { toTicks } from '@holdline/shared/rules/time';
import { formatDuration } from '../../../strings/format.ts';
import { t } from '../../../strings/t.ts';
import { listOf, nameOf } from './words.ts';

/** A challenge's count or bound, as it is written. */
export function challengeAmount({ count }: Challenge, amount: number): string | number {
  return count === 'seconds' ? formatDuration(toTicks(amount)) : amount;
}

/** The words before the last number. */
function boundText(challenge: Challenge): string {
  const { atLeast = 0, atMost } = challenge;
  if (atMost === undefined) return t('challenge.atLeast');
  if (atLeast === atMost) return t('challenge.exactly');
  return atLeast > 0 ? t('challenge.between', { least: challengeAmount(challenge, atLeast) }) : t('challenge.atMost');
}

/** What a win must meet for the fourth star, as one sentence. */
export function challengeText(pack: Pack, challenge: Challenge): string {
  const { count, atMost, atLeast = 0, classes = [] } = challenge;
  const goal =
    atMost === 0 && count !== 'seconds'
      ? t(`challenge.no.${count}`)
      : t(`challenge.${count}`, { bound: boundText(challenge), count: challengeAmount(challenge, atMost ?? atLeast) });
  const named = classes.flatMap((id) => lookup(pack.classes, id) ?? []);
  // A promotion of a class that is named would only lengthen the list.
  const bases = named.filter(({ id, buyable }) => buyable || !named.some(({ promotions }) => promotions.includes(id)));
  if (bases.length === 0) return t('challenge.sentence', { goal });
  return t('challenge.ofClasses', { goal, count: bases.length, classes: listOf(bases, nameOf) });
}
