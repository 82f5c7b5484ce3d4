import { expect, test } from 'vitest';
import { alterationOf } from './announce-name.ts';

test.each([
  ['Ada', 'Ada', null],
  ['Ada 2', 'Ada 2', null],
  ['*Ada*', '*Ada*', null],
  ['Ada', 'Player 2', null],
  ['Ada', 'Ada 2', 'numbered'],
  ['x'.repeat(24), `${'x'.repeat(22)} 3`, 'numbered'],
  ['Darn Ada', '**** Ada', 'masked'],
  ['Darn', '**** 2', 'masked'],
])('%s, shown as %s, is %s', (asked, shown, alteration) => {
  expect(alterationOf(asked, shown)).toBe(alteration);
});
