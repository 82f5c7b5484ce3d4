import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Ticker } from './ticker.ts';

/** Time that passes while no timer can fire. */
let stalledMs = 0;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'setImmediate', 'Date'], now: 0 });
  stalledMs = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => Date.now() + stalledMs);
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function addRoom(ticker, costMs = () => 0) {
  const room = {
    ticks: 0,
    patchTimes: [],
    tick: () => ((stalledMs += costMs()), room.ticks++),
    patch: () => room.patchTimes.push(performance.now()),
  };
  return Object.assign(room, { place: ticker.add(room) });
}

const newTicker = () => new Ticker(100, () => {});

test('every room gets 20 ticks and 10 patches a second', () => {
  const ticker = newTicker();
  const rooms = Array.from({ length: 23 }, () => addRoom(ticker));
  vi.advanceTimersByTime(60_000);
  for (const room of rooms) expect([room.ticks, room.patchTimes.length]).toEqual([1200, 600]);
});

test('patches are spread evenly over the interval', () => {
  const ticker = newTicker();
  const rooms = Array.from({ length: 50 }, () => addRoom(ticker));
  vi.advanceTimersByTime(100);
  const times = rooms.map((room) => room.patchTimes[0]);
  for (let ms = 10; ms <= 100; ms += 10) expect(times.filter((time) => time === ms)).toHaveLength(5);
});

test('a 500 ms stall is made up, and is not taken for overload', () => {
  const ticker = newTicker();
  const room = addRoom(ticker);
  vi.advanceTimersByTime(1000);
  stalledMs += 500;
  for (let ms = 0; ms < 500; ms += 10) {
    vi.advanceTimersByTime(10);
    expect(ticker.isOverloaded).toBe(false);
  }
  expect(room.ticks).toBe(2000 / 50);
});

test('of a long stall, only one second is made up', () => {
  const room = addRoom(newTicker());
  stalledMs += 60_000;
  vi.advanceTimersByTime(1000);
  expect(room.ticks).toBe(2000 / 50);
});

test('it is overloaded while ticks cost more than they last, and recovers', () => {
  const ticker = newTicker();
  let costMs = 80;
  const room = addRoom(ticker, () => costMs);
  while (room.ticks < 60) vi.advanceTimersToNextTimer();
  expect(ticker.isOverloaded).toBe(true);
  costMs = 0;
  vi.advanceTimersByTime(500);
  expect(ticker.isOverloaded).toBe(false);
});

test('ticks plus the fraction keep pace with the clock in every lane', () => {
  const ticker = newTicker();
  const rooms = Array.from({ length: 10 }, () => addRoom(ticker));
  const times = () => rooms.map((room) => room.ticks + room.place.fraction());
  vi.advanceTimersByTime(100);
  for (let step = 0; step < 40; step++) {
    const before = times();
    vi.advanceTimersByTime(7);
    times().forEach((time, lane) => expect(time - before[lane]).toBeCloseTo(7 / 50));
  }
});

test('it sleeps when the last room leaves, and owes the next one nothing', () => {
  const ticker = newTicker();
  addRoom(ticker).place.leave();
  vi.advanceTimersByTime(5000);
  expect(vi.getTimerCount()).toBe(0);
  const room = addRoom(ticker);
  vi.advanceTimersByTime(1000);
  expect(room.ticks).toBe(20);
});
