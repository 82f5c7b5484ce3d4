import type { Challenge } from '@holdline/shared/content/level';
import { t } from '../../strings/t.ts';

/** Says that a challenge was met, or by how much it wasn't. */
export function challengeVerdict(challenge: Challenge, isMet: boolean, count: number, isWin: boolean): string {
  if (isMet) return t('result.challenge.met');
  const { atMost = Infinity, atLeast = 0 } = challenge;
  const isTime = challenge.count === 'seconds';
  if (count > atMost)
    return t(isTime ? 'result.challenge.slow' : 'result.challenge.over', { by: Math.ceil(count - atMost) });
  if (!isWin) return t('result.challenge.needsWin');
  if (count < atLeast)
    return t(isTime ? 'result.challenge.fast' : 'result.challenge.under', { by: Math.ceil(atLeast - count) });
  // The pack's challenge has been made easier since this result.
  return t('result.challenge.missed');
}
