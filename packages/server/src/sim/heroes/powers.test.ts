import { describe, expect, test } from 'vitest';
import { resourcesOf, scoreOf } from '../commands/read.ts';
import { effect, enemy, ENEMIES, start, unit } from '../testing/arena.ts';
import {
  dash,
  hero,
  heroMatch,
  heroPlayerOf,
  move,
  order,
  outcomeOf,
  SCOUT,
  smite,
  sprint,
} from '../testing/heroes.ts';
import { foes, inPlay, on, playerOf, pure, row, STATUE } from '../testing/language.ts';
import { heroOf } from './find.ts';

const near = foes({ radius: 100 });
const play = heroPlayerOf({
  power_data: {
    spin: { do: [pure(80, near)] },
    slam: { delay: 1, do: [pure({ atk: 2 }, near)] },
    wind_up: { behaviour: 'charge', charge_time: 2, charge_factor: 3, do: [pure(100, near)] },
    meteor: { do: [pure(80, foes({ around: 'pointer', radius: 100 }))] },
    build: { do: [{ summon: 'statue', to: 'self' }] },
    throw: { do: [{ shoot: 'bolt', damage: { atk: 1 } }] },
    rain: { do: [pure(80, near)] },
    mend: { do: [{ heal: 30, to: 'self' }] },
  },
  combo_data: { duet: { steps: [{ power: 'meteor' }, { power: 'spin', limit: 2 }], multiplier: 3 } },
  hero_data: {
    fencer: { ...SCOUT, powers: ['spin', 'slam', 'wind_up', 'meteor'] },
    mason: { ...SCOUT, powers: ['build', 'throw', 'meteor'] },
  },
});
const pointer = (x, more?) => ({ x, y: 200, ...more });
const fencer = [hero('h', 'fencer', 300), ...row(400, 700)];
const hits = (steps) =>
  play(12, steps)
    .rows('damage', 't target amount')
    .filter(([, target]) => target !== 'h');
const refusals = (steps) => play(12, steps).rows('refused', 'action reason').flat();

describe("a hero's powers", () => {
  test('happen around the hero by default, wherever the pointer is', () => {
    expect(hits([...fencer, start(0, 'Spin', pointer(700))])).toEqual([[0, '400', 80]]);
  });

  test('are aimed anywhere if they name the pointer', () => {
    expect(hits([...fencer, start(0, 'Meteor', pointer(700))])).toEqual([[0, '700', 80]]);
  });

  test('use its atk, and where it has walked to when they take effect', () => {
    const run = play(4, [...fencer, move(0, 1000), start(2.5, 'Slam')]);
    expect([run.rows('damage', 't target amount'), run.times('refused')]).toEqual([[[3.5, '700', 200]], []]);
  });

  test('summon and shoot from where it is', () => {
    const mason = [hero('h', 'mason', 500), ...row(400, 700)];
    const [statue] = inPlay(play(1, [...mason, move(0, 1000), start(1, 'Build', pointer(0))]).world, 'statue');
    expect([statue.position.x, statue.seat, statue.walker]).toEqual([595, 0, undefined]);
    expect(hits([...mason, start(0, 'Throw', pointer(600))]).map(([, ...rest]) => rest)).toEqual([['700', 100]]);
  });

  test('score for its player, and earn no Rage', () => {
    const { world } = play(0, [...fencer, start(0, 'Spin')]);
    const idle = play(0, fencer).world;
    expect([scoreOf(world, 0).damage, resourcesOf(world, 0).rage]).toEqual([80, resourcesOf(idle, 0).rage]);
  });

  test("are not another hero's, unless that one lists them too", () => {
    const steps = [
      ...fencer,
      hero('m', 'mason', 700),
      ...['Spin', 'Meteor'].map((id) => start(0, id, pointer(0, { seat: 1 }))),
    ];
    expect(refusals([...steps, start(0, 'Build')])).toEqual(['Action.Spin', 'invalid', 'Action.Build', 'invalid']);
  });

  test("are cast by each player's own hero when two have the same", () => {
    expect(hits([...fencer, hero('m', 'fencer', 650), start(0, 'Spin', { seat: 1 })])).toEqual([[0, '700', 80]]);
  });

  test('a hero can fire a shot power as a unit does', () => {
    const run = play(2, [...fencer, start(0, 'Bolt', pointer(900, { name: 'h' }))]);
    expect(run.rows('damage', 'source target')[0]).toEqual(['h', '400']);
  });

  test('make a team combo with a teammate, which scores for both', () => {
    const party = [...fencer, hero('m', 'mason', 0), hero('n', 'mason', 0)];
    const duet = (seat) => [...party, start(0, 'Meteor', pointer(0, { seat })), start(1, 'Spin')];
    const scores = (seat) => [0, 1, 2].map((each) => scoreOf(play(1, duet(seat)).world, each).combos);
    expect([hits(duet(2)).at(-1), scores(2)]).toEqual([
      [1, '400', 240],
      [1, 0, 1],
    ]);
    expect([hits(duet(0)).at(-1), scores(0)]).toEqual([
      [1, '400', 80],
      [0, 0, 0],
    ]);
  });
});

describe("a power that no hero lists is everybody's", () => {
  test('and keeps the pointer', () => {
    const casts = [0, 1, 2].map((seat) => start(seat, 'Rain', pointer(700, { seat })));
    expect(hits([...fencer, hero('m', 'mason', 0), ...casts])).toEqual([0, 1, 2].map((t) => [t, '700', 80]));
  });

  test("unless it names self, which is then the caster's hero", () => {
    const party = [hero('h', 'fencer', 0, { hp: 1 }), hero('m', 'scout', 0, { hp: 1 })];
    expect(play(0, [...party, start(0, 'Mend', { seat: 1 })]).rows('heal', 'target amount')).toEqual([['m', 30]]);
  });

  test('a seat with no hero has all powers, but no body for those that need one', () => {
    const steps = [...row(700), start(0, 'Meteor', pointer(700)), start(0, 'Spin')];
    expect([hits(steps), refusals(steps)]).toEqual([[[0, '700', 80]], ['Action.Spin', 'blocked']]);
  });
});

describe('while it is down, powers that use self are blocked', () => {
  const down = (type) => [hero('h', type, 300), ...row(400, 700, 1150), smite(0, 300)];

  test.each([
    ['fencer', 'Spin'],
    ['fencer', 'Slam'],
    ['fencer', 'WindUp'],
    ['mason', 'Build'],
    ['mason', 'Throw'],
    ['scout', 'Mend'],
    ['scout', 'Bolt'],
  ])("a %s's %s, until it is back", (type, power) => {
    const casts = [1, 10.05].map((at) => start(at, power, pointer(700, { name: 'h' })));
    expect(play(11, [...down(type), ...casts]).rows('refused', 't reason')).toEqual([[1, 'blocked']]);
  });

  test('and the others are not', () => {
    const casts = ['Meteor', 'Rain'].map((power) => start(1, power, pointer(700)));
    expect(hits([...down('fencer'), ...casts])).toEqual(Array(2).fill([1, '700', 80]));
  });

  test('as they are while it is stunned', () => {
    const steps = [...fencer, effect(0, 'h', 'stun'), start(0.5, 'Spin'), start(0.5, 'Meteor', pointer(0))];
    expect(refusals(steps)).toEqual(['Action.Spin', 'blocked']);
  });

  test('one that was under way when it fell does nothing', () => {
    const release = { do: 'stopAction', at: 1, action: 'Action.WindUp' };
    const steps = [...fencer, start(0, 'Slam'), start(0, 'WindUp'), release];
    expect([hits(steps).flat(), hits([...steps, smite(0.5, 300)])]).toEqual([[1, '400', 200, 1, '400', 200], []]);
  });
});

describe('a pack that already uses a tag keeps it', () => {
  test('Action.Sprint and Action.Dash belong to enemies', () => {
    const rush = on('spawn', { effect: 'mud' });
    const own = heroPlayerOf({
      action_data: { sprint: rush, dash: rush },
      enemy_data: { runner: { ...ENEMIES.blob, actions: ['sprint', 'dash'] } },
    });
    const steps = [enemy('e', 'runner'), start(0, 'Sprint', { name: 'h' }), start(0, 'Dash', { name: 'h' })];
    const run = own(1, [hero('h', 'scout', 300), ...steps, dash(0)]);
    expect(run.rows('start', 'action', { source: 'e' }).flat()).toEqual(
      expect.arrayContaining(['Action.Sprint', 'Action.Dash']),
    );
    expect([run.rows('refused', 'reason').flat(), run.rows('arrive', 'x')]).toEqual([['invalid', 'invalid'], [[500]]]);
  });

  test('powers called sprint and dash work beside the orders', () => {
    const own = heroPlayerOf({ power_data: { sprint: { do: [pure(1, foes())] }, dash: { do: [pure(2, foes())] } } });
    const run = own(1, [hero('h', 'scout', 300), ...row(0), start(0, 'Sprint'), start(0, 'Dash'), sprint(0), dash(0)]);
    expect([run.rows('damage', 'amount').flat(), run.rows('arrive', 'x')]).toEqual([[1, 2], [[500]]]);
  });

  test.each([
    ['with', heroPlayerOf, [hero('h', 'scout', 300)]],
    ['without', playerOf, [unit('h', 'statue', 300)]],
  ])('a power called move stays a power, %s heroes', (_with, make, body) => {
    const own = make({ power_data: { move: { do: [pure(80, near)] } } });
    const run = own(9, [...body, ...row(700), move(0, 700)]);
    expect([run.rows('damage', 'amount'), run.pawn('h').position.x]).toEqual([[[80]], 300]);
  });

  const lender = heroPlayerOf({
    action_data: { move: on('hurt', pure(80, foes())) },
    status_data: { restless: { duration: 1, actions: ['move'] } },
    enemy_data: { mover: { ...ENEMIES.post, actions: ['move'] } },
    player_data: { mover: { ...STATUE, actions: ['move'] } },
  });

  test("an enemy's action called move fires, and heroes walk", () => {
    const run = lender(1, [hero('h', 'scout', 300), enemy('e', 'mover', 0), unit('j', 'jab', 0), move(0, 400)]);
    expect([run.rows('damage', 'amount', { target: 'h' }), run.times('arrive')]).toEqual([[[80]], [1]]);
  });

  test("a status that lends an action called move doesn't take a hero's order away", () => {
    const run = lender(4, [hero('h', 'scout', 300), effect(0, 'h', 'restless'), move(0.5, 400), move(2, 500)]);
    expect(run.times('arrive')).toEqual([1.5, 3]);
  });

  test("a player can't fire a unit's action called move by giving it the order", () => {
    const world = heroMatch(lender.pack, ['scout']);
    outcomeOf(world, 0, 'startAction', { action: 'Action.Place', class: 'mover', spot: 11 });
    const send = ({ id }) => outcomeOf(world, 0, 'startAction', { action: 'Action.Move', unit: id, x: 0, y: 0 });
    expect([inPlay(world, 'mover')[0], heroOf(world, 0)].map(send)).toEqual(['invalid', 'ok']);
  });

  test('Hero.Sprint and Hero.Dash as granted tags mean only what the pack says', () => {
    const own = heroPlayerOf({
      status_data: { badge: { grants: ['Hero.Sprint', 'Hero.Dash'] }, shy: { blocked_by: ['Hero.Sprint'] } },
    });
    const walk = [hero('h', 'scout', 300), move(0, 400), sprint(2)];
    const run = (...steps) => own(3, [...walk, ...steps, effect(2.5, 'h', 'shy')]);
    const badged = run(effect(0, 'h', 'badge'));
    expect([badged.times('arrive'), badged.rows('refused', 'action')]).toEqual([[1], [['Effect.shy']]]);
    expect(run().times('refused')).toEqual([]);
  });

  test('in a pack without heroes, the orders are as unknown as any other tag', () => {
    const steps = ['Action.Move', 'Hero.Sprint', 'Hero.Dash', 'Action.Fly'].map((tag) => order(0, tag, pointer(0)));
    const run = playerOf()(0, [unit('h', 'statue', 300), ...steps]);
    expect(run.rows('refused', 'reason').flat()).toEqual(Array(4).fill('invalid'));
  });
});
