import { expect, test } from 'vitest';
import { settings } from '../storage/settings.ts';
import { graphs } from './graphs.ts';
import { moderation } from './moderation.ts';
import { packText, t } from './t.ts';
import { TABLE } from './table.ts';
import { tournament } from './tournament.ts';
import { watching } from './watching.ts';

const parametersOf = (text: string) => [...new Set(text.match(/(?<=\{)\w+/g))].sort();

test('both languages of a phrase are there, and take the same parameters', () => {
  const uneven = [TABLE, graphs, moderation, tournament, watching]
    .flatMap(Object.entries)
    .filter(([, [en, zh]]) => !en || !zh || `${parametersOf(en)}` !== `${parametersOf(zh)}`);
  expect(uneven).toEqual([]);
});

test('phrases follow the language, and count', () => {
  settings.language.value = 'zh';
  expect(t('levels.waves', { count: 6 })).toBe('共 6 波');
  expect([packText({ en: 'Slime', zh: '史莱姆' }), packText({ en: 'Wolf' })]).toEqual(['史莱姆', 'Wolf']);
  settings.language.value = 'en';
  expect([1, 6].map((count) => t('levels.waves', { count }))).toEqual(['1 wave', '6 waves']);
});

test('a parameter is put in as typed', () => {
  expect(t('chat.mute', { name: '$& {name}' })).toContain('$& {name}');
});
