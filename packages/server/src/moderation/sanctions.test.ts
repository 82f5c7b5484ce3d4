import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { expelBanned } from './expel-banned.ts';
import { Sanctions } from './sanctions.ts';
import { REREAD_MS, RETRY_MS } from './shared-documents.ts';
import { fakeCluster, person } from './testing/fakes.ts';

beforeEach(() => void vi.useFakeTimers({ now: Date.parse('2030-01-01T00:00:00Z') }));
afterEach(() => void vi.useRealTimers());

const { identity } = person('Troll');
const ban = (sanctions, terms = {}) =>
  sanctions.impose({ kind: 'ban', name: 'Troll', identity, note: '', minutes: 180, ...terms });
const isBanned = (sanctions, who = identity) => sanctions.against(who, 'ban') !== undefined;

test('a ban says for how long, and ends by itself', async () => {
  const sanctions = await fakeCluster().start(Sanctions);
  await ban(sanctions);
  expect(() => sanctions.admit(identity)).toThrow(/^banned: .* another 3 hours, until 2030-01-01T03:00:00.000Z/);
  vi.setSystemTime(Date.parse('2030-01-01T02:59:59Z'));
  expect(() => sanctions.admit(identity)).toThrow('another 1 minute,');
  vi.setSystemTime(Date.parse('2030-01-01T03:00:00Z'));
  expect(() => sanctions.admit(identity)).not.toThrow();
});

test('it covers only the parts that it was given, and a mute is no ban', async () => {
  const sanctions = await fakeCluster().start(Sanctions);
  await ban(sanctions, { identity: { ...identity, address: '' } });
  await ban(sanctions, { kind: 'mute', identity: person('Loud').identity });
  const others = [
    { ...identity, address: 'new' },
    { ...identity, device: 'new' },
    { device: '', address: '' },
  ];
  expect([...others, person('Loud').identity].map((who) => isBanned(sanctions, who))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test("a second ban replaces the person's first, even a longer one", async () => {
  const sanctions = await fakeCluster().start(Sanctions);
  const [, { sanction }] = await Promise.all([ban(sanctions), ban(sanctions, { minutes: 10 })]);
  expect(sanctions.all()).toEqual([sanction]);
});

test('another node learns at once, or from the store if the message was lost', async () => {
  const { start, faults } = fakeCluster();
  const [first, second] = [await start(Sanctions), await start(Sanctions)];
  second.onAdded = vi.fn();
  const { sanction } = await ban(first);
  expect(isBanned(second)).toBe(true);

  faults.areMessagesLost = true;
  await first.end(sanction);
  const other = await ban(first, { identity: person('Other').identity });
  expect(second.all()).toEqual([sanction]);
  await vi.advanceTimersByTimeAsync(REREAD_MS);
  expect(second.all()).toEqual([other.sanction]);
  expect(first.all()).toEqual([other.sanction]);
  expect(second.onAdded.mock.calls).toEqual([[sanction], [other.sanction]]);
});

test('a failing store loses nothing, stops no start, and catches up', async () => {
  const { start, faults } = fakeCluster();
  const first = await start(Sanctions);
  await ban(first);
  faults.isStoreDown = true;
  expect(await ban(first, { identity: person('Other').identity })).toMatchObject({ isSaved: false });
  const second = await start(Sanctions);
  await vi.advanceTimersByTimeAsync(REREAD_MS);
  expect([first.all().length, second.all().length, first.problem]).toEqual([2, 0, 'The disk is full']);

  faults.isStoreDown = false;
  await vi.advanceTimersByTimeAsync(RETRY_MS);
  expect([second.all().length, first.problem]).toEqual([2, null]);
});

test('a lifted ban that an old backup puts back stays lifted, and is removed again', async () => {
  const { start, files } = fakeCluster();
  const sanctions = await start(Sanctions);
  const { sanction } = await ban(sanctions);
  const backup = files.get(sanction.id);
  await sanctions.end(sanction);
  expect(JSON.stringify([...files])).not.toContain('Troll');
  sanctions.stop();

  files.set(sanction.id, backup);
  expect(isBanned(await start(Sanctions))).toBe(false);
  expect(JSON.stringify([...files])).not.toContain('Troll');
});

test('a ban empties the rooms again once its holder can have no reservation left, unless it was lifted', async () => {
  const sanctions = await fakeCluster().start(Sanctions);
  const room = { expelBanned: vi.fn() };
  expelBanned(sanctions, { all: () => [room] } as any);
  const other = person('Other').identity;
  await ban(sanctions);
  await ban(sanctions, { kind: 'mute' });
  await sanctions.end((await ban(sanctions, { identity: other })).sanction);
  await vi.advanceTimersByTimeAsync(REREAD_MS);
  expect(room.expelBanned.mock.calls).toEqual([[identity], [other], [identity]]);
});
