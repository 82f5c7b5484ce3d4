import type { Challenge } from '@holdline/shared/content/level';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import { toTicks } from '@holdline/shared/rules/time';
import { formatDuration } from '../../../strings/format.ts';
import { t } from '../../../strings/t.ts';
import { listOf, nameOf } from './words.ts';

/** A challenge's count or bound, as it is written. */
export function challengeAmount({ count }: Challenge, amount: number): string {
  return count === 'seconds' ? formatDuration(toTicks(amount)) : String(amount);
}

function boundText(challenge: Challenge): string {
  const { atLeast = 0, atMost } = challenge;
  const [least, most] = [challengeAmount(challenge, atLeast), challengeAmount(challenge, atMost ?? 0)];
  if (atMost === undefined) return t('challenge.atLeast', { least });
  if (atLeast === atMost) return t('challenge.exactly', { most });
  return atLeast > 0 ? t('challenge.between', { least, most }) : t('challenge.atMost', { most });
}

/** What a win must meet for the fourth star, as one sentence. */
export function challengeText(pack: Pack, challenge: Challenge): string {
  const { count, atMost, atLeast = 0, classes = [] } = challenge;
  const goal =
    atMost === 0 && count !== 'seconds'
      ? t(`challenge.no.${count}`)
      : t(`challenge.${count}`, { bound: boundText(challenge), count: atMost ?? atLeast });
  const named = classes.flatMap((id) => lookup(pack.classes, id) ?? []);
  // A promotion of a class that is named would only lengthen the list.
  const bases = named.filter(({ id, buyable }) => buyable || !named.some(({ promotions }) => promotions.includes(id)));
  if (bases.length === 0) return t('challenge.sentence', { goal });
  return t('challenge.ofClasses', { goal, count: bases.length, classes: listOf(bases, nameOf) });
}
