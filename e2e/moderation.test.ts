import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { dataFile } from '../packages/server/src/content/testing/small-pack.ts';
import { ADMIN_PASSWORD, adminOf } from '../packages/server/src/moderation/testing/admin-client.ts';
import { writeQuickPack } from '../packages/server/src/store/testing/quick-pack.ts';
import { button, CHROMIUM, LAN_HOST, NETWORK_ERRORS, onLan, useBrowser } from './support/browser.ts';
import { holdline } from './support/command.ts';
import { REDIS, startRedis } from './support/redis.ts';
import { refusalOf, startServer } from './support/server.ts';

const PACK_TITLE = '<img src=x> Alps';
const TROLL = '<img src=x>Troll';

const folder = mkdtempSync(join(tmpdir(), 'holdline-'));
afterAll(() => rmSync(folder, { recursive: true }));
const content = writeQuickPack(
  join(folder, 'pack'),
  ({ files }) => (files[dataFile('pack_info')] = { name: PACK_TITLE }),
);
const PLAIN = ['--content', content];
const WITH_ADMIN = [...PLAIN, '--admin-password', ADMIN_PASSWORD];

describe.skipIf(!CHROMIUM)('in a browser', () => {
  const open = useBrowser();
  const httpCredentials = { username: 'me', password: ADMIN_PASSWORD };

  /** A site on another port, whose pages are empty. */
  async function startOtherSite() {
    const site = createServer((_, response) => response.setHeader('content-type', 'text/html').end('<body>'));
    await once(site.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void site.close().closeAllConnections());
    return `http://${LAN_HOST}:${site.address().port}`;
  }

  test('a report leads to a ban, which no other site can lift', async () => {
    const otherSite = await startOtherSite();
    await using server = await startServer({ args: [...WITH_ADMIN, '--allow-origins', otherSite] });
    const url = onLan(server.url);
    const { code } = await server.create({ name: 'Host' });
    const player = await open(`${url}#/join/${code}`, { stored: { name: 'Ada' } });
    const troll = await open(`${url}#/join/${code}`, { stored: { name: TROLL }, allow: NETWORK_ERRORS });
    for (const page of [player, troll]) await page.getByTestId('ready').waitFor();
    await troll.getByRole('textbox', { name: /chat|message/i }).fill('<img src=x> losers');
    await troll.keyboard.press('Enter');
    await player.getByText('losers').waitFor();

    await button(player, 'People').click();
    await button(player, `Report ${TROLL}`).click();
    await player.getByLabel('What happened? (optional)').fill('<img src=x> insults');
    await button(player, 'Send report').click();
    await player.getByText('Report sent').waitFor();

    // The other site's attempts are refused with errors in the console.
    const operator = await open(`${url}admin`, { httpCredentials, allow: /Failed to load|CORS|frame-ancestors/ });
    const report = operator.getByRole('region', { name: 'Reports' });
    expect(await report.locator('blockquote').innerText()).toBe('<img src=x> insults');
    expect(await report.locator('.subject').innerText()).toMatch(/^<img src=x>Troll.*<img src=x> losers$/s);
    expect(await operator.getByRole('region', { name: 'Live matches' }).innerText()).toContain(PACK_TITLE);
    expect(await operator.locator('img').count()).toBe(0);
    await report.getByRole('link', { name: `Ban ${TROLL}` }).click();
    await operator.getByLabel('For how long').selectOption('1 week');
    await button(operator, 'Ban').click();
    await operator.getByText('7 days left').waitFor();

    await troll.getByText(/banned you from this server/).waitFor();
    await troll.goto('about:blank');
    await troll.goto(`${url}#/watch/${code}`);
    await troll.getByText(/banned you from this server/).waitFor();
    const admin = adminOf(server);
    expect((await admin.get('people')).map(({ name }) => name)).toEqual(['Host', 'Ada']);

    // The browser has the password now, and the other site is even given the ban's id.
    const [{ id }] = await admin.get('sanctions');
    const send = async (action: string, enctype: string, fields: Record<string, string>) => {
      await operator.goto(otherSite);
      const inputs = Object.entries(fields).map(([name, value]) => `<input name='${name}' value='${value}'>`);
      await operator.setContent(`<form method=post action=${action} enctype=${enctype}>${inputs}<button>Go</button>`);
      const [response] = await Promise.all([operator.waitForResponse(action), button(operator, 'Go').click()]);
      await operator.waitForURL(action);
      return response.status();
    };
    expect(await send(`${url}admin`, 'application/x-www-form-urlencoded', { action: 'lift', id })).toBe(403);
    expect(await send(`${url}admin/api/announce`, 'text/plain', { '{"text":"a': 'b"}' })).toBe(403);
    await operator.goto(otherSite);
    const fetched = await operator.evaluate(
      ([address, body]) => {
        const headers = { 'content-type': 'application/json' };
        return fetch(address, { method: 'POST', credentials: 'include', headers, body }).catch(() => 'blocked');
      },
      [`${url}admin/api/lift`, JSON.stringify({ id })],
    );
    expect(fetched).toBe('blocked');
    await operator.setContent(`<iframe src="${url}admin"></iframe>`);
    expect(operator.frames()[1].url()).toMatch(/^chrome-error:/);
    expect(await admin.get('sanctions')).toHaveLength(1);

    await operator.goto(`${url}admin`);
    await button(operator, `Lift the ban on ${TROLL}`).click();
    await operator.getByText('Nobody is muted or banned.').waitFor();
  });
});

test.skipIf(!REDIS)('bans and drains reach a node with no admin page, and a ban outlives both nodes', async () => {
  await using redis = await startRedis();
  const startNode = (name: string, args: string[]) =>
    startServer({ args: [...args, '--redis', redis.url, '--node-name', name] });
  const starting = [startNode('node1', WITH_ADMIN), startNode('node2', PLAIN)];
  await using first = await starting[0];
  await using second = await starting[1];
  const admin = adminOf(first);

  expect(await admin.post('drain', { node: 'node1' })).toMatchObject({ outcome: 'draining' });
  const host = await second.create({ name: 'Ada' });
  const troll = await second.join(host.code, { name: 'Troll', device: 'troll' });
  expect(await admin.get('matches')).toMatchObject([{ node: 'node2', people: [{ name: 'Ada' }, { name: 'Troll' }] }]);
  await host.request('report', { seat: 1 });
  expect(await second.metric('holdline_reports_total{outcome="not_taken"}')).toBe(1);
  expect(await admin.get('reports')).toEqual([]);
  await admin.post('ban', { ...(await admin.target('Troll')), minutes: 60 });
  expect(await troll.farewell()).toBe('banned');

  await admin.post('drain', { node: '*' });
  expect(await admin.get('state')).toMatchObject({
    matchesLeft: 1,
    nodes: [0, 1].map((matchesLeft) => ({ draining: true, matchesLeft })),
  });
  expect([await refusalOf(first.create()), await refusalOf(second.create())]).toEqual(['draining', 'draining']);

  await Promise.all([first.stop(), second.stop()]);
  await using again = await startNode('node2', PLAIN);
  expect(await refusalOf(again.join(host.code, { device: 'troll' }))).toBe('banned');
  expect(await refusalOf(again.create({ device: 'somebody else' }))).toBeNull();
});

test('a backup carries sanctions and reports, and restoring it undoes no lift or dismissal', async () => {
  const [backup, moved] = [join(folder, 'backup.db'), join(folder, 'moved')];
  await using original = await startServer({ args: WITH_ADMIN });
  let admin = adminOf(original);
  const host = await original.create();
  for (const [index, name] of ['Troll', 'Sorry'].entries()) {
    await original.join(host.code, { name, device: name });
    await host.request('report', { seat: index + 1 });
  }
  for (const { id } of await admin.get('reports')) await admin.post('ban', { report: id, minutes: 60 });
  expect((await holdline('backup', backup, '--data', original.data)).code).toBe(0);
  await original.stop();

  mkdirSync(moved);
  async function restoreAndStart() {
    expect((await holdline('restore', backup, '--data', moved)).code).toBe(0);
    const server = await startServer({ args: WITH_ADMIN, data: moved });
    admin = adminOf(server);
    return server;
  }
  await using restored = await restoreAndStart();
  const [sanctions, reports] = [await admin.get('sanctions'), await admin.get('reports')];
  expect([sanctions.length, reports.length]).toEqual([2, 2]);
  await admin.post('lift', { id: sanctions.find(({ name }) => name === 'Sorry').id });
  await admin.post('dismiss', { id: reports.find(({ subject }) => subject.name === 'Sorry').id });
  await restored.stop();

  await using later = await restoreAndStart();
  expect(await admin.get('reports')).toMatchObject([{ subject: { name: 'Troll' } }]);
  expect(await refusalOf(later.create({ device: 'Troll' }))).toBe('banned');
  expect(await refusalOf(later.create({ device: 'Sorry' }))).toBeNull();
});
