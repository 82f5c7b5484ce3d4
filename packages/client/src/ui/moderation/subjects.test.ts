import { expect, test } from 'vitest';
import { earlierSpeakers, playerOf, search, spectatorOf } from './subjects.ts';

const lines = [
  { sender: 'left', seat: 1, name: 'Bo' },
  { sender: 'came', seat: 1, name: 'Cy' },
];

test('a player is known by their own line, and not by that of the last holder of the seat', () => {
  const cy = playerOf({ seat: 1, name: 'Cy' }, lines);
  expect(cy).toEqual({ name: 'Cy', sender: 'came' });
  expect(playerOf({ seat: 1, name: 'Di' }, lines)).toEqual({ name: 'Di', seat: 1 });
  expect(earlierSpeakers(lines, [cy])).toEqual([{ name: 'Bo', sender: 'left' }]);
});

test('a search ignores case, accents and width, and finds a spectator with no name', () => {
  const all = ['Zoë', 'ＺＯＥ fan', '小明', ''].map((name, id) => spectatorOf({ name, id }));
  const found = (typed) => search(all, typed).map(({ name }) => name);
  expect([' zoe', '明', 'spect'].map(found)).toEqual([['Zoë', 'ＺＯＥ fan'], ['小明'], ['Spectator']]);
});
