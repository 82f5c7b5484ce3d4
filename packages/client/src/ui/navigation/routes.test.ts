import { expect, test } from 'vitest';
import { hashOf, parseHash, parseInvitation } from './routes.ts';

test.each([
  ['#/', { screen: 'home' }],
  ['#/levels', { screen: 'levels' }],
  ['#/expedition', { screen: 'expedition' }],
  ['#/codex', { screen: 'codex' }],
  ['#/records/daily', { screen: 'records', tab: 'daily' }],
  ['#/result/CDFGHJ', { screen: 'result', code: 'CDFGHJ' }],
  ['#/records', { screen: 'records' }],
  ['#/records/mine', { screen: 'records', tab: 'mine' }],
  ['#/records/recent', { screen: 'records', tab: 'recent' }],
  ['#/records/endless', { screen: 'records', tab: 'endless' }],
  ['#/join/CDFGHJ', { screen: 'join', code: 'CDFGHJ' }],
  ['#/watch/CDFGHJ', { screen: 'watch', code: 'CDFGHJ', clean: false }],
  ['#/watch/CDFGHJ?clean', { screen: 'watch', code: 'CDFGHJ', clean: true }],
  ['#/join/CDFGHJ?invite=a-B_9', { screen: 'join', code: 'CDFGHJ', invite: 'a-B_9' }],
  ['#/tournament', { screen: 'tournament' }],
  ['#/tournament/0f3a', { screen: 'tournament', id: '0f3a' }],
  ['#/tournament/0f3a?key=77b1', { screen: 'tournament', id: '0f3a', key: '77b1' }],
  ['#/tournament/0f3a?organiser', { screen: 'tournament', id: '0f3a', organiser: true }],
  ['#/replay/CDFGHJ', { screen: 'replay', code: 'CDFGHJ' }],
])('%s is a route, both ways', (hash, route) => {
  expect(parseHash(hash)).toEqual(route);
  expect(hashOf(route)).toBe(hash);
});

test.each(['', '#', '#/nowhere', '#/join', '#/join/', '#/join/%', '#/join/..'])('"%s" leads home', (hash) => {
  expect(parseHash(hash)).toEqual({ screen: 'home' });
});

test.each([
  'cdfghj',
  ' CDF-GHJ ',
  'cdf – ghj',
  'ＣＤＦ－ＧＨＪ',
  'http://192.168.1.5:2567/#/join/CDFGHJ',
  'https://example.org/play/#/join/cdf%20ghj/',
  'Come and play (https://example.org/#/join/CDFGHJ).',
  'The code is CDF-GHJ, hurry',
  '房间号cdfghj快来',
  'Rules at https://example.org/#/levels and we are at https://example.org/#/join/CDFGHJ',
])('"%s" in the code field finds the match', (typed) => {
  expect(parseInvitation(typed)).toEqual({ screen: 'join', code: 'CDFGHJ' });
});

test('an unknown tab is still the records', () => {
  expect(parseHash('#/records/worst')).toEqual({ screen: 'records' });
});

const BEFORE = ['', 'Join us: ', 'Ready?\n', '快来', '<', '"'];
const AFTER = [
  ...['', '.', '!!', '>', '/', '…', '。', '，快来', '快来', ' 🎉', '🎉'],
  ...[' see you there', ' - 2 seats left', '\nAre you in?', ' ok?', '%20and%20hurry'],
  ...['?utm_source=chat', '&utm_source=chat', '#top', '#:~:text=hello'],
];

test.each([
  '#/join/CDFGHJ',
  '#/watch/CDFGHJ',
  '#/watch/CDFGHJ?clean',
  '#/replay/CDFGHJ',
  '#/join/CDFGHJ?invite=a-B_9',
  '#/tournament/0f3a',
  '#/tournament/0f3a?key=77b1',
])('a link to %s is read whatever surrounds it', (hash) => {
  for (const before of BEFORE) {
    for (const after of AFTER) {
      const message = `${before}https://example.org/play/?from=chat${hash}${after}`;
      expect(hashOf(parseInvitation(message)), message).toBe(hash);
    }
  }
});

test('words that came along into the address bar are dropped', () => {
  const { hash } = new URL('https://example.org/#/join/CDFGHJ, 快来 see you');
  expect(parseHash(hash)).toEqual({ screen: 'join', code: 'CDFGHJ' });
});

test.each(['CDFGH', 'CDFGHJK', 'CDFGH0'])('the mistyped %s is not taken for another code', (code) => {
  expect(parseInvitation(code)).toEqual({ screen: 'join', code });
  expect(parseInvitation(`https://example.org/#/join/${code}.`)).toEqual({ screen: 'join', code });
});
