import { expect, test } from 'vitest';
import { buildReport } from './report.ts';
import { reportPage } from './report-page.ts';
import { reportText } from './report-text.ts';
import { addSample, emptySample, emptyWorkerSample } from './sample.ts';
import { baseUrl } from '../live/target.ts';
import { percentilesOf } from './timings.ts';

function reportOf({ latencyMs = 5, loopDelayMs = 1, busy = 0.2, errors = {}, maxLatencyMs = undefined }) {
  const sample = emptySample();
  addSample(sample, {
    ...emptyWorkerSample(),
    matchesStarted: 1,
    errors,
    latencyMs: [latencyMs],
    loopDelayMs: [loopDelayMs],
  });
  const timeline = [{ seconds: 1, rooms: 1, clients: 4, generatorBusy: busy, errors: 0 }] as any;
  return buildReport({ url: 'http://localhost/', total: { sample, timeline }, maxLatencyMs });
}

test("percentiles are within 1% across workers' samples", () => {
  const [first, second] = [emptyWorkerSample(), emptyWorkerSample()];
  for (let ms = 1; ms <= 1000; ms++) (ms % 3 ? first : second).latencyMs.push(ms);
  const [sum, other] = [emptySample(), emptySample()];
  addSample(sum, JSON.parse(JSON.stringify(first)));
  addSample(other, JSON.parse(JSON.stringify(second)));
  addSample(sum, other);
  const { count, p50, p99, max } = percentilesOf(sum.latencyMs);
  expect(count).toBe(1000);
  for (const ratio of [p50 / 500, p99 / 990, max / 1000]) expect(Math.abs(ratio - 1)).toBeLessThan(0.0105);
});

test('no timings give zeros, and an early patch counts as no delay', () => {
  const sample = emptySample();
  addSample(sample, { ...emptyWorkerSample(), patchDelayMs: [-30] });
  expect(percentilesOf(sample.joinMs)).toEqual({ count: 0, p50: 0, p99: 0, max: 0 });
  expect(percentilesOf(sample.patchDelayMs)).toMatchObject({ count: 1, max: expect.closeTo(0) });
});

test.each`
  situation                              | latencyMs | loopDelayMs | busy    | isBottleneck
  ${'all is quick'}                      | ${5}      | ${4}        | ${0.2}  | ${false}
  ${'the server alone is slow'}          | ${400}    | ${30}       | ${0.4}  | ${false}
  ${'its own timers are as late'}        | ${400}    | ${300}      | ${0.4}  | ${true}
  ${'it is at work nearly all the time'} | ${5}      | ${4}        | ${0.97} | ${true}
`('the generator is the bottleneck when $situation: $isBottleneck', ({ isBottleneck, ...figures }) => {
  const report = reportOf(figures);
  expect(report.generator.isBottleneck).toBe(isBottleneck);
  expect(reportText(report).includes('generator was the bottleneck')).toBe(isBottleneck);
});

test('it fails on an error or a broken bound, and explains a rate limit', () => {
  expect(reportOf({ latencyMs: 90, maxLatencyMs: 100 }).ok).toBe(true);
  expect(reportOf({ latencyMs: 110, maxLatencyMs: 100 }).failures).toEqual([expect.stringContaining('100 ms')]);
  const limited = reportOf({ errors: { 'join refused: rate_limited': 3 } });
  expect(limited).toMatchObject({ ok: false, errors: 3, notes: [expect.stringContaining('--operator-key')] });
});

test('an error message is escaped in the page and on a terminal', () => {
  const report = reportOf({ errors: { '<img src=x>\u001b[2J': 1 } });
  expect(reportPage(report)).not.toContain('<img');
  expect(reportText(report)).not.toContain('\u001b');
});

test.each([
  ['localhost:2567', 'http://localhost:2567/'],
  [' ws://localhost:2567 ', 'http://localhost:2567/'],
  ['wss://example.com/play', 'https://example.com/play/'],
  ['http://localhost:2567/#/records', 'http://localhost:2567/'],
])('the address %j means %s', (typed, url) => expect(baseUrl(typed)).toBe(url));
