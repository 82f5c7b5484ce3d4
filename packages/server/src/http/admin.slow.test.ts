import { expect, test } from 'vitest';
import { formatCode } from '@holdline/shared/protocol/code';
import { ADMIN_PASSWORD as adminPassword, signedIn } from '../moderation/testing/admin-client.ts';
import { startMatch, startTestServer, until } from '../rooms/testing/server.ts';

async function openPage(server) {
  const page = await (await server.fetch('admin', { headers: signedIn() })).text();
  const token = /name="token" value="(.*?)"/.exec(page)[1];
  const submit = (fields) =>
    server.fetch('admin', { method: 'POST', headers: signedIn(), body: new URLSearchParams({ token, ...fields }) });
  return { page, submit };
}

test('there is no admin route, and no monitor, without a password', async () => {
  await using server = await startTestServer();
  for (const path of ['admin', 'admin/', 'admin/api/state', 'monitor', 'colyseus', 'playground']) {
    for (const method of ['GET', 'POST']) {
      expect((await server.fetch(path, { method, headers: signedIn('') })).status).toBe(404);
    }
  }
});

test('the page needs the admin password, which can not be tried quickly', async () => {
  await using server = await startTestServer({ adminPassword, password: 'players', maxGuessesPerMinute: 2 });
  const status = async (headers, path = 'admin') =>
    (await server.fetch(path, { headers: { ...headers, 'x-forwarded-for': '203.0.113.1' } })).status;
  expect((await server.fetch('admin')).headers.get('www-authenticate')).toContain('Basic');
  expect([await status({}), await status({}), await status({}), await status(signedIn())]).toEqual([
    401, 401, 401, 200,
  ]);
  const api = 'admin/api/state';
  expect([await status(signedIn('players')), await status(signedIn(''), api)]).toEqual([401, 401]);
  expect([await status(signedIn()), await status(signedIn(), api)]).toEqual([429, 429]);
});

test('it lists private matches with names as text, and closes one', async () => {
  await using server = await startTestServer({ adminPassword });
  const [rude, other] = [await server.create({ name: '<img src=x>"' }), await server.create()];
  const { page, submit } = await openPage(server);
  expect(page).toContain(formatCode(rude.code));
  expect(page).toContain('&#60;img src=x&#62;&#34;');
  expect(page).not.toContain('<img');

  expect(await (await submit({ action: 'close', code: rude.code })).text()).toContain('The match was closed.');
  expect(await rude.farewell()).toBe('closed_by_admin');
  expect(await (await submit({ action: 'close', code: rude.code })).text()).toContain('already closed');
  expect(other.closeCode).toBeNull();
});

test('its Close only asks, and says what would be lost', async () => {
  await using server = await startTestServer({ adminPassword });
  const host = await server.create({ name: '<img src=x>', mode: 'practice' });
  const ask = async (code: string) => (await server.fetch(`admin?close=${code}`, { headers: signedIn() })).text();
  expect((await openPage(server)).page).toContain(`<form action="?"><button name="close" value="${host.code}"`);
  expect(await ask(host.code)).toContain('The lobby and its seats are deleted');
  await startMatch(host);
  await until(async () => (await ask(host.code)).includes('is deleted with its save and its replay'));
  expect(await ask(host.code)).toContain('disconnects 1 player');
  expect(await ask(host.code)).not.toContain('<img');
  expect(await ask('CCCCCC')).toContain('already closed');
  expect(server.room(host.code)).toBeDefined();
});

test('an announcement reaches players and spectators in every match, once', async () => {
  await using server = await startTestServer({ adminPassword });
  const [first, second] = [await server.create(), await server.create()];
  const clients = [first, second, await server.join(first.code, { role: 'spectator' })];
  const { submit } = await openPage(server);
  expect(await (await submit({ action: 'announce', text: ' ' })).text()).toContain('Nothing was done.');
  await submit({ action: 'announce', text: '5 分钟 <b>' });
  await until(() => clients.every((client) => client.received('announcement').length > 0));
  for (const client of clients) expect(client.received('announcement')).toEqual([{ text: '5 分钟 <b>' }]);
});
