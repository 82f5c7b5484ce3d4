import { expect, test } from 'vitest';
import { readInvitation } from './invitation.ts';

test.each(['CDF234', 'cdf-234', ' c d f 2 3 4 ', 'ＣＤＦ２３４', 'Join us: CDF–234!'])(
  'reads the code in "%s"',
  (typed) => {
    expect(readInvitation(typed)).toEqual({ code: 'CDF234' });
  },
);

test.each([
  ['https://example.com/game/#/join/CDF234?invite=a-b_c', { url: 'https://example.com/game/', invite: 'a-b_c' }],
  ['Come! http://10.0.0.2:2567/index.html?x#/watch/cdf234, now', { url: 'http://10.0.0.2:2567/' }],
])('reads the link in "%s"', (typed, parts) => {
  expect(readInvitation(typed)).toEqual({ code: 'CDF234', ...parts });
});

test.each(['', 'CDF', '../../x', 'https://example.com/'])('refuses "%s"', (typed) => {
  expect(() => readInvitation(typed)).toThrow("is not a match's code");
});
