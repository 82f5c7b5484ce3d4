import { firstHeroOf, powersOf } from '@holdline/shared/rules/heroes';
import { describe, expect, test } from 'vitest';
import { DEFAULT_PACK_DIR } from '../../content/default-pack.ts';
import { loadPack } from '../../content/load-pack.ts';
import { strike } from '../combat/health.ts';
import { heroClassOf, worthOfSeat } from '../commands/read.ts';
import { placedUnitsOf, spotsLeft } from '../party.ts';
import { arena, enemy, play as playPlain, unit } from '../testing/arena.ts';
import { HEROES, heroMatch, heroPlayerOf, outcomeOf, runTicks, SCOUT } from '../testing/heroes.ts';
import { inPlay, on, paidMatch, pure, purse } from '../testing/language.ts';
import { heroOf } from './find.ts';

const play = heroPlayerOf({
  power_data: { pet: { do: [{ summon: 'statue', to: 'self' }] } },
  action_data: { faint: on('spawn', pure(1e6, 'self')), flee: on('hurt', { vanish: true }) },
  hero_data: {
    tamer: { ...SCOUT, hp: 400, powers: ['pet'] },
    fainter: { ...SCOUT, actions: ['faint'] },
    coward: { ...SCOUT, actions: ['flee'] },
  },
});
const match = (...heroes) => heroMatch(play.pack, heroes);
const wound = (world, seat, hp = 1e6) => strike(world, heroOf(world, seat), hp, 'pure', world.keep);
const act = (world, action, args = {}, seat = 0) => outcomeOf(world, seat, 'startAction', { action, ...args });

test('a pack without hero_data.json plays as it does with it, until a hero is made', () => {
  const steps = [unit('g', 'guard', 300), unit('b', 'bow', 500), enemy('a', 'blob'), enemy('c', 'caster')];
  expect(playPlain(15, steps, { pack: arena({ hero_data: HEROES }) }).lines).toEqual(playPlain(15, steps).lines);
});

test("the default pack's first hero has the four released powers, none of which needs it", () => {
  const { pack } = loadPack(DEFAULT_PACK_DIR);
  const powers = powersOf(pack, firstHeroOf(pack)).map(({ id, usesHero }) => [id, usesHero]);
  expect(powers).toEqual(['rally', 'shockwave', 'barrage', 'bolt'].map((id) => [id, false]));
});

test('a hero starts where the first route ends, and two may be the same', () => {
  const starts = (level) =>
    inPlay(heroMatch(play.pack, ['scout', 'scout'], { level }), 'scout').map((each) => each.position);
  expect([starts(1), starts(2)]).toEqual([Array(2).fill({ x: 1200, y: 200 }), Array(2).fill({ x: 600, y: 0 })]);
});

describe("it can't be given, upgraded for credits or retreated", () => {
  test.each(['up', 'down'])('when it is %s', (state) => {
    const world = match('scout', 'scout');
    const { id } = heroOf(world, 0);
    if (state === 'down') wound(world, 0);
    const outcomes = ['Upgrade', 'Retreat'].map((name) => act(world, `Action.${name}`, { unit: id }));
    expect([...outcomes, outcomeOf(world, 0, 'giveUnit', { unit: id, to: 1 })]).toEqual(Array(3).fill('invalid'));
    expect([heroOf(world, 0).id, purse(world, 0)]).toEqual([id, 100]);
  });

  test('nor promoted, cleared from a practice field or made to vanish', () => {
    const world = match('coward');
    expect(act(world, 'Action.Promote', { unit: heroOf(world, 0).id, class: 'guard' })).toBe('invalid');
    outcomeOf(world, 0, 'clearField');
    wound(world, 0, 1);
    expect(inPlay(world, 'coward')).toHaveLength(1);
  });

  test('nor ordered by another player', () => {
    const world = match('scout', 'scout');
    const args = { unit: heroOf(world, 0).id, x: 0, y: 0 };
    const outcomes = ['Action.Move', 'Hero.Sprint', 'Hero.Dash'].map((tag) => act(world, tag, args, 1));
    act(world, 'Hero.Sprint');
    outcomes.push(outcomeOf(world, 1, 'stopAction', { action: 'Hero.Sprint', ...args }));
    expect(outcomes).toEqual(Array(4).fill('not_owner'));
  });
});

test("neither a hero nor a summon has a spot, counts toward the share of spots, or is among a player's units", () => {
  const world = match('tamer', 'scout');
  expect(act(world, 'Action.Pet')).toBe('ok');
  expect([heroOf(world, 0), ...inPlay(world, 'statue')].map(({ defender, spot }) => [defender, spot])).toEqual(
    Array(2).fill([true, undefined]),
  );
  expect([spotsLeft(world, 0), placedUnitsOf(world, 0), worthOfSeat(world, 0)]).toEqual([
    spotsLeft(paidMatch(play.pack), 0),
    [],
    100,
  ]);
});

test('its player can still build while it is down', () => {
  const world = match('scout');
  wound(world, 0);
  expect(act(world, 'Action.Place', { class: 'guard', spot: 11 })).toBe('ok');
});

describe('changing heroes in a battle', () => {
  const change = (world, hero) => outcomeOf(world, 0, 'changeHero', { hero });

  test('gives the new one at the keep, as hurt as the old, with its powers', () => {
    const world = match('scout');
    act(world, 'Action.Move', { x: 0, y: 0 });
    runTicks(world, 20);
    wound(world, 0, 750);
    expect([act(world, 'Action.Pet'), change(world, 'tamer'), act(world, 'Action.Pet')]).toEqual([
      'invalid',
      'ok',
      'ok',
    ]);
    runTicks(world, 20);
    const { position, attributes } = heroOf(world, 0);
    expect([position.x, attributes.Health.value, inPlay(world, 'scout')]).toEqual([1200, 100, []]);
  });

  test('is no way out of being down', () => {
    const world = match('scout');
    wound(world, 0);
    expect([change(world, 'tamer'), heroClassOf(world, 0)]).toEqual(['blocked', 'scout']);
  });

  test('leaves one that falls as it enters with no HP', () => {
    const world = match('scout');
    change(world, 'fainter');
    const { removal, attributes } = heroOf(world, 0);
    expect([removal, attributes.Health.value]).toEqual(['down', 0]);
  });
});

test.each(['up', 'down'])('a hero that is %s leaves with its player, for good', (state) => {
  const world = match('knight', 'scout');
  if (state === 'down') wound(world, 0);
  outcomeOf(world, 0, 'removeCommander');
  runTicks(world, 220);
  expect(world.data.entities.filter(({ hero }) => hero).map(({ blueprint }) => blueprint)).toEqual(['scout']);
});
