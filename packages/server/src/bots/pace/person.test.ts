import { TICKS_PER_SECOND, TICKS_PER_TURN } from '@holdline/shared/rules/time';
import { expect, test } from 'vitest';
import { PACES } from './paces.ts';
import { Person } from './person.ts';

const level = { bounds: { x: 0, y: 0, width: 1000, height: 1000 } };
const MINUTE = 60 * TICKS_PER_SECOND;
const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const isAboutOne = (ratio) => Math.abs(ratio - 1) < 0.1;

/** The orders of ten minutes, from somebody who always wants a power at one point. */
function ordersOf(pace, seed = 1, seat = 0, at = { x: 500, y: 500 }) {
  const person = new Person(pace, seed, seat);
  const orders = [];
  for (let tick = 0; tick < 10 * MINUTE; tick += TICKS_PER_TURN)
    if (person.act(tick, (_, payload) => orders.push({ ...payload, tick })))
      person.decide(tick, [['startAction', { action: 'Power', ...at, seenTick: tick }]], level);
  return orders;
}

test.each(Object.entries(PACES))('a %s player has the reaction time, rate and aim of that pace', (_, pace) => {
  const matches = SEEDS.map((seed) => ordersOf({ ...pace, lapsesPerMinute: 0 }, seed));
  const orders = matches.flat();
  const delays = new Set(orders.map(({ tick, seenTick }) => (tick - seenTick) / TICKS_PER_SECOND));
  expect([...delays]).toEqual([pace.reactionSeconds]);
  expect(mean(matches.map(({ length }) => length / 10)) / pace.ordersPerMinute).toSatisfy(isAboutOne);
  expect(mean(orders.map(({ x, y }) => Math.hypot(x - 500, y - 500))) / pace.aimErrorPx).toSatisfy(isAboutOne);
});

test('lapses cost their share of the orders', () => {
  const count = (lapsesPerMinute) =>
    mean(SEEDS.map((seed) => ordersOf({ ...PACES.casual, lapsesPerMinute, lapseSeconds: 30 }, seed).length));
  // Two lapses of 30 s for each minute of attention.
  expect(count(2) / count(0)).toBeCloseTo(0.5, 1);
});

test('a seed and a seat give the same orders, and another of either gives others', () => {
  expect(ordersOf(PACES.casual, 7, 1)).toEqual(ordersOf(PACES.casual, 7, 1));
  expect(ordersOf(PACES.casual, 8, 1)).not.toEqual(ordersOf(PACES.casual, 7, 1));
  expect(ordersOf(PACES.casual, 7, 2)).not.toEqual(ordersOf(PACES.casual, 7, 1));
});

test('a miss stays on the map', () => {
  const orders = ordersOf(PACES.casual, 1, 0, { x: 0, y: 1000 });
  expect(Math.min(...orders.map(({ x }) => x))).toBe(0);
  expect(Math.max(...orders.map(({ y }) => y))).toBe(1000);
});

test('tastes last, differ between people, and are within the misjudgement', () => {
  const tastes = SEEDS.map((seed) => new Person(PACES.casual, seed, 0).taste('archer'));
  expect(new Person(PACES.casual, 3, 0).taste('archer')).toBe(tastes[3]);
  expect(Math.min(...tastes)).toBeCloseTo(1 - PACES.casual.misjudgement, 1);
  expect(Math.max(...tastes)).toBeCloseTo(1 + PACES.casual.misjudgement, 1);
});
