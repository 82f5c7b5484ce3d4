import { once } from 'node:events';
import { describe, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { DEFAULT_SETTINGS } from '../hosting/settings.ts';
import { reserveSocket } from '../rooms/testing/raw-socket.ts';
import { refusalOf, startTestServer, until } from '../rooms/testing/server.ts';
import { addressOf, isDirectLoopback, parseProxyTrust } from './caller.ts';
import { AddressLimiter } from './address-limiter.ts';

const from = (address) => ({ 'x-forwarded-for': address });
const [ADA, BEN] = [from('203.0.113.1'), from('203.0.113.2')];

const request = (remoteAddress, headers = {}, httpVersion = '1.1') => ({
  socket: { remoteAddress },
  headers: { host: 'localhost:2567', ...headers },
  httpVersion,
});

describe('who is calling', () => {
  test.each([
    [undefined, '198.51.100.9', '203.0.113.1', '198.51.100.9'],
    [undefined, '::ffff:198.51.100.9', '', '198.51.100.9'],
    ['1', '10.0.0.2', 'forged, 203.0.113.1', '203.0.113.1'],
    ['2', '10.0.0.2', 'forged, 203.0.113.1, 10.0.0.3', '203.0.113.1'],
    ['1', '10.0.0.2', '203.0.113.1:50123', '203.0.113.1'],
    ['loopback, 10.0.0.0/8', '127.0.0.1', '192.0.2.7, 203.0.113.1, 10.1.1.1', '203.0.113.1'],
    ['loopback', '198.51.100.9', '203.0.113.1', '198.51.100.9'],
    ['1', '10.0.0.2', 'anything', 'unknown'],
  ])('trusting %s, peer %s with header "%s" is %s', (trust, peer, header, address) => {
    expect(addressOf(request(peer, from(header)), parseProxyTrust(trust))).toBe(address);
  });

  test('an IPv6 /64 is one address', () => {
    const [first, same, other] = ['2001:db8:0:1::1', '2001:db8:0:1:ffff::2', '2001:db8:0:2::1'].map((peer) =>
      addressOf(request(peer), parseProxyTrust()),
    );
    expect(same).toBe(first);
    expect(other).not.toBe(first);
  });

  test('a proxy on this machine is not a direct client', () => {
    expect(isDirectLoopback(request('::1', { host: '[::1]:2567' }))).toBe(true);
    expect(isDirectLoopback(request('::ffff:127.0.0.1'))).toBe(true);
    expect(isDirectLoopback(request('192.168.1.5'))).toBe(false);
    expect(isDirectLoopback(request('127.0.0.1', from('127.0.0.1')))).toBe(false);
    expect(isDirectLoopback(request('127.0.0.1', { 'x-real-ip': '203.0.113.1' }))).toBe(false);
    expect(isDirectLoopback(request('127.0.0.1', { host: 'game.example' }))).toBe(false);
    expect(isDirectLoopback(request('127.0.0.1', {}, '1.0'))).toBe(false);
  });

  test('a setting that is neither a count nor addresses is explained', () => {
    expect(() => parseProxyTrust('true')).toThrow(/--trust-proxy is "true".*number of proxies/);
  });
});

test('creations are limited for each address, but not for direct loopback, and a proxy is never exempt', async () => {
  await using server = await startTestServer({ trustProxy: '1', maxCreationsPerMinute: 2, operatorKey: 'k3y' });
  const create = (headers?) => refusalOf(server.create({}, headers));
  expect([await create(ADA), await create(ADA), await create(ADA)]).toEqual([null, null, 'rate_limited']);
  expect(await create(BEN)).toBeNull();
  expect(await create({ ...ADA, 'x-holdline-key': 'k3y' })).toBe('rate_limited');
  for (let count = 0; count < 3; count++) expect(await create()).toBeNull();

  const proxiedLoopback = from('127.0.0.1');
  await Promise.all([create(proxiedLoopback), create(proxiedLoopback)]);
  expect(await create(proxiedLoopback)).toBe('rate_limited');
  expect(await server.metric('holdline_refusals_total{kind="join",reason="rate_limited"}')).toBe(3);
});

test("the operator's key lifts the limits for another machine that connects directly", async () => {
  const limiter = new AddressLimiter({ ...DEFAULT_SETTINGS, maxCreationsPerMinute: 1, operatorKey: 'k3y' });
  const create = async (key) => limiter.countCreation(request('198.51.100.9', { 'x-holdline-key': key }));
  const refusals = [];
  for (const key of ['k3y', 'k3y', undefined, 'wrong', 'k3y']) refusals.push(await refusalOf(create(key)));
  expect(refusals).toEqual([null, null, null, 'rate_limited', null]);
});

test('with no proxy configured, a forwarding header buys nothing', async () => {
  await using server = await startTestServer({ maxCreationsPerMinute: 1 });
  const warn = vi.spyOn(server.log, 'warn');
  expect(await refusalOf(server.create({}, ADA))).toBeNull();
  expect(await refusalOf(server.create({}, BEN))).toBe('rate_limited');
  expect(await refusalOf(server.create({}, { ...BEN, 'x-holdline-key': '' }))).toBe('rate_limited');
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('--trust-proxy'));
});

test('after too many wrong codes even the right one is refused, to that address only', async () => {
  await using server = await startTestServer({ trustProxy: '1', maxGuessesPerMinute: 3 });
  const { code } = await server.create();
  const wake = async (typed) =>
    (await server.fetch(`api/matches/${typed}/wake`, { method: 'POST', headers: ADA })).status;
  for (let count = 0; count < 5; count++) expect(await wake(code)).toBe(200);
  expect(await refusalOf(server.join('CCCCCC', {}, ADA))).toBe('unknown_code');
  expect([await wake('DDDDDD'), await wake('nonsense'), await wake('FFFFFF'), await wake(code)]).toEqual([
    404, 404, 429, 429,
  ]);
  expect(await refusalOf(server.join(code, {}, ADA))).toBe('rate_limited');
  expect(await refusalOf(server.join(code, {}, BEN))).toBeNull();
});

test('connections are limited for each address, reserved ahead or not, and a closed one frees its place', async () => {
  await using server = await startTestServer({ trustProxy: '1', maxConnectionsPerAddress: 2 });
  const host = await server.create({}, ADA);
  const reservedEarly = await reserveSocket(server.url, host.code, {}, ADA);
  const guest = await server.join(host.code, {}, ADA);
  expect(await refusalOf(server.join(host.code, {}, ADA))).toBe('rate_limited');
  const [error] = await once(new WebSocket(reservedEarly, { headers: ADA }), 'error');
  expect(error.message).toContain('429');
  expect(await refusalOf(server.join(host.code, {}, BEN))).toBeNull();
  await guest.drop();
  await until(async () => (await refusalOf(server.join(host.code, {}, ADA))) === null);
});

test('one address can bring back only so many saved matches a minute', async () => {
  await using server = await startTestServer({ trustProxy: '1', maxConnectionsPerAddress: 2 });
  const codes = [];
  for (let count = 0; count < 3; count++) codes.push((await server.create()).code);
  await Promise.all(codes.map((code) => server.room(code).close('empty')));
  const wake = async (code, headers) =>
    (await server.fetch(`api/matches/${code}/wake`, { method: 'POST', headers })).status;
  const statuses = [];
  for (const code of ['CCCCCC', 'DDDDDD', ...codes, codes[0]]) statuses.push(await wake(code, ADA));
  expect(statuses).toEqual([404, 404, 200, 200, 429, 200]);
  expect(await wake(codes[2], BEN)).toBe(200);
});

test('API calls are limited, while health checks and files are not', async () => {
  await using server = await startTestServer({ trustProxy: '1', maxApiCallsPerMinute: 2 });
  const get = (path) => server.fetch(path, { headers: ADA });
  expect([(await get('api/info')).status, (await get('api/matches')).status]).toEqual([200, 200]);
  const refused = await get('api/matches');
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '60']);
  expect((await get('healthz')).status).toBe(200);
  expect((await get(`media/${[...server.packs.current.assets.keys()][0]}`)).status).toBe(200);
});

test('a server password is needed to create, join and watch, and can not be tried quickly', async () => {
  const password = 'sésame 芝麻';
  await using server = await startTestServer({ password, trustProxy: '1', maxGuessesPerMinute: 2 });
  expect((await server.json('api/info')).needsPassword).toBe(true);
  expect(await refusalOf(server.create())).toBe('password');
  const { code } = await server.create({ password });
  expect(await refusalOf(server.join(code, { role: 'spectator' }))).toBe('password');
  expect(await refusalOf(server.join(code, { password: password.normalize('NFD') }))).toBeNull();

  const tries = [];
  for (const typed of ['a', 'b', 'c', password])
    tries.push(await refusalOf(server.join(code, { password: typed }, ADA)));
  expect(tries).toEqual(['password', 'password', 'rate_limited', 'rate_limited']);
});

test('a tournament counts against the day and its matches against the minute, all or nothing', () => {
  const limiter = new AddressLimiter({ ...DEFAULT_SETTINGS, maxCreationsPerMinute: 8, maxTournamentsPerDay: 2 });
  const open = (matches) => () => limiter.countTournament(request('198.51.100.9'), matches);
  expect(open(9)).toThrow(/^rate_limited/);
  for (const matches of [3, 3]) open(matches)();
  expect(open(2)).toThrow(/^rate_limited/);
  for (let count = 0; count < 2; count++) limiter.countCreation(request('198.51.100.9'));
});
