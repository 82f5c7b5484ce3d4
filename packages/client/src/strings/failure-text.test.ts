import { expect, test, vi } from 'vitest';
import { callGuarded } from '../net/api.ts';
import { banEndIn, banEndsAt } from '../net/failure.ts';
import { failureText } from './failure-text.ts';

vi.mock('../net/urls.ts', () => ({ baseUrl: () => '/' }));

test('a ban says when it ends, if the server did', () => {
  banEndsAt.value = banEndIn(new Error('banned: Banned for another 3 days, until 2031-06-15T12:00:00.000Z.'));
  expect(banEndsAt.value).toBe(Date.UTC(2031, 5, 15, 12));
  expect(failureText('banned')).toMatch(/until Jun 1[56], 2031/);
  expect(failureText('kicked')).not.toContain('2031');

  banEndsAt.value = banEndIn(new Error('banned: Banned.'));
  expect(failureText('banned')).toMatch(/for a time/);
});

test('so does a ban from a route of the API', async () => {
  const body = { reason: 'banned', error: 'banned: Banned until 2032-06-15T12:00:00.000Z.' };
  vi.stubGlobal('fetch', async () => Response.json(body, { status: 403 }));
  await expect(callGuarded('tournaments', '')).rejects.toThrow('banned');
  expect(failureText('banned')).toMatch(/until Jun 1[56], 2032/);
});
