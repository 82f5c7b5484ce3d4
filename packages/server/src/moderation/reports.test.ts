import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DAY_MS } from '../durations.ts';
import { MAX_REPORTS, Reports } from './reports.ts';
import { createModerator } from './server-moderator.ts';
import { REREAD_MS } from './shared-documents.ts';
import { fakeCluster, person } from './testing/fakes.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const subject = person('Troll');
const line = (name: string, text: string, isLater = false) => ({
  channel: 'players',
  sender: `id of ${name}`,
  name,
  text,
  isLater,
});
let made = 0;
const reportBy = (reporter, chat = []) => ({ id: `r${made++}`, code: 'CDFGHJ', reporter, subject, text: 'rude', chat });

function moderatorOf(reports) {
  const [info, inc] = [vi.fn(), vi.fn()];
  return { info, moderator: createModerator({ log: { info }, metrics: { reports: { inc } }, reports } as any) };
}

test('a report takes later lines, is logged once, and expires', async () => {
  const { start } = fakeCluster();
  const reports = await start(Reports, 7);
  const { moderator, info } = moderatorOf(reports);
  const report = reportBy(person('Ada'), [line('Troll', 'before')]);
  const chat = [...report.chat, line('Troll', 'after', true)];
  moderator.report(report);
  moderator.extendReport({ ...report, chat });
  await vi.advanceTimersByTimeAsync(0);
  expect((await start(Reports, 7)).all()).toMatchObject([{ id: report.id, chat }]);
  expect(info.mock.calls).toEqual([[{ match: 'CDFGHJ', reporter: 'Ada', subject: 'Troll' }, 'Somebody was reported']]);
  vi.setSystemTime(Date.now() + 7 * DAY_MS);
  expect(reports.all()).toEqual([]);
});

test('a later line does not bring back a dismissed report, even from a node that has not heard', async () => {
  const { start, faults, files } = fakeCluster();
  const [playing, admin] = [await start(Reports, 7), await start(Reports, 7)];
  const { moderator } = moderatorOf(playing);
  const report = reportBy(person('Ada'));
  moderator.report(report);
  faults.areMessagesLost = true;
  await admin.end(admin.get(report.id));
  faults.areMessagesLost = false;
  moderator.extendReport({ ...report, chat: [line('Troll', 'after', true)] });
  expect(admin.all()).toEqual([]);
  await vi.advanceTimersByTimeAsync(REREAD_MS);
  moderator.extendReport({ ...report, chat: [line('Troll', 'and again', true)] });
  expect([playing.all(), admin.all()]).toEqual([[], []]);
  expect(JSON.stringify([...files])).not.toContain('Troll');
});

test('a browser and an address each have a limit', async () => {
  const reports = await fakeCluster().start(Reports, 7);
  const keptOf = (reporterAt) =>
    Array.from({ length: 30 }, (_, index) => reports.add(reportBy(reporterAt(index)))).filter(Boolean).length;
  expect(keptOf((index) => person('Roamer', 'one device', `address ${index}`))).toBe(MAX_REPORTS.perDevice);
  expect(keptOf((index) => person('Pupil', `device ${index}`, 'one address'))).toBe(MAX_REPORTS.perAddress);
});

test('a flood neither pushes out an earlier report nor shuts out a later one', async () => {
  const { start, files } = fakeCluster();
  const reports = await start(Reports, 7);
  const flood = () => {
    for (let index = 0; index < 400; index++) reports.add(reportBy(person('Flood', `d${made}`, `a${index % 20}`)));
  };
  reports.add(reportBy(person('Ada')));
  flood();
  expect(reports.add(reportBy(person('Bo')))).toBe(true);
  flood();
  await vi.advanceTimersByTimeAsync(0);
  const names = reports.all().map(({ reporter }) => reporter.name);
  expect([names.length, names.filter((name) => name !== 'Flood')]).toEqual([MAX_REPORTS.total, ['Ada', 'Bo']]);
  // The one that made way for Bo's has left a mark.
  expect(files.size).toBe(MAX_REPORTS.total + 1);
});
