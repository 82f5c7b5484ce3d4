import { expect, test } from 'vitest';
import { canTarget, HeroTag, travelSeconds } from './api/index.ts';
import { readTurn } from './read-turn.ts';
import { playLevel } from './simulate/play-level.ts';
import { heroBattle, heroPack } from './testing/hero-battle.ts';
import { lanePack } from './testing/lane-pack.ts';

test('a turn has tags, shields, stacks and priorities, and keeps summons apart from units', async () => {
  const pack = lanePack({
    classes: { caller: { priority: 'first', on_hit: ['mark'], actions: ['call'] }, spirit: { buyable: false } },
    blob: { hp: 1e5, tags: ['State.Flying'], effects: ['ward'] },
    data: {
      action_data: { call: { trigger: 'spawn', do: [{ summon: 'spirit', count: 8 }] } },
      status_data: { ward: { shield: 1e5, grants: ['Warded'] }, mark: { duration: 60, max_stacks: 2 } },
    },
  });
  let seen;
  const bot = async (turn) => {
    if (turn.tick === 0) await turn.request('startAction', { action: 'Action.Place', class: 'caller', spot: 20 });
    if (turn.tick === 400) seen = { ...turn, stacks: turn.enemies[0].actions.get('Effect.mark').stacks };
  };
  await playLevel(pack, { level: 1, difficulty: 'normal', seed: 1, bots: [bot] });

  const { units, summons, enemies, freeSpots, stacks } = seen;
  expect(units).toMatchObject([{ class: 'caller', priority: 'first', shield: 0, tags: [] }]);
  expect(summons).toMatchObject(Array(8).fill({ class: 'spirit', spot: -1, owner: 0 }));
  expect(freeSpots).toHaveLength(8);
  expect(enemies.at(-1)).toMatchObject({ shield: 1e5, tags: ['State.Flying', 'Warded'] });
  expect(stacks).toBe(2);
  expect(['guard', 'bowman'].map((id) => canTarget(pack, { class: id }, enemies[0]))).toEqual([false, true]);
});

test('in a pack without heroes a turn has none, and all the powers', async () => {
  const pack = lanePack({});
  let seen;
  await playLevel(pack, { level: 1, difficulty: 'normal', seed: 1, bots: [(turn) => void (seen ??= turn)] });
  expect(seen).toMatchObject({ hero: null, heroes: [], pings: [], powers: Object.values(pack.powers) });
});

test("a turn has each hero where it is at that tick, the seat's own powers, and recent pings", async () => {
  const pack = heroPack({ powers: { scout: ['mark'] } });
  const seen = new Map();
  const bot = async (turn) => {
    if (turn.me.seat === 1) return void seen.set(turn.tick, turn);
    if (turn.tick !== 20) return;
    await turn.request('startAction', { action: HeroTag.Move, x: 700, y: 0 });
    for (const x of [1, 2]) await turn.request('ping', { x, y: 3, kind: 'help' });
  };
  await playLevel(pack, { level: 1, difficulty: 'normal', seed: 1, heroes: ['giant', 'scout'], bots: [bot, bot] });

  const turn = seen.get(60);
  expect(turn).toMatchObject({ units: [], summons: [], powers: [{ id: 'mark' }], me: { isPerson: false } });
  expect(turn.heroes).toMatchObject([
    { class: 'giant', owner: 0, x: 1000, y: 200, goal: { x: 700, y: 200 }, moveSpeed: 100, down: null },
    { class: 'scout', owner: 1, x: 1200, goal: null, health: 400, level: 1 },
  ]);
  expect(turn.hero).toBe(turn.heroes[1]);
  expect(travelSeconds(turn, turn.hero, { x: 900, y: 0 })).toBe(3);
  expect(turn.pings).toEqual([{ seat: 0, x: 2, y: 3, kind: 'help', tick: 20 }]);
  expect([310, 320].map((tick) => seen.get(tick).pings.length)).toEqual([1, 0]);
});

test('a turn says when a fallen hero returns, who is raising it, and which players are people', () => {
  const { hurt, wait, state, hero, world } = heroBattle(['knight']);
  hurt(0);
  wait(1);
  const turn = readTurn({ pack: world.pack, state: state(), seat: 0, tick: 20, memory: {}, request: null });
  expect(turn.hero.down).toEqual({ sinceTick: 0, returnTick: 400, rescuer: hero(1).id, raisedTick: 40 });
  expect(turn.players.map(({ isPerson }) => isPerson)).toEqual([true, false]);
});
