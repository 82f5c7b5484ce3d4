import { expect, test } from 'vitest';
import { shieldOf } from '../../sim/actions/statuses/shield.ts';
import { strike } from '../../sim/combat/health.ts';
import { applyCommand } from '../../sim/commands/apply.ts';
import { removePawn } from '../../sim/combat/removal.ts';
import { heroOf } from '../../sim/heroes/find.ts';
import { commanderAt } from '../../sim/party.ts';
import { findPawn } from '../../sim/pawns.ts';
import { spawnEnemy } from '../../sim/prefabs/enemy.ts';
import { ENEMIES, UNITS } from '../../sim/testing/arena.ts';
import { heroMatch, heroPlayerOf, runTicks } from '../../sim/testing/heroes.ts';
import { foes, purse, pure } from '../../sim/testing/language.ts';

const own = { who: 'own_units' };
const { pack } = heroPlayerOf({
  player_data: { guard: { ...UNITS.guard, tags: ['Green'], promotions: ['wall'] } },
  enemy_data: { blob: { ...ENEMIES.blob, bounty: 10 } },
  rules: { max_level: 1, income: 2, party: Array(4).fill({ enemy_hp: 1, enemy_atk: 1, income: 1 }) },
  level: { waves: Array(2).fill({ enemy_types: { dummy: 1 }, next_wave_interval: 10 }) },
  boon_data: {
    might: { ...own, atk: 2 },
    drill: { ...own, has: 'Green', atk: 1.5 },
    veterans: { ...own, lacks: 'Green', atk: 4 },
    anthem: { who: 'allies', atk: 3 },
    rust: { who: 'foes', def: 0.5 },
    entrance: { ...own, trigger: 'spawn', do: [pure(50, foes())] },
    purse: { ...own, starting_credits: 7, income: 1.5, bounty: 2 },
    aegis: { who: 'allies', shield: 30 },
    wards: { twist: true, who: 'foes', shield: 30 },
    horde: { twist: true, who: 'foes', speed: 2, enemy_hp: 0.5, wave_interval: 0.5, income: 2 },
  },
});

function stage(boons, twist = '', heroes = ['knight', 'knight']) {
  const settings = { difficulty: 'normal', waves: 'timed', stage: { homeHp: 3, homeHpMax: 9, twist, boons } };
  const world = heroMatch(pack, heroes, settings);
  const act = (seat, args) => applyCommand(world, seat, 'startAction', args);
  const place = (seat) => findPawn(world, act(seat, { action: 'Action.Place', class: 'guard', spot: 11 + seat }).unit);
  return { world, act, place };
}
const atk = ({ attributes }) => attributes.AttackDamage.value;

test("own_units is its holder's units and hero, and allies is everybody's", () => {
  const { world, place } = stage([['might'], []]);
  expect([place(0), place(1), heroOf(world, 0), heroOf(world, 1)].map(atk)).toEqual([200, 100, 200, 100]);
  const shared = stage([[], ['anthem']]);
  expect([shared.place(0), shared.place(1), heroOf(shared.world, 0)].map(atk)).toEqual([300, 300, 300]);
});

test('a unit that is promoted or given away swaps its boons', () => {
  const { world, act, place } = stage([['drill', 'veterans'], ['might']]);
  const unit = place(0);
  expect(atk(unit)).toBe(150);
  act(0, { action: 'Action.Promote', unit: unit.id, class: 'wall' });
  expect(atk(unit)).toBe(400);
  applyCommand(world, 0, 'giveUnit', { to: 1, unit: unit.id, minWorth: 0 });
  expect(atk(unit)).toBe(200);
});

test("a seat's boons are in force only while it is in play", () => {
  const { world, place } = stage([[], ['anthem', 'rust']], '', ['knight']);
  const [unit, enemy] = [place(0), spawnEnemy(world, 'blob')];
  const seen = () => [atk(unit), enemy.attributes.Defense.value];
  expect(seen()).toEqual([100, 20]);
  applyCommand(world, -1, 'addCommander', { seat: 1 });
  expect(seen()).toEqual([300, 10]);
  applyCommand(world, 1, 'removeCommander', {});
  expect(seen()).toEqual([100, 20]);
});

test('a hero has its boons again when it gets up', () => {
  const { world } = stage([['might']], '', ['knight']);
  const hero = heroOf(world, 0);
  removePawn(world, hero, 'down');
  runTicks(world, 210);
  expect([hero.removal, atk(hero)]).toEqual([null, 200]);
});

test("a boon's steps are an action of each carrier", () => {
  const { world, place } = stage([['entrance'], []]);
  const enemy = spawnEnemy(world, 'blob');
  for (const seat of [0, 1]) place(seat);
  expect(enemy.attributes.Health.value).toBe(150);
});

test("credits, income and bounties are its holder's alone", () => {
  const { world } = stage([['purse'], [], ['purse']]);
  removePawn(world, spawnEnemy(world, 'blob'), 'death');
  expect([0, 1].map((seat) => purse(world, seat))).toEqual([110, 105]);
  expect([0, 1].map((seat) => commanderAt(world, seat).commander.income)).toEqual([3, 2]);
  applyCommand(world, -1, 'addCommander', { seat: 2 });
  expect(purse(world, 2)).toBe(pack.rules.startingCredits + 7);
});

test('a twist holds for everybody, and once', () => {
  const { world } = stage([[], []], 'horde');
  const { attributes } = spawnEnemy(world, 'blob');
  expect([attributes.HealthMax.value, attributes.MoveSpeed.value]).toEqual([100, 120]);
  expect([0, 1].map((seat) => commanderAt(world, seat).commander.income)).toEqual([4, 4]);
  runTicks(world, 101);
  expect(world.data.nextWaveTick).toBe(100 + 100);
});

test('a shield that a boon gave is not refilled as a player joins or leaves, or by a gift', () => {
  const { world, place } = stage([['aegis'], []], 'wards');
  const [unit, enemy] = [place(0), spawnEnemy(world, 'blob')];
  expect([unit, enemy].map(shieldOf)).toEqual([30, 30]);
  for (const pawn of [unit, enemy]) strike(world, pawn, 30, 'pure', world.keep);
  applyCommand(world, -1, 'addCommander', { seat: 2 });
  applyCommand(world, 2, 'removeCommander', {});
  applyCommand(world, 0, 'giveUnit', { to: 1, unit: unit.id, minWorth: 0 });
  expect([unit.seat, ...[unit, enemy].map(shieldOf)]).toEqual([1, 0, 0]);
});
