import { describe, expect, test } from 'vitest';
import { hero, heroPlayerOf, move, roads } from '../testing/heroes.ts';

const play = heroPlayerOf();
const playOn = (...lines) => heroPlayerOf({ map: roads(...lines) });
const across = (y, from = 0, to = 1000) => [from, to].map((x) => [x, y]);
const down = (x, from = 0, to = 500) => [from, to].map((y) => [x, y]);

/** When and where it arrives. */
const trip = (player, [x, y], orders, more = {}) =>
  player(25, [hero('h', 'scout', x, { y }), ...orders], more).rows('arrive', 't x y');
const everyTick = (seconds, x, y) => Array.from({ length: seconds * 20 }, (_, tick) => move(tick / 20, x, y));

describe('Action.Move sends it to the nearest point of road', () => {
  test.each([
    ['on the road', [600, 200], [3, 600, 200]],
    ['beside the road', [600, 450], [3, 600, 200]],
    ['past the end', [5000, 0], [9, 1200, 200]],
    ['before the start', [-70, 260], [3, 0, 200]],
  ])('from a point %s', (_where, to, arrival) => {
    expect(trip(play, [300, 200], [move(0, ...to)])).toEqual([arrival]);
  });

  test('a hero that is put off the road walks onto it first', () => {
    expect(trip(play, [300, 100], [move(0, 600)])).toEqual([[4, 600, 200]]);
  });
});

describe('by the shortest way along the roads in either direction', () => {
  test.each([
    ['against the enemies', [600, 0], [100, 0], 5],
    ['with them, through a fork and round a corner', [100, 0], [200, 400], 7],
    ['from one arm of a fork to the other', [300, 300], [500, 0], 5],
    ['through the keep to another start', [100, 400], [900, 0], 12],
  ])('%s', (_how, from, to, seconds) => {
    expect(trip(play, from, [move(0, ...to)], { level: 2 })).toEqual([[seconds, ...to]]);
  });

  test('round the nearer side of a ring', () => {
    // prettier-ignore
    const ring = playOn([[0, 0], [400, 0], [400, 300]], [[0, 0], [0, 300], [400, 300]]);
    expect([100, 300].flatMap((x) => trip(ring, [x, 0], [move(0, x, 300)]))).toEqual([
      [5, 100, 300],
      [5, 300, 300],
    ]);
  });

  test('round a curve of short links, without cutting it', () => {
    const curve = playOn(
      Array.from({ length: 61 }, (_, n) => [Math.cos, Math.sin].map((f) => 200 + 100 * f((n * Math.PI) / 60))),
    );
    // Half a circle is 314 px, which is 62.8 ticks.
    expect(trip(curve, [300, 200], [move(0, 100, 200)])).toEqual([[3.15, 100, 200]]);
  });

  test('round a hairpin whose sides are further apart than the block radius', () => {
    const hairpin = playOn([...across(100, 0, 500), ...across(150, 500, 0)]);
    expect(trip(hairpin, [100, 100], [move(0, 100, 150)])).toEqual([[8.5, 100, 150]]);
  });
});

describe('roads that cross or come within the block radius of each other are joined', () => {
  test('where they cross', () => {
    expect(trip(playOn(across(200), down(500)), [200, 200], [move(0, 500, 400)])).toEqual([[5, 500, 400]]);
  });

  test.each([0, 30, 40])('where one ends %d px from the other, in both directions', (gap) => {
    const tee = playOn(across(100), down(500, 100 + gap));
    expect(trip(tee, [100, 100], [move(0, 500, 400)])).toEqual([[7, 500, 400]]);
    expect(trip(tee, [500, 400], [move(0, 100, 100)])).toEqual([[7, 100, 100]]);
  });

  test('all along parallel roads', () => {
    expect(trip(playOn(across(100), across(140)), [400, 100], [move(0, 600, 140)])).toEqual([[2.4, 600, 140]]);
  });

  test('between the sides of a narrow hairpin', () => {
    const hairpin = playOn([...across(100, 0, 500), ...across(130, 500, 0)]);
    expect(trip(hairpin, [100, 100], [move(0, 100, 130)])).toEqual([[0.3, 100, 130]]);
  });

  test('by way of a third road', () => {
    const ladder = playOn(across(100), across(400), down(800, 120, 380));
    expect(trip(ladder, [500, 100], [move(0, 500, 400)])).toEqual([[9, 500, 400]]);
  });

  test("by the pack's own block radius", () => {
    const wide = heroPlayerOf({ map: roads(across(100), down(500, 200)), rules: { block_radius: 100 } });
    expect(trip(wide, [100, 100], [move(0, 500, 400)])).toEqual([[7, 500, 400]]);
  });
});

describe('if none join, it walks straight across', () => {
  test('when they miss the block radius by a pixel', () => {
    expect(trip(playOn(across(100), down(500, 141)), [100, 100], [move(0, 500, 400)])).toEqual([[5, 500, 400]]);
  });

  test('to the nearest point of the other road', () => {
    expect(trip(playOn(across(100), across(400)), [100, 100], [move(0, 500, 450)])).toEqual([[5, 500, 400]]);
  });
});

describe('a new order replaces the old one from where it is', () => {
  test('onward or back, with one arrival', () => {
    expect(trip(play, [300, 200], [move(0, 600), move(1, 900)])).toEqual([[6, 900, 200]]);
    expect(trip(play, [300, 200], [move(0, 900), move(2, 100)])).toEqual([[6, 100, 200]]);
  });

  test('of two orders in one tick, the later counts', () => {
    expect(trip(play, [300, 200], [move(0, 900), move(0, 200)])).toEqual([[1, 200, 200]]);
  });

  test('an order to where it has got to stops it there', () => {
    expect(trip(play, [300, 200], [move(0, 900), move(2, 500)])).toEqual([[2, 500, 200]]);
  });

  test('in the middle of a step between joined roads, onward or back', () => {
    const tee = playOn(across(100), down(500, 140));
    const turn = (x, y) => trip(tee, [400, 100], [move(0, 500, 400), move(1.1, x, y)]);
    expect([turn(500, 300), turn(300, 100)]).toEqual([[[3, 500, 300]], [[3.2, 300, 100]]]);
  });

  test('in the middle of a walk straight across, onward or back', () => {
    const apart = playOn(across(100), across(400));
    const turn = (x, y) => trip(apart, [100, 100], [move(0, 100, 400), move(1, x, y)]);
    // Onward is 250 px, from (100, 200). Back is 100 px to the road, and 200 along it.
    expect([turn(250, 400), turn(300, 100)]).toEqual([[[3.5, 250, 400]], [[4, 300, 100]]]);
  });

  test('an order in every tick costs no ground, round corners and between roads', () => {
    expect(trip(play, [100, 0], everyTick(7, 200, 400), { level: 2 })).toEqual([[7, 200, 400]]);
    const tee = playOn(across(100), down(500, 140));
    expect(trip(tee, [100, 100], everyTick(7, 500, 400))).toEqual([[7, 500, 400]]);
  });

  test('nor on a slanting road, beyond a tick', () => {
    // 500 px, at an angle that no tenth of a pixel lies on.
    const end = [500 * Math.cos(0.5), 500 * Math.sin(0.5)];
    const [[seconds]] = trip(playOn([[0, 0], end]), [0, 0], everyTick(4.5, ...end));
    expect(Math.abs(seconds - 5)).toBeLessThan(0.051);
  });
});

describe('travel time is length ÷ speed', () => {
  test('to the tick, for every whole number of steps', () => {
    for (let ticks = 1; ticks <= 60; ticks++) {
      const run = play(4.1, [hero('h', 'scout', 0), move(1, 5 * ticks)]);
      expect(run.times('arrive'), `${ticks} ticks`).toEqual([(20 + ticks) / 20]);
    }
  });

  test('a part of a step takes a whole tick, and does not overshoot', () => {
    expect(trip(play, [300, 200], [move(0, 401)])).toEqual([[1.05, 401, 200]]);
  });

  test("at each hero's own speed", () => {
    const { scout } = play.pack.heroes;
    const pack = { ...play.pack, heroes: { scout: { ...scout, speed: 250 } } };
    expect(trip(play, [100, 200], [move(0, 600)], { pack })).toEqual([[2, 600, 200]]);
  });

  test('it is on the way meanwhile', () => {
    const { position } = play(4, [hero('h', 'scout', 100, { y: 0 }), move(0, 200, 400)], { level: 2 }).pawn('h');
    expect(position).toEqual({ x: 300, y: 200 });
  });
});
