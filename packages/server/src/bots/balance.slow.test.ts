// A small part of docs/balance.md. `npm run bench -- balance` has all of it, over more seeds.
import { ActionTag } from '@holdline/shared/rules/tags';
import { describe, expect, test } from 'vitest';
import { playLevel } from './simulate/play-level.ts';
import { standardBot } from './strategy/standard-bot.ts';
import { withAnswerListener, pack, play } from './testing/test-bots.ts';

const STYLES = {
  casual: { pace: 'casual' },
  builder: { pace: 'casual', powers: false },
  practised: { pace: 'practised' },
  'practised, no powers': { pace: 'practised', powers: false },
  'practised, hero unmoved': { pace: 'practised', movesHero: false },
};

// Each row plays every one of its levels with every one of its seeds.
test.each`
  who                          | difficulty  | seats | levels          | seeds | fewestWins | mostWins
  ${'casual'}                  | ${'easy'}   | ${0}  | ${[1]}          | ${1}  | ${0}       | ${0}
  ${'casual'}                  | ${'easy'}   | ${1}  | ${[8, 12]}      | ${1}  | ${2}       | ${2}
  ${'casual'}                  | ${'normal'} | ${1}  | ${[1, 2, 3, 4]} | ${2}  | ${6}       | ${8}
  ${'builder'}                 | ${'normal'} | ${1}  | ${[1, 2, 3, 4]} | ${2}  | ${5}       | ${8}
  ${'casual'}                  | ${'normal'} | ${1}  | ${[10, 12]}     | ${4}  | ${2}       | ${6}
  ${'casual'}                  | ${'normal'} | ${2}  | ${[3]}          | ${1}  | ${1}       | ${1}
  ${'casual'}                  | ${'normal'} | ${4}  | ${[2]}          | ${1}  | ${1}       | ${1}
  ${'practised'}               | ${'hard'}   | ${1}  | ${[7]}          | ${4}  | ${1}       | ${3}
  ${'practised, no powers'}    | ${'hard'}   | ${1}  | ${[7]}          | ${4}  | ${0}       | ${1}
  ${'practised, hero unmoved'} | ${'hard'}   | ${1}  | ${[7]}          | ${4}  | ${0}       | ${1}
`(
  '$seats × $who on $difficulty, levels $levels: $fewestWins to $mostWins wins',
  async ({ who, levels, fewestWins, mostWins, ...game }) => {
    let wins = 0;
    for (const level of levels) wins += (await play({ ...game, level, style: STYLES[who] })).wins;
    expect(wins).toBeGreaterThanOrEqual(fewestWins);
    expect(wins).toBeLessThanOrEqual(mostWins);
  },
);

describe('on level 6 on Hard, mixed play kills more than', () => {
  const killsOf = async (style = {}) =>
    (await play({ level: 6, difficulty: 'hard', style: { pace: 'practised', ...style } })).kills;
  let mixed;
  test.each([
    ['only warriors', { classes: ['warrior'] }],
    ['only archers', { classes: ['archer'] }],
    ['never upgrading', { upgrades: 'never' }],
  ])('%s', async (_, style) => {
    mixed ??= await killsOf();
    expect(await killsOf(style)).toBeLessThan(mixed);
  });
});

test('four bots that see each other make more combos than four that are blind', async () => {
  const game = { level: 3, difficulty: 'hard', seats: 4 };
  const seeing = await play({ ...game, style: STYLES.practised });
  const blind = await play({ ...game, style: { ...STYLES.practised, teamwork: false } });
  expect(seeing.combos).toBeGreaterThanOrEqual(1.5 * blind.combos);
});

test('a casual player among three practised ones still has something to buy in the last third', async () => {
  const purchases = [];
  const bots = ['practised', 'practised', 'practised', 'casual'].map((pace) =>
    withAnswerListener(standardBot({ pace }), ({ turn, payload, answer }) => {
      if (answer.ok && [ActionTag.Place, ActionTag.Upgrade, ActionTag.Promote].includes(payload.action))
        purchases.push({ seat: turn.me.seat, tick: turn.tick });
    }),
  );
  const { data } = await playLevel(pack, { level: 5, difficulty: 'normal', seed: 1, bots });
  const late = purchases.filter(({ tick }) => tick >= (2 * data.tick) / 3);
  expect(new Set(late.map(({ seat }) => seat)).size).toBe(4);
});

test('the first level forgives a very slow player who never upgrades, and uses no ability', async () => {
  const style = { pace: { ordersPerMinute: 12 }, upgrades: 'never', abilities: false, rarity: 1 };
  expect((await play({ level: 1, style })).wins).toBe(1);
});
