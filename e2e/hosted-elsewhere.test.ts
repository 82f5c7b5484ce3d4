import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import express from 'express';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { dataFile } from '../packages/server/src/content/testing/small-pack.ts';
import { writeQuickPack } from '../packages/server/src/store/testing/quick-pack.ts';
import { button, CHROMIUM, createLobby, NETWORK_ERRORS, onLan, readyUp, useBrowser } from './support/browser.ts';
import { eventually, inBattle, observe, SMALL } from './support/play.ts';
import { HOLDLINE, startServer } from './support/server.ts';

const CLIENT = join(dirname(HOLDLINE), 'client');

/** A second of silence: 8,000 samples of 16 bits, on one channel. */
function wav() {
  const head = '52494646 a43e0000 57415645 666d7420 10000000 0100 0100 401f0000 803e0000 0200 1000 64617461 803e0000';
  return Buffer.concat([Buffer.from(head.replaceAll(' ', ''), 'hex'), Buffer.alloc(16_000)]);
}

describe.skipIf(!CHROMIUM)('the built client on a static host', () => {
  let content, host, pageUrl, server;

  beforeAll(async () => {
    // Its pictures are PNG files, which, unlike SVGs, are loaded straight from the server.
    content = writeQuickPack(mkdtempSync(join(tmpdir(), 'holdline-')), ({ files }) => {
      files['tone.wav'] = wav();
      files[dataFile('resource_mapping')] = { sound: { hit: 'tone.wav' }, music: { battle_bgm: 'tone.wav' } };
    });
    const page = () =>
      readFileSync(join(CLIENT, 'index.html'), 'utf8').replace(/(?<=name="holdline-server" content=")/, server.url);
    host = express()
      .get('/play/', (_, response) => response.send(page()))
      .use('/play', express.static(CLIENT))
      .listen(0, '127.0.0.1');
    await once(host, 'listening');
    const origin = `http://127.0.0.1:${host.address().port}`;
    pageUrl = `${origin}/play/`;
    server = await startServer({
      args: ['--content', content, '--password', 'friends', '--private', '--allow-origins', `${origin}/`],
    });
  });

  afterAll(async () => {
    await server?.stop();
    host?.close();
    rmSync(content, { recursive: true });
  });

  const open = useBrowser();

  test("plays into a battle, with the server's pictures and sounds, and its own art and links", async () => {
    const page = await open(undefined, { ...SMALL, stored: { name: 'Ada', password: 'friends', musicVolume: 0.5 } });
    const loaded = [];
    page.on('response', (answer) => answer.ok() && loaded.push(`${answer.request().resourceType()} ${answer.url()}`));
    await page.goto(pageUrl);
    const code = await createLobby(page);
    expect(await page.getByTestId('invite-link').textContent()).toBe(`${pageUrl}#/join/${code}`);

    await readyUp(page);
    await inBattle(page);
    await eventually(async () => (await observe(page)).actors.map((actor) => actor.class)).toContain('blob');
    // A load that the browser blocks, or a tainted canvas, is an error in the console, which fails the test.
    for (const start of [
      `image ${pageUrl}art/`,
      `image ${server.url}media/`,
      `fetch ${server.url}media/`,
      `media ${server.url}media/`,
    ])
      await eventually(() => loaded.join('\n')).toContain(start);
    const lasting = loaded.filter((line) => /\/(media\/|api\/packs\/|api\/sprites)/.test(line));
    expect(lasting.filter((line) => !line.includes('for='))).toEqual([]);
  });

  test('gets nothing under a name that is not listed', async () => {
    const allow = new RegExp(`${NETWORK_ERRORS.source}|blocked by CORS policy`);
    const rooms = await server.metric('holdline_rooms');
    const page = await open(onLan(pageUrl), { ...SMALL, allow, stored: { name: 'Eve', password: 'friends' } });
    const refused = page.waitForEvent('console', (message) => /matchmake.*blocked by CORS policy/.test(message.text()));
    await button(page, 'Create a match').click();
    await refused;
    const info = await page.evaluate(
      (url) =>
        fetch(url).then(
          () => 'read',
          () => 'blocked',
        ),
      `${server.url}api/info`,
    );
    expect(info).toBe('blocked');
    expect(await server.metric('holdline_rooms')).toBeLessThanOrEqual(rooms);
  });
});
