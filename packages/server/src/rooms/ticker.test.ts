import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Ticker } from './ticker.ts';

/** Time that passes while no timer can fire. */
let stalledMs = 0;
/** The share of time in which the event loop is busy. */
let utilization = 0;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'setImmediate', 'Date'], now: 0 });
  stalledMs = utilization = 0;
  vi.spyOn(performance, 'eventLoopUtilization').mockImplementation(() => ({ idle: 0, active: 0, utilization }));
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
  return Object.assign(room, { handle: ticker.add(room) });
}

const newTicker = () => new Ticker({ maxTickLatenessMs: 100, fullRateMatches: 50 }, () => {});

/** Each room's ticks and patches in the next minute, once the patch rate has settled. */
function minuteOf(rooms) {
  vi.advanceTimersByTime(30_000);
  for (const room of rooms) Object.assign(room, { ticks: 0, patchTimes: [] });
  vi.advanceTimersByTime(60_000);
  return [...new Set(rooms.map((room) => `${room.ticks} ticks, ${room.patchTimes.length} patches`))];
}

const addRooms = (ticker, count) => Array.from({ length: count }, () => addRoom(ticker));

/** The ticks between patches after each of these seconds, given by its utilization. */
function intervalsAfter(ticker, seconds: number[]) {
  return seconds.map((value) => ((utilization = value), vi.advanceTimersByTime(1000), ticker.ticksPerPatch)).join('');
}

test.each([
  [1, 1, 600],
  [50, 1, 600],
  [51, 1, 300],
  [200, 0.85, 600],
  [200, 0.86, 300],
])(
  'each of %i battles, at a utilization of %d, gets 20 ticks a second and %i patches a minute',
  (count, busy, patches) => {
    utilization = busy;
    expect(minuteOf(addRooms(newTicker(), count))).toEqual([`1200 ticks, ${patches} patches`]);
  },
);

test('patches slow down a step after 3 busy seconds, and speed up a step after 10 quiet ones', () => {
  const ticker = newTicker();
  addRooms(ticker, 51);
  expect(intervalsAfter(ticker, [1, 1, 0.7, 1, 1, 0.7])).toBe('222222');
  expect(intervalsAfter(ticker, Array(9).fill(0.9))).toBe('223334444');
  expect(intervalsAfter(ticker, [...Array(9).fill(0.5), ...Array(20).fill(0.75)])).toBe('4'.repeat(29));
  expect(intervalsAfter(ticker, Array(20).fill(0.5))).toBe('44444444433333333332');
});

test('lobbies and closed battles do not count towards --full-rate-matches', () => {
  const ticker = newTicker();
  const rooms = addRooms(ticker, 200);
  expect(intervalsAfter(ticker, Array(6).fill(1))).toBe('223334');
  for (const room of rooms.splice(100)) room.handle.leave();
  for (const room of rooms.slice(50)) room.isInBattle = false;
  expect(minuteOf(rooms)).toEqual(['1200 ticks, 600 patches']);
});

test('patches stay evenly spread when the interval grows', () => {
  utilization = 1;
  const rooms = addRooms(newTicker(), 80);
  minuteOf(rooms);
  const patchesByTime = new Map();
  for (const time of rooms.map((room) => room.patchTimes[0]))
    patchesByTime.set(time, (patchesByTime.get(time) ?? 0) + 1);
  expect([...patchesByTime.values()]).toEqual([20, 20, 20, 20]);
});

test("a room's own patch puts off the next, by no more than the interval", () => {
  const room = addRoom(newTicker());
  vi.advanceTimersByTime(160);
  room.handle.patched();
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
  for (const room of rooms) room.handle.leave();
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
  const times = () => rooms.map((room) => room.ticks + room.handle.fraction());
  vi.advanceTimersByTime(100);
  for (let step = 0; step < 40; step++) {
    const before = times();
    vi.advanceTimersByTime(7);
    times().forEach((time, index) => expect(time - before[index]).toBeCloseTo(7 / 50));
  }
});

test('it sleeps when the last room leaves, and owes the next one nothing', () => {
  const ticker = newTicker();
  addRoom(ticker).handle.leave();
  vi.advanceTimersByTime(5000);
  expect(vi.getTimerCount()).toBe(0);
  const room = addRoom(ticker);
  vi.advanceTimersByTime(1000);
  expect(room.ticks).toBe(20);
});
