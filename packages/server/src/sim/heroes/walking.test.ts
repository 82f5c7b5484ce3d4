import { describe, expect, test } from 'vitest';
import { effect, enemy, unit } from '../testing/arena.ts';
import { dash, endSprint, hero, heroPlayerOf, move, SCOUT, smite, sprint } from '../testing/heroes.ts';
import { foes, on } from '../testing/language.ts';

const play = heroPlayerOf({
  status_data: { busy: { duration: 1, grants: ['State.Locked'] }, glue: { duration: 2, speed: 0 } },
  actions: { shove: on('spawn', { push: 100, to: foes() }) },
  hero_data: { leaper: { ...SCOUT, speed: 37 } },
});
const arrivals = (...steps) => play(20, [hero('h', 'scout', 100), ...steps]).rows('arrive', 't x');
const refusals = (...steps) => play(20, [hero('h', 'scout', 100), ...steps]).rows('refused', 't reason');

describe('walking, it neither blocks nor attacks', () => {
  test('it passes an enemy without a block or a blow', () => {
    const run = play(10, [hero('h', 'knight', 100), enemy('e', 'post', 600), move(0, 1100)]);
    expect([run.times('block'), run.times('damage'), run.times('arrive')]).toEqual([[], [], [10]]);
  });

  test('a ranged hero holds its fire until it arrives', () => {
    const run = play(5, [hero('h', 'archer', 100), enemy('e', 'post', 300), move(0, 500)]);
    expect(run.times('start', { action: 'Action.Attack' })).toEqual([4.05]);
  });

  test('an order cancels a swing that has not landed', () => {
    // It would swing at 2, and hit at 2.2.
    const hits = (at) => play(3, [hero('h', 'knight', 300), enemy('e', 'post', 290), move(at, 900)]).times('damage');
    expect([hits(2.15), hits(2.25)]).toEqual([[], [2.2]]);
  });

  test('a ranged enemy can still shoot it', () => {
    const run = play(4, [hero('h', 'scout', 200), enemy('e', 'caster', 0), move(0, 700), move(1, 0)]);
    expect(run.rows('damage', 'source target amount')).toEqual([['e', 'h', 70]]);
  });

  test('nothing pushes it off its way', () => {
    expect(arrivals(move(0, 500), enemy('e', 'shove', 0, { at: 2 }))).toEqual([[4, 500]]);
  });
});

describe('those that it held walk on', () => {
  const held = [hero('h', 'knight', 300), enemy('a', 'blob', 280), enemy('b', 'blob', 270)];

  test('all of them, in the tick of the order', () => {
    const run = play(2, [...held, move(1, 0)]);
    expect(run.rows('release', 't target').flat()).toEqual([1, 'a', 1, 'b']);
    // From tick 20 to tick 40, at 3 px each.
    expect([run.pawn('a').position.x, run.times('block')]).toEqual([280 + 63, [0, 0]]);
  });

  test('a blow that one had begun misses', () => {
    expect(play(3, [...held, move(2.1, 0)]).times('damage')).toEqual([]);
  });

  test('a unit beside it catches them', () => {
    const run = play(1, [...held, unit('w', 'wall', 310, { at: 0.5 }), move(1, 0)]);
    expect(run.rows('block', 't target', { source: 'w' })).toEqual([[1, 'a']]);
  });

  test('but not if it is sent to where it stands', () => {
    const run = play(2, [...held, move(1, 300, 250)]);
    expect([run.times('release'), run.times('arrive')]).toEqual([[], [1]]);
  });
});

describe('standing, it fights as a defender does', () => {
  test.each([
    ['knight', 'guard'],
    ['archer', 'bow'],
  ])('the %s does what the %s does, at the same times', (type, twin) => {
    const crowd = [0, 30, 60].map((x) => enemy(`e${x}`, 'blob', x));
    const log = (step) =>
      play(12, [step, ...crowd])
        .lines.filter(({ source, event }) => (source === 'h' && event !== 'heal') || event === 'death')
        .map(({ t, event, target, amount }) => [t, event, target, amount]);
    expect(log(hero('h', type, 300))).toEqual(log(unit('h', twin, 300)));
    expect(log(hero('h', type, 300)).map(([, event]) => event)).toContain('death');
  });

  test('it blocks up to its number again from the tick after it arrives', () => {
    const posts = [490, 500, 510].map((x) => enemy(`${x}`, 'post', x));
    const run = play(3, [hero('h', 'knight', 300), ...posts, move(0, 500)]);
    expect(run.times('block')).toEqual([2.05, 2.05]);
  });
});

describe('statuses during a walk', () => {
  // A status runs through the ticks at both its ends, as it does on an enemy: 21 steps for 1 s.
  test.each([
    ['stun', 5.05],
    ['busy', 5.05],
    ['mud', 4.55],
  ])('after %s it walks on, and arrives at %d s', (status, seconds) => {
    expect(arrivals(move(0, 500), effect(1, 'h', status))).toEqual([[seconds, 500]]);
  });

  test('a stunned hero takes no order', () => {
    const steps = [effect(1, 'h', 'stun'), move(1.5, 500), sprint(1.5), dash(1.5)];
    expect([refusals(...steps), arrivals(...steps)]).toEqual([Array(3).fill([1.5, 'blocked']), []]);
  });

  test('a hero that has no speed sets off when it has some', () => {
    expect(arrivals(effect(0, 'h', 'glue'), move(1, 500))).toEqual([[6, 500]]);
  });
});

describe('Hero.Sprint is a start and stop pair', () => {
  test('it goes faster between the two', () => {
    expect(arrivals(move(0, 1100), sprint(1), endSprint(2))).toEqual([[9, 1100]]);
  });

  test('it holds for a walk that is ordered meanwhile, and for the next', () => {
    expect(arrivals(sprint(0), move(0, 200), move(1, 300)).flat()).toEqual([0.5, 200, 1.5, 300]);
  });

  test('it multiplies a slowed speed', () => {
    expect(arrivals(effect(0, 'h', 'mud'), sprint(0), move(0, 200))).toEqual([[1, 200]]);
  });

  test('a second start is refused, and a stop with no start does nothing', () => {
    expect(refusals(sprint(0), sprint(1))).toEqual([[1, 'already_running']]);
    expect(arrivals(move(0, 500), endSprint(1))).toEqual([[4, 500]]);
  });

  const stops = (...steps) => play(30, [hero('h', 'scout', 100), ...steps]).times('stop', { action: 'Hero.Sprint' });

  test('it ends when the breath runs out, and then waits for all of it', () => {
    expect(arrivals(move(0, 1100), sprint(0))).toEqual([[8, 1100]]);
    expect(refusals(sprint(0), sprint(9.95), sprint(10))).toEqual([[9.95, 'on_cooldown']]);
    expect(stops(sprint(0), sprint(10))).toEqual([2, 12]);
  });

  test.each([
    [1, 2],
    [3, 4.5],
    [5, 7],
    [9, 11],
  ])('with half the breath spent by 1 s, a sprint from %d s lasts until %d s', (at, until) => {
    expect(stops(sprint(0), endSprint(1), sprint(at))).toEqual([1, until]);
  });

  test('running out always means a wait, whatever breath it began with', () => {
    for (const at of [1.05, 1.1, 1.15, 1.2, 1.25])
      expect(refusals(sprint(0), endSprint(1), sprint(at), sprint(4)), `${at}`).toEqual([[4, 'on_cooldown']]);
  });

  test('a stun or a fall ends it', () => {
    expect([stops(sprint(0), effect(1, 'h', 'stun')), stops(sprint(0), smite(1, 100))]).toEqual([[1], [1]]);
  });
});

describe('Hero.Dash is a short leap with a cooldown', () => {
  test('standing, it leaps toward its aim, and no further than that', () => {
    expect([arrivals(dash(1, 900)), arrivals(dash(1, 200)), arrivals(dash(1, -500))]).toEqual([
      [[1.5, 300]],
      [[1.25, 200]],
      [[1.25, 0]],
    ]);
  });

  test('standing with no aim, it leaps the way that it faces', () => {
    expect(arrivals(dash(0))).toEqual([[0.5, 300]]);
    expect(arrivals(move(0, 600), move(6, 500), dash(8)).at(-1)).toEqual([8.5, 300]);
  });

  test('with no road on the side that it faces, it goes down the road, or back', () => {
    const run = play(1, [hero('h', 'scout', 300, { y: 250 }), dash(0)], { level: 2 });
    expect(run.rows('arrive', 'x y')).toEqual([[300, 400]]);
    expect(play(1, [hero('h', 'scout', 1200), dash(0)]).rows('arrive', 'x')).toEqual([[1000]]);
  });

  test('it follows the road round a corner', () => {
    const run = play(1, [hero('h', 'scout', 200, { y: 0 }), dash(0, 300, 400)], { level: 2 });
    expect(run.rows('arrive', 't x y')).toEqual([[0.5, 300, 100]]);
  });

  test('walking with no aim, it leaps along its way and walks on, or stops at its goal', () => {
    expect([arrivals(move(0, 900), dash(1)), arrivals(move(0, 300), dash(1))]).toEqual([[[6.5, 900]], [[1.25, 300]]]);
  });

  test('walking with an aim, it gives up its walk', () => {
    expect(arrivals(move(0, 900), dash(3, 0))).toEqual([[3.5, 200]]);
  });

  test('a move in the middle of it takes the rest of the leap', () => {
    expect(arrivals(dash(0, 900), move(0.25, 500))).toEqual([[2.5, 500]]);
  });

  test('a leap that ends early gives no speed to the next walk', () => {
    expect(arrivals(dash(0, 120), move(0.1, 220)).flat()).toEqual([0.05, 120, 1.1, 220]);
  });

  test('it is as long for a slow, slowed or sprinting hero', () => {
    const leap = (type, ...steps) => play(1, [hero('h', type, 100), ...steps, dash(0)]).rows('arrive', 't x');
    const leaps = [leap('leaper'), leap('scout', effect(0, 'h', 'mud')), leap('scout', sprint(0))];
    expect(leaps).toEqual(Array(3).fill([[0.5, 300]]));
  });

  test('a sprint goes on after it', () => {
    expect(arrivals(move(0, 600), sprint(0), dash(0.5))).toEqual([[2, 600]]);
  });

  test('a stun ends it, and the hero walks the rest', () => {
    expect(arrivals(dash(0), effect(0.25, 'h', 'stun'))).toEqual([[2.25, 300]]);
  });

  test('it lets go of those that it held', () => {
    const run = play(1, [hero('h', 'knight', 300), enemy('e', 'post', 290), dash(1)]);
    expect(run.times('release')).toEqual([1]);
  });

  test('its cooldown counts from its start, and a busy hero has none to spend', () => {
    expect(refusals(dash(1), dash(1.2), dash(5.95), dash(6)).flat()).toEqual([1.2, 'on_cooldown', 5.95, 'on_cooldown']);
    expect(refusals(effect(0, 'h', 'busy'), dash(0.5), dash(1.05))).toEqual([[0.5, 'blocked']]);
  });
});
