import { expect, test } from 'vitest';
import { hashOf, parseHash, parseInvitation } from './routes.ts';

test.each([
  ['#/', { screen: 'home' }],
  ['#/levels', { screen: 'levels' }],
  ['#/join/CDFGHJ', { screen: 'join', code: 'CDFGHJ' }],
  ['#/watch/CDFGHJ', { screen: 'watch', code: 'CDFGHJ', clean: false }],
  ['#/watch/CDFGHJ?clean', { screen: 'watch', code: 'CDFGHJ', clean: true }],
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
])('"%s" in the code field finds the match', (typed) => {
  expect(parseInvitation(typed)).toEqual({ screen: 'join', code: 'CDFGHJ' });
});
