import fc from 'fast-check';
import { expect, test } from 'vitest';
import { skeletonOf } from './look-alikes.ts';
import { distinctName } from './names.ts';
import { party } from './testing/party.ts';

test.each([
  ['the same name', 'Billy Rose'],
  ['another case', 'BILLY rose'],
  ['capital I for l', 'BiIIy Rose'],
  ['digits', 'Bi11y R05e'],
  ['Cyrillic', 'Віllу Rоѕе'],
  ['Greek', 'Βιlly Rοse'],
  ['full width', 'Ｂｉｌｌｙ Ｒｏｓｅ'],
  ['mathematical letters', '𝐁illy Rose'],
  ['accents', 'Bílly Ròse'],
  ['invisible characters', 'Billy\u200b  Ro\u00adse\u3164'],
])('a newcomer with %s gets a suffix', (_, name) => {
  const game = party(['Billy Rose']);
  expect([game.match.join('other', { name }), game.player(1).name]).toEqual([null, `${name} 2`]);
});

test('a name that is written backwards and drawn forwards gets one too', () => {
  expect(distinctName('\u202EadA', ['Ada'])).toBe('\u202EadA\u202C 2');
});

test.each([
  ['Ada', 'Adam'],
  ['Player 2', 'Player 3'],
  ['小明', '小红'],
  ['はな', 'ばな'],
  ['कमल', 'कमला'],
  ['🙂', '🙃'],
])('%s and %s are different names', (first, second) => {
  expect(distinctName(second, [first])).toBe(second);
});

test('players and spectators share the names, and nobody collides with their own', () => {
  const game = party(['Ada']);
  game.match.join('watcher', { name: 'ada', role: 'spectator' });
  game.match.join('third', { name: 'Bo' });
  game.ask('third', 'rename', { name: 'ADA' });
  game.ask('Ada', 'rename', { name: 'Adá' });
  game.ask('watcher', 'takeSeat');
  expect([0, 1, 2].map((seat) => game.player(seat).name)).toEqual(['Adá', 'ADA 3', 'ada 2']);
});

test("a seat's default name gives way too, and a vacant seat's name is free", () => {
  const game = party(['Bot 2', 'Bo']);
  game.ask('Bo', 'leaveSeat');
  game.match.disconnect('Bo');
  game.ask('Bot 2', 'addBot');
  game.match.join('Cy', { name: 'Cy' });
  game.ask('Bot 2', 'start');
  game.match.giveUp(game.ask('Cy', 'seat').token);
  game.match.join('back', { name: 'Cy' });
  expect([game.player(1).name, game.player(2).name]).toEqual(['Bot 2 2', 'Cy']);
});

test('any number of people can ask for any one name, and each gets their own within the limit', () => {
  const run = (name) => {
    const names = [];
    while (names.length < 12) names.push(distinctName(name, names));
    expect(new Set(names.map(skeletonOf)).size).toBe(12);
    expect(Math.max(...names.map((each) => [...each].length))).toBeLessThanOrEqual(24);
  };
  const unit = fc.oneof(
    fc.constantFrom('\u202E', '\u202C', '1', ' ', '🛡'),
    fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
  );
  fc.assert(fc.property(fc.string({ unit, minLength: 1, maxLength: 24, size: 'max' }), run), {
    seed: 19,
    numRuns: 200,
  });
});
