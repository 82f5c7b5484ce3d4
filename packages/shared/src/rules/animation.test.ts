import { describe, expect, it } from 'vitest';
import { animationTicks, frameAt, frameAtMs, loopFrameAtMs, ticksToFrame } from './animation.ts';

// Its frames start at 0, 300, 350 and 400 ms, and it ends at 1,000.
const uneven = { row: 0, frames: [0, 1, 2, 3], frameMs: 250, frameTimesMs: [300, 50, 50, 600], events: {} };
const even = { row: 0, frames: [0, 1, 2, 3], frameMs: 250, events: {} };

describe('an animation with a time for each frame', () => {
  it('lasts their sum, and reaches a frame after those before it', () => {
    expect(animationTicks(uneven)).toBe(20);
    expect([0, 1, 2, 3].map((frame) => ticksToFrame(uneven, frame, 20))).toEqual([0, 6, 7, 8]);
  });

  it('keeps its proportions when it is sped up', () => {
    expect([0, 1, 2, 3].map((frame) => ticksToFrame(uneven, frame, 10))).toEqual([0, 3, 4, 4]);
    expect([2.9, 3, 3.5, 4, 10].map((tick) => frameAt(uneven, tick, 10))).toEqual([0, 1, 2, 3, 3]);
  });

  it('holds its first and last frames, or repeats', () => {
    expect([-5, 299, 300, 399, 400, 5000].map((ms) => frameAtMs(uneven, ms))).toEqual([0, 0, 1, 2, 3, 3]);
    expect([999, 1000, 2360].map((ms) => loopFrameAtMs(uneven, ms))).toEqual([3, 0, 2]);
  });
});

it('even frames divide the time evenly', () => {
  expect([0, 1, 2, 3].map((frame) => ticksToFrame(even, frame, 20))).toEqual([0, 5, 10, 15]);
  expect([-5, 249, 250, 5000].map((ms) => frameAtMs(even, ms))).toEqual([0, 0, 1, 3]);
  expect([999, 1000, 2500].map((ms) => loopFrameAtMs(even, ms))).toEqual([3, 0, 2]);
});
