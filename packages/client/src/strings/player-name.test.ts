import { expect, test } from 'vitest';
import { settings } from '../storage/settings.ts';
import { playerName } from './player-name.ts';

test.each([
  ['en', 'Bot 2', true, 'Bot 2'],
  ['zh', 'Bot 2', true, '机器人 2'],
  ['zh', 'Bot 2', false, 'Bot 2'],
  ['zh', 'Bot 2000', true, 'Bot 2000'],
])('in %s, %s (a bot: %s) is shown as %s', (language, name, bot, shown) => {
  settings.language.value = language;
  expect(playerName({ name, bot })).toBe(shown);
});
