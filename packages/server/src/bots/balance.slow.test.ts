// The default pack's balance, as the standard bot finds it. `npm run bench -- balance` has the same over more seeds.
import { ActionTag } from '@holdline/shared/rules/tags';
import { describe, expect, test } from 'vitest';
import { playLevel } from './simulate/play-level.ts';
import { standardBot } from './strategy/standard-bot.ts';
import { withAnswerListener, pack, play, slowed } from './testing/test-bots.ts';

describe('the scenario table', { timeout: 180_000 }, () => {
  test.each`
    level | difficulty  | seats | seeds | fewestWins | mostWins
    ${1}  | ${'normal'} | ${1}  | ${4}  | ${4}       | ${4}
    ${1}  | ${'normal'} | ${2}  | ${2}  | ${2}       | ${2}
    ${1}  | ${'normal'} | ${4}  | ${2}  | ${2}       | ${2}
    ${1}  | ${'easy'}   | ${0}  | ${1}  | ${0}       | ${0}
    ${2}  | ${'hard'}   | ${1}  | ${4}  | ${3}       | ${4}
    ${4}  | ${'hard'}   | ${1}  | ${4}  | ${1}       | ${3}
    ${5}  | ${'hard'}   | ${1}  | ${4}  | ${0}       | ${1}
    ${6}  | ${'easy'}   | ${1}  | ${2}  | ${2}       | ${2}
    ${6}  | ${'normal'} | ${1}  | ${2}  | ${2}       | ${2}
    ${6}  | ${'hard'}   | ${1}  | ${4}  | ${0}       | ${2}
    ${5}  | ${'normal'} | ${1}  | ${2}  | ${2}       | ${2}
    ${5}  | ${'normal'} | ${2}  | ${2}  | ${2}       | ${2}
    ${5}  | ${'normal'} | ${3}  | ${2}  | ${2}       | ${2}
    ${5}  | ${'normal'} | ${4}  | ${2}  | ${2}       | ${2}
  `(
    'level $level, $difficulty, $seats seats: $fewestWins to $mostWins wins in $seeds',
    async ({ fewestWins, mostWins, ...game }) => {
      const { wins } = await play(game);
      expect(wins).toBeGreaterThanOrEqual(fewestWins);
      expect(wins).toBeLessThanOrEqual(mostWins);
    },
  );
});

describe('over the last three levels on Hard, mixed play kills more than', { timeout: 180_000 }, () => {
  async function killsOf(style?: object) {
    let kills = 0;
    for (const level of [4, 5, 6]) kills += (await play({ level, style, difficulty: 'hard' })).kills;
    return kills;
  }
  let mixed;

  test.each([
    ...Object.values(pack.classes)
      .filter(({ buyable }) => buyable)
      .map(({ id }) => [`only the ${id}`, { classes: [id] }] as const),
    ['always buying top rarity', { rarity: 5 }],
    ['never upgrading', { upgrades: 'never' }],
    ['upgrading before anything else', { upgrades: 'first' }],
    ['using no skills or powers', { abilities: false }],
  ])('%s', async (_, style) => {
    mixed ??= await killsOf();
    expect(await killsOf(style)).toBeLessThan(mixed);
  });
});

test.each(Object.keys(pack.heroes))(
  'the %s kills more on Hard when it is led than when it is left by the keep',
  async (hero) => {
    const game = { level: 4, difficulty: 'hard', heroes: [hero] };
    const [led, left] = [await play(game), await play({ ...game, style: { movesHero: false } })];
    expect(led.kills).toBeGreaterThan(left.kills);
    expect(left.classes[hero].damage).toBeGreaterThan(0);
  },
);

test('four bots that see each other make at least twice the combos of four that are blind', async () => {
  const game = { level: 3, difficulty: 'hard', seats: 4 };
  const [seeing, blind] = [await play(game), await play({ ...game, style: { teamwork: false } })];
  expect(seeing.combos).toBeGreaterThanOrEqual(2 * blind.combos);
});

test.each([1, 2, 3, 4, 5, 6])(
  'on level %i, four players, one of them 2 s slower, each still buy in the last third',
  async (level) => {
    const purchases = [];
    const lastWorkTick = new Map();
    const noted = (bot) =>
      withAnswerListener(bot, ({ turn, payload, answer }) => {
        if (answer.ok && [ActionTag.Place, ActionTag.Upgrade].includes(payload.action))
          purchases.push({ seat: turn.me.seat, tick: turn.tick, unit: answer.unit ?? payload.unit });
      });
    const bots = [standardBot(), standardBot(), standardBot(), slowed(standardBot(), 2)].map(noted);
    const { data } = await playLevel(pack, { level, difficulty: 'normal', seed: 1, bots }, (world) => {
      for (const event of ['damage', 'heal'] as const)
        world.events.on(
          event,
          ({ source, target }) => source.id !== target.id && lastWorkTick.set(source.id, world.data.tick),
        );
    });

    const late = purchases.filter(({ tick }) => tick >= (2 * data.tick) / 3);
    const seatsOf = (list) => new Set(list.map(({ seat }) => seat));
    expect(seatsOf(late).size).toBe(4);
    // On the earlier levels the front line may hold so well that a purchase behind it never meets an enemy.
    if (level >= 5) expect(seatsOf(late.filter(({ tick, unit }) => lastWorkTick.get(unit) > tick)).size).toBe(4);
  },
);

test('the first level forgives a slow player who never upgrades and uses no ability', async () => {
  const beginner = slowed(standardBot({ upgrades: 'never', abilities: false, rarity: 1 }), 5);
  const { data } = await playLevel(pack, { level: 1, difficulty: 'normal', seed: 1, bots: [beginner] });
  expect(data.outcome).toBe('won');
});
