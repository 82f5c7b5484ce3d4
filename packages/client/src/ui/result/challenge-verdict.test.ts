import { expect, test } from 'vitest';
import { settings } from '../../storage/settings.ts';
import { challengeVerdict } from './challenge-verdict.ts';

test.each([
  [{ count: 'placed', atMost: 6 }, true, 6, true, 'Met'],
  [{ count: 'placed', atMost: 6 }, false, 8, true, '2 too many'],
  [{ count: 'placed', atMost: 6 }, false, 3, false, 'Needs a win'],
  [{ count: 'placed', atMost: 6 }, false, 7, false, '1 too many'],
  [{ count: 'interrupts', atLeast: 3 }, false, 2, true, '1 short'],
  [{ count: 'seconds', atMost: 300 }, false, 300.05, true, '1 s too slow'],
  [{ count: 'placed', atMost: 9 }, false, 8, true, 'Not met'],
])('%j, met %s with a count of %d, won %s: %s', (challenge, isMet, count, isWin, verdict) => {
  settings.language.value = 'en';
  expect(challengeVerdict(challenge, isMet, count, isWin)).toBe(verdict);
});
