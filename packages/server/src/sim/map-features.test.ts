import { expect, test } from 'vitest';
import { heroStart } from '@holdline/shared/rules/heroes';
import { point, route } from '../content/testing/small-pack.ts';
import { order, party, place } from '../match/testing/party.ts';
import { ENEMIES, mapOf, start, UNITS } from './testing/arena.ts';
import { hero, heroPlayerOf, move } from './testing/heroes.ts';
import { inPlay } from './testing/language.ts';

/** Start 1 is a flight path along y = 0, 2 a road along y = 200, and 3 a road along y = 400 that opens in wave 3. */
const map = mapOf([
  route(
    1,
    [
      [0, 0],
      [1200, 0],
    ],
    { air: true },
  ),
  route(2, [
    [0, 200],
    [1200, 200],
  ]),
  route(
    3,
    [
      [0, 400],
      [1200, 400],
    ],
    { opens_at_wave: '3' },
  ),
  point(21, 300, 100, { place: 'range', spot_effect: 'high' }),
  point(22, 500, 100, { place: 'range' }),
]);
const wave = (enemy_types, more = {}) => ({ enemy_types, spawn_interval: 0.05, next_wave_interval: 2, ...more });
const waves = [
  wave({ blob: 10, bat: 10 }),
  wave({ blob: 5, bat: 5 }, { starts: [1] }),
  wave({ blob: 20 }),
  wave({ bat: 5 }, { starts: [2] }),
];
const play = heroPlayerOf({
  map,
  level: { map_path: 'assets/lane.tmj', waves, prep_time: 0, enemy_hp: [2, 3] },
  enemy_data: { bat: { ...ENEMIES.blob, tags: ['State.Flying'] } },
  player_data: { bow: { ...UNITS.bow, promotions: ['longbow'] }, longbow: { ...UNITS.bow, range: 400 } },
  status_data: { high: { range: 1.5 } },
  power_data: { conjure: { do: [{ summon: 'wall' }] } },
  rules: { max_level: 1, starting_credits: 100, party: Array(4).fill({ enemy_hp: 1, enemy_atk: 1, income: 1 }) },
});

test('flyers take a flight path if their wave has one, walkers never do, and a sealed road opens in its wave', () => {
  const { world } = play(8, [], { waves: true });
  const lanes = (index, type) => {
    const born = inPlay(world, type).filter(({ character }) => Math.floor(character.bornTick / 40) === index);
    return [...new Set(born.map(({ position }) => position.y))].sort();
  };
  expect(waves.map((_, index) => lanes(index, 'blob'))).toEqual([[200], [200], [200, 400], []]);
  expect(waves.map((_, index) => lanes(index, 'bat'))).toEqual([[0], [0], [], [200]]);
});

test('an enemy that is sent in practice keeps off a road until it opens', () => {
  const game = party(['Ada'], { pack: play.pack, mode: 'practice' }).start();
  game.ask('Ada', 'spawnEnemy', { class: 'blob', count: 20 });
  expect(new Set(inPlay(game.match.world, 'blob').map(({ position }) => position.y))).toEqual(new Set([200]));
});

test('heroes and summons keep to the roads', () => {
  const run = play(5, [hero('h', 'scout', 100), move(0, 300, 0), start(0, 'Conjure', { x: 700, y: 0 })]);
  expect(run.rows('arrive', 'x y')).toEqual([[300, 200]]);
  expect(inPlay(run.world, 'wall')[0].position).toEqual({ x: 700, y: 200 });
  expect(heroStart(play.pack.levels[0])).toMatchObject({ x: 1200, y: 200 });
});

test("a unit carries its spot's status, after a promotion too", () => {
  const game = party(['Ada'], { pack: play.pack }).start();
  const [high, low] = [21, 22].map((spot) => game.ask('Ada', 'startAction', place('bow', spot)).unit);
  const rangeOf = (id) => game.state().entities.get(String(id)).range;
  expect([high, low].map(rangeOf)).toEqual([280 * 1.5, 280]);
  game.ask('Ada', 'startAction', order('Promote', high, { class: 'longbow' }));
  expect(rangeOf(high)).toBe(400 * 1.5);
});

test.each([
  [1, 2],
  [2, 3],
  [3, 3],
])("with %i players, the level's enemy_hp of [2, 3] is ×%i", (size, factor) => {
  const game = party(['a', 'b', 'c'].slice(0, size), { pack: play.pack }).start();
  game.wait(1);
  expect(inPlay(game.match.world, 'blob')[0].attributes.HealthMax.value).toBe(200 * factor);
});
