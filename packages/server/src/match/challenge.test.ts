import { expect, test } from 'vitest';
import { CHALLENGE_COUNTS } from '@holdline/shared/content/level';
import { ENEMIES, UNITS } from '../sim/testing/arena.ts';
import { heroPlayerOf } from '../sim/testing/heroes.ts';
import { foes, on, pure } from '../sim/testing/language.ts';
import { order, party, place } from './testing/party.ts';

const wave = (enemy_types) => ({ enemy_types, spawn_interval: 1, next_wave_interval: 100 });
const { pack: base } = heroPlayerOf({
  actions: { chant: on('spawn', pure(1), { delay: 9, signal: { radius: 9 }, interrupt: { blows: 1 } }) },
  player_data: { guard: { ...UNITS.guard, promotions: ['wall'] } },
  enemy_data: {
    gnat: { ...ENEMIES.blob, hp: 1, speed: 600 },
    imp: { ...ENEMIES.blob, speed: 6000, tags: ['State.Flying'] },
  },
  power_data: { zap: { do: [pure(1, foes())] }, doom: { do: [pure(1e6, { who: 'allies' }), pure(1e6, foes())] } },
  rules: { max_level: 2, starting_credits: 1000 },
  level: { prep_time: 100, waves: [wave({ chant: 1 }), wave({ gnat: 1, imp: 2 })] },
});

/** One match in which each thing that a challenge can count is done a known number of times. */
function playWith(challenge, settings = {}) {
  const pack = { ...base, levels: [{ ...base.levels[0], challenge }] };
  const game = party(['Ada'], { pack, ...settings });
  game.ask('Ada', 'chooseHero', { hero: 'archer' });
  game.start();
  const act = (payload) => game.ask('Ada', 'startAction', payload).unit;
  const guard = act(place('guard', 11));
  act(order('Upgrade', guard));
  act(order('Promote', guard, { class: 'wall' }));
  act(order('Retreat', guard));
  for (const spot of [21, 22]) act(order('Upgrade', act(place('medic', spot))));
  game.ask('Ada', 'vote', { topic: 'wave' });
  game.wait(2);
  act(order('Zap'));
  game.ask('Ada', 'vote', { topic: 'wave' });
  game.wait(1);
  return { game, finish: () => (game.wait(9), act(order('Doom')), game.wait(1), game.match.result()) };
}

const COUNTS = {
  placed: 3,
  lost: 2,
  upgrades: 3,
  promotions: 1,
  retreats: 1,
  powers: 2,
  falls: 1,
  early_waves: 2,
  interrupts: 1,
  hero_kills: 0,
  seconds: 12,
};

test.each(CHALLENGE_COUNTS)('a challenge counts %s', (count) => {
  const { game, finish } = playWith({ count, atMost: COUNTS[count] });
  expect(finish()).toMatchObject({ outcome: 'won', challenge: true, challengeCount: COUNTS[count] });
  expect(game.state().challengeCount).toBe(COUNTS[count]);
});

test("a hero's own kills count, and a power's do not", () => {
  const pack = { ...base, levels: [{ ...base.levels[0], challenge: { count: 'hero_kills', atLeast: 1 } }] };
  const game = party(['Ada'], { pack, mode: 'practice' });
  game.ask('Ada', 'chooseHero', { hero: 'knight' });
  game.start().ask('Ada', 'spawnEnemy', { class: 'gnat' });
  game.wait(10);
  expect(game.state()).toMatchObject({ kills: 1, challengeCount: 1 });
});

test.each([
  [{ count: 'placed', atMost: 2 }, false],
  [{ count: 'placed', atLeast: 4 }, false],
  [{ count: 'placed', atLeast: 3 }, true],
  [{ count: 'placed', atMost: 1, classes: ['guard'] }, true],
  [{ count: 'placed', atMost: 1, classes: ['medic'] }, false],
])('%j is met: %s', (challenge, isMet) => {
  expect(playWith(challenge).finish().challenge).toBe(isMet);
});

test('a loss meets no challenge, and says what got through', () => {
  const pack = {
    ...base,
    levels: [
      {
        ...base.levels[0],
        homeHp: 3,
        prepTime: 0,
        waves: base.levels[0].waves.slice(1),
        challenge: { count: 'placed', atMost: 9 },
      },
    ],
  };
  const game = party(['Ada'], { pack }).start();
  game.wait(10);
  const leaked = { gnat: 1, imp: 2 };
  expect(game.match.result()).toMatchObject({ outcome: 'lost', challenge: false, leaked });
  expect(game.state().leaked.toJSON()).toEqual(leaked);
  expect(game.restored().state.leaked.toJSON()).toEqual(leaked);
});
