import { expect, test } from 'vitest';
import { Director, HOLD_MS, LEAD_MS, MIN_HOLD_MS, QUIET_MS, type Interest } from './director.ts';

const CLOSE_UP = { width: 800, height: 500 };
const STEP_MS = 250;
const [WEST, EAST] = [200, 1800];
const at = (x: number, weight: number): Interest => ({ x, y: 300, weight });

/** Plays half a minute, and returns each change of the picture as its time and where it went. */
function cutsOf(interestsAt: (nowMs: number) => Interest[]) {
  const director = new Director();
  const cuts = [];
  for (let nowMs = 0; nowMs <= 30_000; nowMs += STEP_MS) {
    const shot = director.look(interestsAt(nowMs), CLOSE_UP, nowMs);
    const place = shot ? Math.round(shot.x) : 'map';
    if (place !== cuts.at(-1)?.[1]) cuts.push([nowMs, place]);
  }
  return cuts;
}

test('shows the whole map until something happens, and again when it has been over for a while', () => {
  expect(cutsOf((ms) => (ms >= 2000 && ms <= 10_000 ? [at(WEST, 2)] : []))).toEqual([
    [0, 'map'],
    [2000, WEST],
    [10_000 + QUIET_MS, 'map'],
  ]);
});

test('stays through a lull', () => {
  expect(cutsOf((ms) => (ms % 5000 < 3000 ? [at(WEST, 2)] : []))).toEqual([[0, WEST]]);
});

test('prefers three small fights together to one larger alone', () => {
  expect(cutsOf(() => [at(WEST, 5), at(EAST - 150, 2), at(EAST, 2), at(EAST + 150, 2)])).toEqual([[0, EAST]]);
});

test('does not flit between two fights that take turns to be twice the other', () => {
  const weights = (ms) => (ms % 2000 < 1000 ? [8, 4] : [4, 8]);
  expect(cutsOf((ms) => [at(WEST, weights(ms)[0]), at(EAST, weights(ms)[1])])).toEqual([[0, WEST]]);
});

test('never leaves for a fight that is only a little larger', () => {
  expect(cutsOf((ms) => [at(WEST, 10), at(EAST, ms > 0 ? 12 : 0)])).toEqual([[0, WEST]]);
});

test('holds a shot before it goes to a better one, which must have led for a while', () => {
  const rivalAfter = (startMs) => cutsOf((ms) => [at(WEST, 4), at(EAST, ms > startMs ? 8 : 0)]).at(-1);
  expect([rivalAfter(0), rivalAfter(10_000)]).toEqual([
    [HOLD_MS, EAST],
    [10_000 + LEAD_MS, EAST],
  ]);
});

test('cuts the hold short for something far weightier, or when its own fight ends', () => {
  expect(cutsOf((ms) => [at(WEST, 4), at(EAST, ms > 0 ? 18 : 0)]).at(-1)).toEqual([MIN_HOLD_MS, EAST]);
  expect(cutsOf((ms) => [at(WEST, ms < 3000 ? 4 : 0), at(EAST, 2)]).at(-1)).toEqual([3000, EAST]);
});

test('widens to hold two fights that are a little too far apart for a close-up', () => {
  const shotOf = (...interests) => new Director().look(interests, CLOSE_UP, 0);
  expect(shotOf(at(500, 4), at(1300, 4))).toMatchObject({ x: 900, size: 1.4 });
  expect(shotOf(at(500, 4), at(700, 4))).toMatchObject({ x: 600, size: 1 });
});

test('holds still while a fight shuffles, and keeps up with one that travels', () => {
  expect(cutsOf((ms) => [at(WEST + (ms % 1000) / 10, 4)])).toEqual([[0, WEST]]);
  // The picture moves once its subject is 96 px, an eighth of it, from the middle.
  expect(cutsOf((ms) => [at(WEST + ms / 100, 4)])).toEqual([
    [0, WEST],
    [9750, WEST + 98],
    [19_500, WEST + 195],
    [29_250, WEST + 293],
  ]);
});
