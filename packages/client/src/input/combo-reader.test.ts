import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ComboReader } from './combo-reader.ts';

const step = (input, limit = -1, hold = -1) => ({ input, limit, hold });
const COMBOS = [
  { id: 'rally', steps: [step('X'), step('Y', 0.2)] },
  { id: 'shockwave', steps: [step('C'), step('J', 0.2)] },
  { id: 'barrage', steps: [step('F', -1, 0.4)] },
  { id: 'bolt', steps: [step('B')] },
];
const FRAME_RATES = [30, 60, 144];

/** Plays `+X@0 -X@40` as a browser would: each event is handed over just before the next frame. */
function play(script: string, framesPerSecond: number, combos = COMBOS, misses: string[] = []) {
  const heard: string[] = [];
  const reader = new ComboReader(combos, {
    fired: (id) => heard.push(id),
    released: (id) => id === 'barrage' && heard.push('let go'),
    missed: (id, how) => misses.push(`${id} ${how}`),
  });
  const events = [...script.matchAll(/([+-])(\w+)@(\d+)/g)].map(([, way, key, ms]) => ({ way, key, atMs: +ms }));
  const endMs = (events.at(-1)?.atMs ?? 0) + 1000;
  for (let nowMs = 0; nowMs < endMs; nowMs += 1000 / framesPerSecond) {
    while (events[0]?.atMs <= nowMs) {
      const { way, key, atMs } = events.shift();
      reader[way === '+' ? 'press' : 'release'](key, atMs);
    }
    reader.frame(nowMs);
  }
  return heard;
}

describe.each(FRAME_RATES)('at %i frames a second', (rate) => {
  test.each([
    ['in time', '+X@10 -X@60 +Y@150 -Y@190', ['rally']],
    ['at the very limit', '+X@10 +Y@210', ['rally']],
    ['too late by a millisecond', '+X@10 +Y@211', []],
    ['in the wrong order', '+Y@10 -Y@40 +X@80 -X@120', []],
    ['a long press', '+F@10 -F@1500', ['barrage', 'let go']],
    ['a press just long enough', '+F@10 -F@410', ['barrage', 'let go']],
    ['an early release', '+F@10 -F@409', []],
    ['two short presses that add up to a long one', '+F@10 -F@300 +F@310 -F@600', []],
    ['presses shorter than a frame', '+X@101 -X@102 +Y@103 -Y@104 +B@201 -B@202', ['rally', 'bolt']],
    ['keys held down, and repeating', '+X@10 +Y@50 +X@500 +Y@530 +X@560 +B@600 +B@700', ['rally', 'bolt']],
    ['a second key that was down already', '+Y@10 +X@50 +Y@80', []],
    ['a key held far past its hold', '+F@10 +F@500 +F@1000 -F@3000', ['barrage', 'let go']],
    ['other keys in between', '+X@10 +K@40 -K@60 +J@80 +Y@150', ['rally']],
    ['the first step repeated', '+X@10 -X@40 +X@180 -X@200 +Y@350', ['rally']],
    ['a new try after a failure', '+X@10 -X@40 +Y@400 -Y@420 +X@500 +Y@600', ['rally']],
    ['two combos interleaved', '+X@10 +C@30 +Y@60 +J@90', ['rally', 'shockwave']],
  ])('%s', (_, script, expected) => {
    expect(play(script, rate)).toEqual(expected);
  });

  test.each([
    ['a second key 0.3 s after the first', '+X@10 -X@60 +Y@310', ['rally slow']],
    ['a second key at any time while the first is down', '+C@10 +J@9000', ['shockwave slow']],
    ['a late key that is pressed again', '+X@10 -X@60 +Y@310 -Y@330 +Y@400', ['rally slow']],
    ['a short hold', '+F@10 -F@200', ['barrage short']],
    ['combos that fire', '+X@10 -X@40 +Y@100 -Y@120 +F@200 -F@900 +B@950 -B@960', []],
    ['a second key again, after its combo fired', '+X@10 -X@40 +Y@100 -Y@120 +Y@400', []],
    ['a second key long after the first', '+X@10 -X@60 +Y@5000', []],
    ['another combo’s second key', '+X@10 -X@60 +J@310', []],
  ])('tells of a slip, or of none, for %s', (_, script, expected) => {
    const misses = [];
    play(script, rate, COMBOS, misses);
    expect(misses).toEqual(expected);
  });
});

test('any run of presses fires the same combos at every frame rate', () => {
  const event = fc.tuple(fc.constantFrom('+', '-'), fc.constantFrom(...'XYCJFBK'), fc.integer({ min: 1, max: 450 }));
  fc.assert(
    fc.property(fc.array(event, { maxLength: 40, size: 'max' }), (events) => {
      let atMs = 0;
      const script = events.map(([way, key, gapMs]) => `${way}${key}@${(atMs += gapMs)}`).join(' ');
      const [slow, ...faster] = FRAME_RATES.map((rate) => play(script, rate).sort());
      expect(faster).toEqual([slow, slow]);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a try at a combo either fires or is told why not, never both', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 1300 }), (ms) => {
      for (const script of [`+X@0 -X@1 +Y@${ms}`, `+F@0 -F@${ms}`]) {
        const misses = [];
        const fired = play(script, 60, COMBOS, misses).filter((heard) => heard !== 'let go');
        expect([...fired, ...misses]).toHaveLength(1);
      }
    }),
    { seed: 1 },
  );
});

test('a tap that is a combo of its own is not a hold cut short', () => {
  const misses = [];
  const combos = [...COMBOS, { id: 'jab', steps: [step('F')] }];
  expect([play('+F@10 -F@50', 60, combos, misses), misses]).toEqual([['jab'], []]);
});

test('a shared first step is spent by the combo that fires', () => {
  const combos = [
    { id: 'rally', steps: [step('LT'), step('Y', 0.4)] },
    { id: 'shockwave', steps: [step('LT'), step('X', 0.4)] },
  ];
  expect(play('+LT@10 +Y@100 +X@200', 60, combos)).toEqual(['rally']);
});

function reading() {
  const heard: string[] = [];
  const reader = new ComboReader(COMBOS, { fired: (id) => heard.push(id), released: (id) => heard.push(`-${id}`) });
  return { heard, reader };
}

test('a press that was in time counts, though a late frame came before its event', () => {
  const { heard, reader } = reading();
  reader.press('X', 0);
  reader.frame(900);
  reader.press('Y', 150);
  expect(heard).toEqual(['rally']);
});

test('losing the focus lets go of a charge, and forgets a combo under way', () => {
  const { heard, reader } = reading();
  reader.press('F', 0);
  reader.press('X', 450);
  reader.releaseAll(460);
  reader.press('Y', 470);
  expect(heard).toEqual(['barrage', '-barrage']);
});

test('hints give the next step, the time left and the share of a hold', () => {
  const { reader } = reading();
  expect(reader.hints(0)).toEqual([]);
  reader.press('X', 1000);
  reader.press('F', 1000);
  expect(reader.hints(1100)).toMatchObject([
    { id: 'rally', step: 1, timeLeft: 0.5, held: null },
    { id: 'barrage', step: 0, timeLeft: null, held: 0.25 },
  ]);
  expect(reader.hints(1300).map(({ id }) => id)).toEqual(['barrage']);
});
