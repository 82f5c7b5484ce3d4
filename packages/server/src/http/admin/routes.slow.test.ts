import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { ADMIN_PASSWORD, adminOf, signedIn } from '../../moderation/testing/admin-client.ts';
import { refusalOf, startTestServer, until } from '../../rooms/testing/server.ts';
import { writeQuickPack } from '../../store/testing/quick-pack.ts';
import { identityOf } from '../identity.ts';

const FRIEND = 'https://play.example.com';
const from = (address: string) => ({ 'x-forwarded-for': address });

let folder, server, admin;
beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'holdline-'));
  const [wordList, packs] = [join(folder, 'words.txt'), join(folder, 'packs')];
  writeFileSync(wordList, 'darn');
  mkdirSync(packs);
  writeQuickPack(
    join(packs, 'torn'),
    ({ files }) => (files['assets/data/rules.json'] = { '<i>key': 1, home_hp: '<i>' }),
  );
  const content = writeQuickPack(join(folder, 'pack'));
  const settings = { content, packs, wordList, trustProxy: '1', allowOrigins: [FRIEND] };
  server = await startTestServer({ ...settings, adminPassword: ADMIN_PASSWORD });
  admin = adminOf(server);
});
afterAll(async () => {
  await server?.stop();
  rmSync(folder, { recursive: true });
});

/** A lobby with a host and a troll, who have an address and a browser each. The test's end clears it all away. */
async function lobbyWithTroll(name = 'Troll') {
  const host = await server.create({ name: 'Ada', device: 'ada' }, from('203.0.113.1'));
  const enter = (options = {}, address = '203.0.113.2', code = host.code) =>
    server.join(code, { name, device: 'troll', ...options }, from(address));
  onTestFinished(async () => {
    for (const { code } of await admin.get('matches')) await admin.post('close', { code });
    for (const { id } of await admin.get('sanctions')) await admin.post('lift', { id });
    for (const { id } of await admin.get('reports')) await admin.post('dismiss', { id });
  });
  return { host, troll: await enter(), enter };
}

describe('the JSON routes', () => {
  test('say who is in each match, and who shares an address, with no hash', async () => {
    const { host, enter } = await lobbyWithTroll();
    await enter({ name: 'Tab', role: 'spectator' });
    await enter({ name: 'Sister', role: 'spectator', device: 'sister' });
    expect(await admin.get('state')).toMatchObject({ matches: 1, players: 2, spectators: 2, problems: [] });
    const [match] = await admin.get('matches');
    expect(match.people.map(({ name, role, othersAtAddress }) => [name, role, othersAtAddress])).toEqual([
      ['Ada', 'player', 0],
      ['Troll', 'player', 1],
      ['Tab', 'spectator', 1],
      ['Sister', 'spectator', 1],
    ]);
    expect(await admin.get(`people?code=${host.code.toLowerCase()}`)).toMatchObject(match.people);
    expect(await admin.get('people?code=CCCCCC')).toEqual([]);

    const target = await admin.target('Troll');
    expect(await admin.page(`?${new URLSearchParams({ act: 'ban', ...target })}`)).toContain('1 other person online');
    await host.request('report', { seat: 1 });
    await admin.post('mute', { ...target, minutes: 10, address: true });
    const all = JSON.stringify([
      await admin.page(),
      ...(await Promise.all(['matches', 'people', 'reports', 'sanctions'].map(admin.get))),
    ]);
    for (const hash of Object.values(identityOf('203.0.113.2', 'troll'))) expect(all).not.toContain(hash);
  });

  test('a mute stops chat until it is lifted, and the word list masks names and chat', async () => {
    const { host, troll } = await lobbyWithTroll('Darn it');
    const { sanction } = await admin.post('mute', { ...(await admin.target('**** it')), minutes: 60, note: 'Spam' });
    expect(Date.parse(sanction.expiresAt) - Date.parse(sanction.createdAt)).toBe(3_600_000);
    expect(await admin.get('sanctions')).toMatchObject([{ kind: 'mute', note: 'Spam', coversAddress: false }]);
    expect(await troll.request('chat', { text: 'hi' })).toMatchObject({ reason: 'muted' });
    expect(await server.metric('holdline_active_mutes')).toBe(1);

    expect(await admin.post('lift', { id: sanction.id })).toMatchObject({ status: 200, outcome: 'lifted' });
    expect(await admin.post('lift', { id: sanction.id })).toMatchObject({ status: 404, reason: 'sanction-gone' });
    await troll.request('chat', { text: 'DARN you' });
    await until(() => host.received('chat').length > 0);
    expect(host.received('chat')).toMatchObject([{ text: '**** you' }]);
  });

  test.each([false, true])('a ban removes them from every match (address: %s)', async (address) => {
    const { host, troll, enter } = await lobbyWithTroll();
    const elsewhere = await server.create({ name: 'Other tab', device: 'troll' }, from('203.0.113.9'));
    await admin.post('ban', { ...(await admin.target('Troll')), minutes: 180, address });
    expect([await troll.farewell(), await elsewhere.farewell(), host.closeCode]).toEqual(['banned', 'banned', null]);
    await expect(server.create({ device: 'troll' })).rejects.toThrow(/^banned: .*for another 3 hours/);
    expect(await refusalOf(enter({ role: 'spectator' }, '203.0.113.7'))).toBe('banned');
    expect(await refusalOf(enter({ device: 'private window' }))).toBe(address ? 'banned' : null);
  });

  test('without a browser id the address must be covered, and with neither they can only be kicked', async () => {
    const { host, enter } = await lobbyWithTroll();
    await enter({ name: 'Program', device: undefined }, '203.0.113.3');
    const local = await server.join(host.code, { name: 'Local' });
    const ban = async (name, address) => admin.post('ban', { ...(await admin.target(name)), minutes: 10, address });
    expect(await ban('Program', false)).toMatchObject({ status: 409, reason: 'needs-address' });
    expect(await ban('Local', true)).toMatchObject({ status: 409, error: expect.stringContaining('only be kicked') });
    expect(await admin.page()).toContain('can only be kicked');
    expect(await admin.get('sanctions')).toEqual([]);
    expect(await admin.post('kick', await admin.target('Local'))).toMatchObject({ outcome: 'kicked' });
    expect(await local.farewell()).toBe('kicked_by_admin');
  });

  test('a report has the chat around it, and can be acted on after its match is gone', async () => {
    const { host, troll } = await lobbyWithTroll();
    await troll.request('chat', { text: 'you are all useless' });
    await host.request('report', { seat: 1, text: 'Insults' });
    await host.request('chat', { text: 'reported' });
    await admin.post('close', { code: host.code });
    const [report] = await admin.get('reports');
    expect(report).toMatchObject({ text: 'Insults', reporter: { name: 'Ada' }, subject: { connected: false } });
    expect(report.chat).toMatchObject([
      { text: 'you are all useless', isSubject: true, isLater: false },
      { text: 'reported', isSubject: false, isLater: true },
    ]);
    expect(await admin.page()).toMatch(/class="subject".*all useless.*Report made at.*>reported</s);
    expect(await server.metric('holdline_open_reports')).toBe(1);
    expect(await admin.post('kick', { report: report.id })).toMatchObject({ status: 404, reason: 'person-gone' });

    const elsewhere = await server.create({ name: 'Angel', device: 'troll' });
    await admin.post('kick', { report: report.id });
    expect(await elsewhere.farewell()).toBe('kicked_by_admin');
    await admin.post('ban', { report: report.id, minutes: 10 });
    expect(await refusalOf(server.create({ device: 'troll' }))).toBe('banned');
    await admin.post('dismiss', { id: report.id });
    expect(await admin.post('ban', { report: report.id, minutes: 10 })).toMatchObject({ reason: 'report-gone' });
  });

  test('each kick, report, sanction and lift is logged, with names and nothing private', async () => {
    const { host, troll, enter } = await lobbyWithTroll();
    await enter({ name: 'Fan', device: 'fan', role: 'spectator' }, '203.0.113.4');
    const info = vi.spyOn(server.log, 'info');
    onTestFinished(() => info.mockRestore());
    await troll.request('chat', { text: 'private words' });
    await host.request('report', { seat: 1, text: 'more private words' });
    await host.request('chat', { text: 'later words' });
    await host.request('kick', { seat: 1 });
    await admin.post('kick', await admin.target('Fan'));
    const [{ id }] = await admin.get('reports');
    const { sanction } = await admin.post('ban', { report: id, minutes: 10, address: true, note: 'a private note' });
    await admin.post('lift', { id: sanction.id });
    const match = host.code;
    expect(info.mock.calls).toEqual([
      [{ match, reporter: 'Ada', subject: 'Troll' }, 'Somebody was reported'],
      [{ match, host: 'Ada', subject: 'Troll' }, 'A host kicked somebody'],
      [{ match, subject: 'Fan' }, 'The admin kicked somebody'],
      [{ subject: 'Troll', minutes: 10, coversAddress: true }, 'The admin banned somebody'],
      [{ subject: 'Troll', kind: 'ban' }, 'The admin lifted a sanction'],
    ]);
  });

  test('a drain refuses new matches, lets people into live ones, leaves /readyz alone, and can be undone', async () => {
    const { host, enter } = await lobbyWithTroll();
    expect(await admin.post('drain', { node: 'nowhere' })).toMatchObject({ status: 404, reason: 'unknown-node' });
    await admin.post('drain');
    expect(await refusalOf(server.create())).toBe('draining');
    expect(await refusalOf(enter({ device: 'late' }))).toBeNull();
    expect([(await server.fetch('readyz')).status, await server.metric('holdline_draining')]).toEqual([200, 1]);
    expect(await admin.get('state')).toMatchObject({ draining: true, matchesLeft: 1 });
    await admin.post('close', { code: host.code });
    expect(await admin.get('state')).toMatchObject({ draining: true, matchesLeft: 0 });
    await admin.post('drain', { node: '*', draining: false });
    expect(await refusalOf(server.create())).toBeNull();
  });

  test.each([
    ['ban', { report: 'x', minutes: 9 }, 'minutes'],
    ['ban', { report: 'x', minutes: 365 * 24 * 60 + 1 }, 'minutes'],
    ['ban', { report: 'x', minutes: 10, adress: true }, 'adress'],
    ['kick', { code: 'CCCCCC' }, '"code" and "person"'],
    ['drain', { draining: 'false' }, 'draining'],
    ['announce', [], 'object'],
  ])('%s refuses %j, and names the fault', async (route, body, fault) => {
    expect(await admin.post(route, body)).toEqual({
      status: 400,
      reason: 'invalid',
      error: expect.stringContaining(fault),
    });
  });
});

test("names, chat, reports, notes, searches and a pack's errors stay text on every page", async () => {
  const { host, troll } = await lobbyWithTroll('"><i>name');
  await troll.request('chat', { text: '<i>chat' });
  await host.request('report', { seat: 1, text: '<i>report' });
  const target = await admin.target('"><i>name');
  await admin.post('mute', { ...target, minutes: 10, note: '<i>note' });
  const body = JSON.stringify({ title: 'Cup', teams: ['<i>team', 'Blue'] });
  await server.fetch('api/tournaments', { method: 'POST', headers: { 'content-type': 'application/json' }, body });
  await until(async () => (await admin.get('state')).brokenPacks.length > 0);
  const queries = [
    {},
    { find: '"><i>' },
    { done: '<i>' },
    ...['mute', 'kick', 'ban'].map((act) => ({ act, ...target })),
  ];
  const pages = await Promise.all(queries.map((query) => admin.page(`?${new URLSearchParams(query)}`)));
  for (const text of ['name', 'chat', 'report', 'note', 'team']) expect(pages[0]).toContain(`&#60;i&#62;${text}</bdi>`);
  expect(pages[0]).toMatch(/torn.*<pre>.*&#60;i&#62;/s);
  for (const page of pages) expect(page).not.toContain('<i>');
});

describe('another site, whose requests the browser sends with the password', () => {
  const tokenOf = async () => /name="token" value="(.*?)"/.exec(await admin.page())[1];
  const JSON_TYPE = { 'content-type': 'application/json' };
  async function statusOf(path: string, headers = {}, body?, method = 'POST') {
    const response = await server.fetch(path, { method, body, headers: { ...signedIn(), ...headers } });
    expect([...response.headers.keys()].filter((name) => name.startsWith('access-control-'))).toEqual([]);
    expect((await admin.get('state')).draining).toBe(false);
    return response.status;
  }

  test('cannot send the form', async () => {
    const form = (token?) => new URLSearchParams({ action: 'drain', ...(token && { token }) });
    const [first, second] = [await tokenOf(), await tokenOf()];
    const spliced = `${first.split('.')[0]}.${second.split('.')[1]}`;
    for (const token of [undefined, 'guess', spliced]) expect(await statusOf('admin', {}, form(token))).toBe(403);
    for (const site of ['cross-site', 'same-site'])
      expect(await statusOf('admin', { 'sec-fetch-site': site }, form(first))).toBe(403);
    expect(await statusOf(`admin?${form(first)}`, {}, undefined, 'GET')).toBe(200);
  });

  test('cannot call a JSON route, even from an origin that may play', async () => {
    for (const type of ['text/plain', 'text/plain; application/json', 'application/x-www-form-urlencoded'])
      expect(await statusOf('admin/api/drain', { 'content-type': type }, '{}')).toBe(415);
    expect(await statusOf('admin/api/drain')).toBe(415);
    expect(await statusOf('admin/api/drain', {}, undefined, 'GET')).toBe(405);
    for (const headers of [{ origin: FRIEND }, { origin: 'null' }, { 'sec-fetch-site': 'same-site' }]) {
      expect(await statusOf('ADMIN/api/drain', { ...JSON_TYPE, ...headers }, '{}')).toBe(403);
      expect(await statusOf('admin/api/reports', headers, undefined, 'GET')).toBe(403);
    }
    const preflight = { origin: FRIEND, 'access-control-request-method': 'POST' };
    expect(await statusOf('admin/api/drain', preflight, undefined, 'OPTIONS')).toBe(403);
  });

  test('cannot frame the page', async () => {
    const { headers } = await server.fetch('admin', { headers: signedIn() });
    expect(headers.get('content-security-policy')).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
    expect(headers.get('x-frame-options')).toBe('DENY');
  });
});
