import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { NGINX, startNginx } from './support/nginx.ts';

/** What the admin, tournament and results routes take. */
const LARGEST_BODY_BYTES = 8192;
const HEADERS = {
  authorization: 'Basic OmFkbWlu',
  origin: 'https://play.example',
  'access-control-request-method': 'POST',
  'x-holdline-password': 'friends',
  'x-holdline-tournament-key': 'k3y',
};

describe.skipIf(!NGINX)('the shipped nginx', () => {
  let node, nginx, host;

  beforeAll(async () => {
    node = createServer(async (request, response) => {
      const { method, url, headers } = request;
      const bytes = (await text(request)).length;
      response
        .setHeader('Access-Control-Allow-Origin', HEADERS.origin)
        .end(JSON.stringify({ method, url, headers, bytes }));
    }).listen(0, '127.0.0.1');
    await once(node, 'listening');
    nginx = await startNginx(Array(3).fill(node.address().port));
    host = `127.0.0.1:${nginx.port}`;
  });

  afterAll(async () => {
    await nginx?.stop();
    node?.close();
  });

  test.each([
    ['POST', '/admin/api/drain'],
    ['PUT', '/admin/api/bans/1'],
    ['DELETE', '/admin/api/bans/1'],
    ['POST', '/api/tournaments?a=1'],
    ['OPTIONS', '/matchmake/create/match'],
  ])('passes %s %s whole, at the root and at the sub-path', async (method, url) => {
    const bytes = LARGEST_BODY_BYTES;
    for (const prefix of ['', '/holdline']) {
      const answer = await fetch(`http://${host}${prefix}${url}`, {
        method,
        headers: HEADERS,
        body: 'x'.repeat(bytes),
      });
      expect(answer.headers.get('access-control-allow-origin')).toBe(HEADERS.origin);
      expect(await answer.json()).toMatchObject({ method, url, bytes, headers: { ...HEADERS, host } });
    }
  });

  test.each(['/metrics', '/METRICS/', '/holdline/metrics', '/holdline//metrics', '/%6Detrics'])(
    'hides %s',
    async (path) => {
      expect((await fetch(`http://${host}${path}`)).status).toBe(404);
    },
  );
});
