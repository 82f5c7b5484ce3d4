import { describe, expect, test } from 'vitest';
import { arena, ENEMIES } from '../../sim/testing/arena.ts';
import { Match } from '../match.ts';
import { party } from '../testing/party.ts';
import { drawOffers, drawPlan } from './draw.ts';

const entries = (prefix, count, entry) =>
  Object.fromEntries([...Array(count).keys()].map((n) => [`${prefix}${n}`, entry]));
const base = arena({
  enemy_data: { imp: { ...ENEMIES.blob, speed: 6000 }, king: { ...ENEMIES.blob, speed: 6000, boss: true } },
  rules: { home_hp: 8 },
  level: { prep_time: 0, waves: [{ enemy_types: { imp: 1 } }] },
  boon_data: {
    ...entries('own', 10, { who: 'own_units', atk: 2 }),
    ...entries('shared', 10, { who: 'allies', atk: 2 }),
    ...entries('twist', 6, { twist: true, who: 'foes', def: 2 }),
    useless: { who: 'own_units', has: 'State.Hidden', atk: 2 },
  },
});
const [level] = base.levels;
const bossLevel = { ...level, waves: [{ ...level.waves[0], enemyTypes: { king: 1 } }] };
const withLevels = (count, bosses, more = {}) => ({
  ...base,
  levels: Array.from({ length: count }, (_, index) => (bosses.includes(index + 1) ? bossLevel : level)),
  ...more,
});
/** In each stage one enemy gets through, which wins it and costs the keep 1 HP. */
const pack = withLevels(12, [4, 8, 12]);
const SEEDS = [...Array(60).keys()];

describe('a seed draws', () => {
  const plans = SEEDS.map((seed) => drawPlan(pack, seed));

  test('five rising levels that end at a boss, each with a twist of its own', () => {
    for (const plan of plans) {
      const levels = plan.map((stage) => stage.level);
      expect(levels).toEqual([...new Set(levels)].sort((a, b) => a - b));
      expect([8, 12]).toContain(levels[4]);
      expect(new Set(plan.map(({ twist }) => pack.boons[twist].twist && twist)).size).toBe(5);
    }
  });

  test('the same run each time, and other seeds reach every level', () => {
    expect(SEEDS.map((seed) => drawPlan(pack, seed))).toEqual(plans);
    expect(new Set(plans.flat().map((stage) => stage.level)).size).toBe(12);
    expect(new Set(plans.map((plan) => JSON.stringify(plan))).size).toBe(SEEDS.length);
  });

  test.each([
    [1, [], 1],
    [2, [], 2],
    [6, [2], 2],
    [7, [], 7],
  ])('five stages from %i levels with bosses at %j, ending at level %i', (count, bosses, last) => {
    const levels = drawPlan(withLevels(count, bosses), 1).map((stage) => stage.level);
    expect([levels.length, levels[4], Math.min(...levels) >= 1]).toEqual([5, last, true]);
    expect(levels).toEqual(levels.toSorted((a, b) => a - b));
  });

  test("three boons for each seat: none that it holds or can't use, and no party's boon twice", () => {
    for (const seed of SEEDS) {
      const boons = [['own0', 'shared0'], [], [], []];
      const offers = drawOffers(pack, { seed, plan: plans[seed], played: [], boons });
      expect(offers.map((offer) => new Set(offer).size)).toEqual([3, 3, 3, 3]);
      expect(offers[0]).not.toContain('own0');
      expect(offers.flat().filter((id) => !/^(own\d|shared[1-9])$/.test(id))).toEqual([]);
      const shared = offers.flat().filter((id) => id.startsWith('shared'));
      expect(shared).toEqual([...new Set(shared)]);
    }
  });
});

const expedition = (names, settings = {}) => party(names, { pack, mode: 'expedition', ...settings });

/** Plays a stage, and gives the next one with its party in it. */
async function playStage(game, match, names = ['Ada']) {
  for (const name of names) match.request(name, 'ready', {});
  const opened = game.rematches.length;
  for (let tick = 0; tick < 60; tick++) match.tick();
  await new Promise(setImmediate);
  match.replicate();
  const next = game.rematches[opened];
  for (const [seat, name] of names.entries()) next?.join(name, { token: `token-${seat + 1}` });
  next?.replicate();
  return next;
}

test('a player picks one of their own offer, can change their mind, and otherwise gets the first', () => {
  const game = expedition(['Ada', 'Bo']);
  const [ada, bo] = [0, 1].map((seat) => [...game.player(seat).offer]);
  const choose = (boon) => game.outcome('Ada', 'chooseBoon', { boon });
  expect([choose('twist0'), choose('constructor'), choose(ada[1]), choose(ada[2])]).toEqual([
    'invalid',
    'invalid',
    'ok',
    'ok',
  ]);
  expect(game.restored().state.players.get('0').pick).toBe(ada[2]);
  game.start();
  expect([0, 1].map((seat) => game.player(seat).toJSON())).toMatchObject([
    { boons: [ada[2]], offer: [], pick: '' },
    { boons: [bo[0]] },
  ]);
  expect(choose(ada[0])).toBe('not_in_lobby');
  expect(party(['Ada'], { pack }).outcome('Ada', 'chooseBoon', { boon: ada[0] })).toBe('invalid');
});

test("a run goes through its five levels with the keep's HP and the boons, and has one result with the sums", async () => {
  const game = expedition(['Ada']);
  const levels = [...game.state().stageLevels];
  const stages = [game.match];
  while (stages.length < 5) {
    const next = await playStage(game, stages.at(-1));
    const { length } = stages;
    expect(next.state).toMatchObject({
      phase: 'lobby',
      stage: length + 1,
      level: levels[length],
      homeHp: 8 - length,
      homeHpMax: 8,
    });
    expect(new Set(next.state.players.get('0').boons).size).toBe(length);
    expect(stages.at(-1).result()).toMatchObject({ leaks: 1, expedition: { isOver: false } });
    expect(await stages.at(-1).request('Ada', 'rematch', { level: 1 })).toEqual({ ok: true, code: `CODE${length}` });
    stages.push(next);
  }
  expect(await playStage(game, stages[4])).toBeUndefined();

  const result = stages[4].result();
  const ticks = stages.reduce((sum, { world }) => sum + world.data.tick, 0);
  expect(result).toMatchObject({
    outcome: 'won',
    homeHp: 3,
    leaks: 5,
    ticks,
    expedition: { isOver: true, stageCount: 5 },
  });
  expect(result.expedition.stages.map((stage) => [stage.level, stage.homeHp])).toEqual(
    levels.map((each, n) => [each, 7 - n]),
  );
  expect(result.players[0].boons).toHaveLength(5);
  expect(result.leaked.imp + result.leaked.king).toBe(5);

  await stages[4].request('Ada', 'rematch', {});
  expect(game.rematches.at(-1).state).toMatchObject({ mode: 'expedition', stage: 1, homeHp: 8 });
});

test('a lost stage ends the run', async () => {
  const frail = { ...pack, levels: pack.levels.map((each) => ({ ...each, homeHp: 2 })) };
  const game = expedition(['Ada'], { pack: frail });
  const second = await playStage(game, game.match);
  expect(await playStage(game, second)).toBeUndefined();
  const stages = [{ outcome: 'won' }, { outcome: 'lost' }];
  expect(second.result()).toMatchObject({ outcome: 'lost', leaks: 2, expedition: { isOver: true, stages } });
});

test('a boon that adds to the keep does so once, and only for a seat that is taken', async () => {
  const boons = { walls: { ...base.boons.own0, id: 'walls', carriers: null, homeHp: 3 } };
  const game = expedition(['Ada', 'Bo'], { pack: { ...pack, boons } });
  const second = await playStage(game, game.match, ['Ada', 'Bo']);
  const third = await playStage(game, second, ['Ada', 'Bo']);
  expect(third.state).toMatchObject({ homeHp: 8 + 6 - 2, homeHpMax: 8 + 6 });
});

test('a latecomer has as many boons as the rest, and the game is fixed from the second stage', async () => {
  const game = expedition(['Ada']);
  const second = await playStage(game, game.match);
  second.join('Bo', { name: 'Bo' });
  second.replicate();
  expect(second.state.players.get('1').toJSON()).toMatchObject({ boons: { length: 1 }, offer: { length: 3 } });
  for (const change of [{ mode: 'campaign' }, { difficulty: 'easy' }, { daily: true }])
    expect(second.request('Ada', 'configure', change)).toEqual({ ok: false, reason: 'not_in_lobby' });
  expect(second.request('Ada', 'configure', { public: true, level: 1 })).toEqual({ ok: true });
});

test("a newcomer doesn't get the score that their seat made in earlier stages", async () => {
  const game = expedition(['Ada', 'Bo']);
  const second = await playStage(game, game.match, ['Ada', 'Bo']);
  const saved = JSON.parse(JSON.stringify(second.snapshot()));
  for (const score of saved.lobby.run.totals.scores) score.damage = 500;
  const draft = Match.restore(pack, saved, game.env);
  draft.join('Bo', { token: 'token-2' });
  draft.request('Bo', 'leaveSeat', {});
  draft.join('Cy', { name: 'Cy' });
  const { seats, run } = draft.snapshot().lobby;
  expect(seats.map(({ name, index }) => [name, run.totals.scores[index].damage])).toEqual([
    ['Ada', 500],
    ['Cy', 0],
  ]);
});

test('a draft stops waiting for an absent teammate, who keeps their seat while a bot plays it', async () => {
  const game = expedition(['Ada', 'Bo'], { limits: { lobbyGraceSeconds: 2, graceSeconds: 0.05 } });
  game.ask('Bo', 'ready');
  const second = await playStage(game, game.match);
  const bo = () => (second.replicate(), second.state.players.get('1').toJSON());
  expect(bo()).toMatchObject({ name: 'Bo', awaited: true });
  for (let tick = 0; tick < 60; tick++) second.tick();
  expect(bo()).toMatchObject({ name: 'Bo', awaited: false });
  const third = await playStage(game, second);
  expect(bo()).toMatchObject({ autopilot: true, boons: { length: 2 } });
  third.join('Bo', { token: 'token-2' });
  expect(third.request('Bo', 'seat', {})).toMatchObject({ seat: 1 });
});

test('if the next stage cannot open, it is tried again, after a restore too', async () => {
  const game = expedition(['Ada']);
  const open = game.env.openRematch;
  game.env.openRematch = async () => null;
  expect(await playStage(game, game.match)).toBeUndefined();
  game.env.openRematch = open;
  const restored = Match.restore(pack, JSON.parse(JSON.stringify(game.match.snapshot())), game.env);
  restored.join('Ada', { token: 'token-1' });
  expect((await playStage(game, restored)).state).toMatchObject({ stage: 2, homeHp: 7 });
});

test('the daily run is the same for every party on a date, and another on the next', () => {
  const draft = (settings) => {
    const { stageLevels, twist, players } = expedition(['Ada'], settings).start().state().toJSON();
    return [stageLevels, twist, players[0].boons];
  };
  const daily = (seed, today) => draft({ daily: true, seed, today });
  expect(daily(1, '2027-03-01')).toEqual(daily(2, '2027-03-01'));
  expect(daily(1, '2027-03-01')).not.toEqual(daily(1, '2027-03-02'));
  expect(draft({ seed: 1 })).not.toEqual(draft({ seed: 2 }));
});

test('the host switches a lobby into an expedition and out of it, if the pack has boons', () => {
  const game = party(['Ada'], { pack });
  game.ask('Ada', 'configure', { mode: 'expedition', daily: true });
  expect(game.state()).toMatchObject({ stage: 1, daily: '2027-01-01', level: game.state().stageLevels[0] });
  game.ask('Ada', 'configure', { mode: 'campaign', level: 3 });
  expect(game.state().toJSON()).toMatchObject({
    stage: 0,
    daily: '',
    twist: '',
    level: 3,
    stageLevels: [],
    players: { 0: { offer: [] } },
  });
  expect(party(['Ada']).outcome('Ada', 'configure', { mode: 'expedition' })).toBe('invalid');
});
