import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MatchClock } from './clock.ts';

const FRAME_MS = 16;

/** A server whose match began at time 0, and a client's clock that watches it. */
function scene(rate = 20, roundTripMs = 100) {
  const world = { nowMs: 10_000, tick: 10 * rate, rate, jumps: 0 };
  const clock = new MatchClock(
    () => world.jumps++,
    () => world.nowMs,
  );
  const tickAgo = (ms) => world.tick - (ms / 1000) * world.rate;
  clock.reset(tickAgo(roundTripMs / 2), rate, roundTripMs);
  world.jumps = 0;

  return {
    world,
    clock,
    /** An answer that arrives now, having taken these times on its way out and back. */
    measure: (outMs, backMs) => clock.measure(tickAgo(backMs), world.rate, outMs + backMs),
    /** Gives how far the clock moved in each frame. */
    play(ms) {
      return Array.from({ length: Math.round(ms / FRAME_MS) }, () => {
        const before = clock.tick();
        world.nowMs += FRAME_MS;
        world.tick += (FRAME_MS / 1000) * world.rate;
        return clock.tick() - before;
      });
    },
  };
}

describe('the match clock', () => {
  test('makes up for the time that the answer took', () => {
    const { clock, world, play } = scene(20, 400);
    play(2000);
    expect(clock.tick()).toBeCloseTo(world.tick);
  });

  test('keeps an even pace and stays within 100 ms on a link with 200 ms of round trip and jitter', () => {
    const leg = fc.integer({ min: 50, max: 150 });
    fc.assert(
      fc.property(
        fc.array(fc.tuple(leg, leg), { minLength: 5, maxLength: 30 }),
        fc.constantFrom(20, 40),
        (trips, rate) => {
          const { clock, world, measure, play } = scene(rate, 200);
          const frameTicks = (FRAME_MS / 1000) * rate;
          for (const [outMs, backMs] of trips) {
            measure(outMs, backMs);
            const steps = play(1000);
            expect(Math.min(...steps)).toBeGreaterThan(frameTicks * 0.84);
            expect(Math.max(...steps)).toBeLessThan(frameTicks * 1.16);
            expect(Math.abs(clock.tick() - world.tick)).toBeLessThanOrEqual(rate / 10);
          }
          expect(world.jumps).toBe(0);
        },
      ),
      { seed: 1, numRuns: 50 },
    );
  });

  test('pays no heed to one answer that was held up on its way back', () => {
    const { clock, world, measure, play } = scene();
    measure(50, 50);
    play(1000);
    measure(50, 1500);
    play(1000);
    expect(clock.tick()).toBeCloseTo(world.tick);
  });

  test('slows down to meet a server that lost half a second, without running backwards', () => {
    const { clock, world, measure, play } = scene();
    measure(20, 20);
    world.tick -= 10;
    measure(50, 50);
    expect(Math.min(...play(4000))).toBeGreaterThan(0);
    expect(clock.tick()).toBeCloseTo(world.tick);
    expect(world.jumps).toBe(0);
  });

  test('stands still in a pause, and goes on from there', () => {
    const { clock, world, play } = scene();
    play(1000);
    const pausedAt = world.tick;
    world.rate = 0;
    play(48);
    clock.applyPatch(pausedAt, 0);
    expect(new Set(play(5000))).toEqual(new Set([0]));

    world.rate = 20;
    play(48);
    clock.applyPatch(pausedAt, 20);
    play(1000);
    expect(clock.tick()).toBeCloseTo(world.tick, 0);
    expect(world.jumps).toBe(0);
  });

  test('doubles its pace at 2×', () => {
    const { clock, world, play } = scene(20, 0);
    world.rate = 40;
    clock.applyPatch(world.tick, 40);
    const before = clock.tick();
    play(2000);
    expect(clock.tick() - before).toBeCloseTo(80);
  });

  test('jumps, and says so, when it is more than a second out', () => {
    const { clock, world, measure, play } = scene();
    clock.freeze();
    expect(new Set(play(3000))).toEqual(new Set([0]));
    measure(50, 50);
    expect(world.jumps).toBe(1);
    expect(clock.tick()).toBeCloseTo(world.tick);
  });

  test('is current after a long time without frames', () => {
    const { clock, world } = scene();
    world.nowMs += 60_000;
    expect(clock.tick()).toBeCloseTo(world.tick + 1200);
  });
});
