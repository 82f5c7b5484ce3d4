import { levelOf } from '@holdline/shared/content/pack';
import { listRoutes, pointAlong } from '@holdline/shared/rules/route';
import { ActionTag, HeroTag } from '@holdline/shared/rules/tags';
import { toSeconds } from '@holdline/shared/rules/time';
import { describe, expect, test } from 'vitest';
import { needMonsterWar } from '../../../../testing/needs.ts';
import { loadPack } from '../content/load-pack.ts';
import { Match } from '../match/match.ts';
import { party } from '../match/testing/party.ts';
import { hashWorld } from '../sim/create-world.ts';
import { distanceBetween } from './api/helpers.ts';
import { playSeat, prepareAutopilot } from './autopilot.ts';
import { playLevel } from './simulate/play-level.ts';
import { playRuns } from './simulate/play-runs.ts';
import { standardBot } from './strategy/standard-bot.ts';
import { withAnswerListener, pack } from './testing/test-bots.ts';

async function watched(level: number, seats: number, seed = 1, heroes = []) {
  const asked = [];
  const combos = [];
  const bots = Array(seats).fill(withAnswerListener(standardBot(), (entry) => asked.push(entry)));
  const world = await playLevel(pack, { level, difficulty: 'normal', seed, heroes, bots }, ({ events }) =>
    events.on('teamCombo', (combo) => combos.push(combo)),
  );
  const placements = asked
    .filter(({ payload }) => payload.action === ActionTag.Place)
    .map(({ turn, payload }) => ({
      seat: turn.me.seat,
      ...pack.classes[payload.class],
      spot: turn.level.spots.find(({ id }) => id === payload.spot),
    }));
  return { world, asked, combos, placements };
}

describe('the standard bot', () => {
  test('blocks where the routes meet, and covers that blocker', async () => {
    const { placements } = await watched(1, 1);
    const { spot } = placements.find(({ type }) => type === 'melee');
    for (const route of listRoutes(levelOf(pack, 1))) {
      const distances = Array.from({ length: route.length }, (_, px) => distanceBetween(pointAlong(route, px), spot));
      expect(Math.min(...distances)).toBeLessThan(pack.rules.blockRadius);
    }
    const shooter = placements.find(({ type }) => type === 'ranged');
    expect(distanceBetween(shooter.spot, spot)).toBeLessThanOrEqual(shooter.range + pack.rules.unitRadius);
  });

  test('heals, upgrades, uses skills and team combos, and is seldom refused', async () => {
    const { asked, placements, combos } = await watched(4, 4, 1, Object.keys(pack.heroes));
    const accepted = asked.filter(({ answer }) => answer.ok);
    expect(accepted.map(({ payload }) => payload.action)).toEqual(
      expect.arrayContaining([ActionTag.Place, ActionTag.Upgrade, ActionTag.Skill, HeroTag.Move]),
    );
    expect(placements.some(({ healer }) => healer)).toBe(true);
    expect(combos.length).toBeGreaterThan(0);
    expect(accepted.length / asked.length).toBeGreaterThan(0.95);
  });

  test.each(Object.values(pack.heroes))(
    'as the $id, uses its four powers and no other, and gives few orders',
    async (hero) => {
      const { asked, world } = await watched(2, 1, 1, [hero.id]);
      const used = Object.values(pack.powers).filter(({ tag }) => asked.some(({ payload }) => payload.action === tag));
      expect(used.map(({ id }) => id).toSorted()).toEqual(hero.powers.toSorted());
      expect(asked.filter(({ answer }) => !answer.ok).length / asked.length).toBeLessThan(0.05);
      const orders = asked.filter(({ payload }) => Object.values(HeroTag).includes(payload.action));
      expect(orders.length).toBeGreaterThan(0);
      expect(orders.length / toSeconds(world.data.tick)).toBeLessThan(0.25);
    },
  );

  test('leans toward one entrance, and leaves the other to a teammate', async () => {
    const { placements } = await watched(3, 2);
    const middle = levelOf(pack, 3).bounds.width / 2;
    const leanOf = (seat) =>
      placements.filter((each) => each.seat === seat).reduce((sum, { spot }) => sum + spot.x - middle, 0);
    expect([0, 1].map((seat) => leanOf(seat) < 0).toSorted()).toEqual([false, true]);
  });

  test('plays the same match from the same seed, and another from another', async () => {
    const hashes = [];
    for (const seed of [5, 5, 6]) hashes.push(hashWorld((await watched(1, 2, seed)).world));
    expect(hashes[1]).toBe(hashes[0]);
    expect(hashes[2]).not.toBe(hashes[0]);
  });

  const monsterWar = needMonsterWar();
  test.skipIf(!monsterWar).each([1, 2, 4])("wins Monster War's first level with %i seats", async (seats) => {
    const game = { level: 1, difficulty: 'normal' as const, seed: 1, bots: Array(seats).fill(standardBot()) };
    let wins = 0;
    for await (const { end } of playRuns(loadPack(monsterWar).pack, game, 10, { workers: 1 }))
      wins += Number(end.outcome === 'won');
    expect(wins).toBeGreaterThanOrEqual(9);
  });
});

describe('the autopilot', () => {
  test("spends only what an absent player's seat has earned since, and never asks for more", () => {
    const answers = [];
    let reserved = 0;
    const autopilot = (seat) => {
      reserved = seat.reservedCredits;
      const request = (...asked) => answers[answers.push(seat.request(...asked)) - 1];
      playSeat({ ...seat, request });
    };
    const { match, ask, wait, credits } = party(['ada', 'bo'], { pack, autopilot, prepareAutopilot });
    for (const name of ['ada', 'bo']) ask(name, 'ready');
    match.disconnect('bo');
    wait(45);

    expect(reserved).toBeGreaterThanOrEqual(pack.rules.startingCredits);
    expect(answers.some(({ unit }) => unit)).toBe(true);
    expect(answers.filter(({ ok }) => !ok)).toEqual([]);
    expect(credits(1)).toBeGreaterThanOrEqual(reserved - 0.01);
  });

  test('plays on in a restored match exactly as it would have', () => {
    const { match, env, ask, wait } = party(['ada'], { pack, autopilot: playSeat, prepareAutopilot });
    ask('ada', 'addBot');
    ask('ada', 'ready');
    wait(60);
    const restored = Match.restore(pack, match.snapshot(), env);
    restored.join('ada', { token: ask('ada', 'seat').token });
    wait(60);
    while (restored.world.data.tick < match.world.data.tick) restored.tick();

    expect(match.world.data.kills).toBeGreaterThan(0);
    expect(restored.hash()).toBe(match.hash());
  });
});
