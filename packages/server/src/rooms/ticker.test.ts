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
    isInBattle: true,
    tick: () => room.ticks++,
    patch: () => (room.patchTimes.push(performance.now()), (stalledMs += costMs()), room.isInBattle),
  };
  return Object.assign(room, { place: ticker.add(room) });
}

const newTicker = () => new Ticker({ maxTickLatenessMs: 100, fullRateMatches: 50 }, () => {});

/** Each room's ticks and patches in the next minute, once the ticker has counted its battles. */
function minuteOf(rooms) {
  vi.advanceTimersByTime(1000);
  for (const room of rooms) Object.assign(room, { ticks: 0, patchTimes: [] });
  vi.advanceTimersByTime(60_000);
  return [...new Set(rooms.map((room) => `${room.ticks} ticks, ${room.patchTimes.length} patches`))];
}

test.each([
  [1, 600],
  [50, 600],
  [51, 400],
  [75, 400],
  [76, 300],
  [500, 300],
])('each of %i battles gets 20 ticks a second, and %i patches a minute', (count, patches) => {
  const ticker = newTicker();
  expect(minuteOf(Array.from({ length: count }, () => addRoom(ticker)))).toEqual([`1200 ticks, ${patches} patches`]);
});

test('lobbies, and battles that have left, take no patches from the rest', () => {
  const ticker = newTicker();
  const rooms = Array.from({ length: 200 }, () => addRoom(ticker));
  vi.advanceTimersByTime(1000);
  for (const room of rooms.splice(100)) room.place.leave();
  for (const room of rooms.slice(50)) room.isInBattle = false;
  expect(minuteOf(rooms)).toEqual(['1200 ticks, 600 patches']);
});

test("a room's own patch puts off the next, by no more than the interval", () => {
  const room = addRoom(newTicker());
  vi.advanceTimersByTime(160);
  room.place.patched();
  vi.advanceTimersByTime(200);
  expect(room.patchTimes).toEqual([100, 250, 350]);
});

test('patches are spread evenly over the interval', () => {
  const ticker = newTicker();
  const rooms = Array.from({ length: 40 }, () => addRoom(ticker));
  vi.advanceTimersByTime(100);
  const times = rooms.map((room) => room.patchTimes[0]);
  for (const ms of [50, 100]) expect(times.filter((time) => time === ms)).toHaveLength(20);
});

test('a long turn lets other work in, and skips a room that has left meanwhile', () => {
  const ticker = newTicker();
  const rooms = Array.from({ length: 40 }, () => addRoom(ticker, () => 1));
  const patched = () => rooms.filter((room) => room.patchTimes.length > 0).length;
  vi.advanceTimersToNextTimer();
  expect(patched()).toBe(8);
  for (const room of rooms) room.place.leave();
  vi.advanceTimersByTime(1000);
  expect(patched()).toBe(8);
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
  let costMs = 160;
  const room = addRoom(ticker, () => costMs);
  while (room.ticks < 60) vi.advanceTimersToNextTimer();
  expect(ticker.isOverloaded).toBe(true);
  costMs = 0;
  vi.advanceTimersByTime(500);
  expect(ticker.isOverloaded).toBe(false);
});

test('ticks plus the fraction keep pace with the clock', () => {
  const ticker = newTicker();
  const rooms = Array.from({ length: 10 }, () => addRoom(ticker));
  const times = () => rooms.map((room) => room.ticks + room.place.fraction());
  vi.advanceTimersByTime(100);
  for (let step = 0; step < 40; step++) {
    const before = times();
    vi.advanceTimersByTime(7);
    times().forEach((time, index) => expect(time - before[index]).toBeCloseTo(7 / 50));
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
