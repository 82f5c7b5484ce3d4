import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer } from '../rooms/testing/server.ts';
import { writeQuickPack } from '../store/testing/quick-pack.ts';

const LISTED = 'https://play.example';
const ADMIN = { authorization: `Basic ${btoa('ada:admin')}` };
const PREFLIGHT = { 'access-control-request-method': 'POST' };
const CALLS_PER_MINUTE = 3;

const content = writeQuickPack(mkdtempSync(join(tmpdir(), 'holdline-')));
let server, lasting;

beforeAll(async () => {
  server = await startTestServer({
    content,
    allowOrigins: ['http://localhost:5173', LISTED],
    password: 'friends',
    private: true,
    adminPassword: 'admin',
    trustProxy: '1',
    maxApiCallsPerMinute: CALLS_PER_MINUTE,
  });
  const pack = `/api/packs/${(await server.json('api/info')).pack}`;
  lasting = [pack, `/media/${/[0-9a-f]+\.png/.exec(await (await server.fetch(pack)).text())[0]}`];
});

afterAll(async () => {
  await server.stop();
  rmSync(content, { recursive: true });
});

/** `fetch` would tidy the path. */
async function ask(method: string, path: string, headers = {}) {
  const [answer] = await once(
    request({ host: '127.0.0.1', port: server.port, method, path, headers }).end(),
    'response',
  );
  const cors = Object.entries(answer.resume().headers).filter(([name]) => name.startsWith('access-control-'));
  return { status: answer.statusCode, headers: answer.headers, cors: Object.fromEntries(cors) };
}

const ALLOWED = { 'access-control-allow-origin': LISTED, 'access-control-allow-credentials': 'true' };

test.each([
  ['GET', '/api/info', 200],
  ['GET', '/api/matches', 403],
  ['GET', '/api/nothing', 404],
  ['POST', '/matchmake/create/match', 400],
  ['GET', '/media/missing.png', 404],
  ['GET', '/media/%E0%A4%A', 400],
])('a listed origin can read the answer to %s %s, which is %i', async (method, path, status) => {
  expect(await ask(method, path, { origin: LISTED })).toMatchObject({ status, cors: ALLOWED });
});

test('a preflight needs no password, and allows our headers', async () => {
  const names = 'content-type,x-holdline-password,x-holdline-token';
  for (const path of ['/api/results', '/matchmake/joinById/CCCCCC'])
    expect(
      await ask('OPTIONS', path, { origin: LISTED, ...PREFLIGHT, 'access-control-request-headers': names }),
    ).toMatchObject({
      status: 204,
      cors: {
        ...ALLOWED,
        'access-control-allow-headers': names,
        'access-control-allow-methods': expect.stringContaining('POST'),
      },
    });
});

test('preflights use none of the limit, and a page can read that it is over it', async () => {
  const headers = { origin: LISTED, 'x-forwarded-for': '203.0.113.7' };
  for (let call = 0; call < CALLS_PER_MINUTE; call++) {
    await ask('OPTIONS', '/api/info', { ...headers, ...PREFLIGHT });
    expect((await ask('GET', '/api/info', headers)).status).toBe(200);
  }
  expect(await ask('GET', '/api/info', headers)).toMatchObject({
    status: 429,
    cors: { ...ALLOWED, 'access-control-expose-headers': expect.stringContaining('Retry-After') },
  });
});

test('what is cached for ever varies by origin, whoever asks, and no other site can embed it', async () => {
  for (const path of lasting) {
    for (const origin of [{ origin: LISTED }, { origin: 'https://other.example' }, {}]) {
      const { headers, cors } = await ask('GET', path, origin);
      expect(headers['cache-control']).toContain('immutable');
      expect(headers.vary).toBe('Origin, Accept-Encoding');
      expect(headers['cross-origin-resource-policy']).toBe('same-origin');
      expect(cors['access-control-allow-origin']).toBe(origin.origin === LISTED ? LISTED : undefined);
    }
  }
  const part = await ask('GET', lasting[1], { origin: LISTED, range: 'bytes=0-1' });
  expect(part).toMatchObject({ status: 206, cors: ALLOWED, headers: { vary: expect.stringContaining('Origin') } });
});

test.each([
  'http://play.example',
  'https://play.example:8443',
  'https://play.example.org',
  'https://my.play.example',
  'null',
])('%s gets no CORS header', async (origin) => {
  for (const path of ['/api/info', '/matchmake/create/match', ...lasting])
    for (const method of ['GET', 'OPTIONS'])
      expect((await ask(method, path, { origin, ...PREFLIGHT })).cors).toEqual({});
});

test.each(['/admin', '/ADMIN/', '/admin?/api/', 'http://play.example/admin', '/metrics', '/Metrics/'])(
  '%s is served, but with no CORS header even for a listed origin',
  async (path) => {
    const { status, cors } = await ask('GET', path, { origin: LISTED, ...ADMIN });
    expect(status).toBeLessThan(400);
    expect(cors).toEqual({});
  },
);

test('nor does a preflight or a call under /admin/api get one', async () => {
  for (const path of ['/admin', '/admin/api/matches', '/Admin/API/bans', '/metrics'])
    for (const method of ['OPTIONS', 'GET', 'POST', 'DELETE'])
      for (const signIn of [ADMIN, {}])
        expect((await ask(method, path, { origin: LISTED, ...PREFLIGHT, ...signIn })).cors).toEqual({});
});

test.each(['/api/../admin', '/api/%2e%2e/metrics', '/media/..%2Fadmin'])('%s does not lead there', async (path) => {
  expect((await ask('GET', path, { origin: LISTED, ...ADMIN })).status).toBe(404);
});
