import { expect, test } from 'vitest';
import { banEndIn, banEndsAt } from '../net/failure.ts';
import { failureText } from './failure-text.ts';

test('a ban says when it ends, if the server did', () => {
  banEndsAt.value = banEndIn(new Error('banned: Banned for another 3 days, until 2031-06-15T12:00:00.000Z.'));
  expect(banEndsAt.value).toBe(Date.UTC(2031, 5, 15, 12));
  expect(failureText('banned')).toMatch(/until Jun 1[56], 2031/);
  expect(failureText('kicked')).not.toContain('2031');

  banEndsAt.value = banEndIn(new Error('banned: Banned.'));
  expect(failureText('banned')).toMatch(/for a time/);
});
