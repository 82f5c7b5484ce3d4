import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { contentHash } from '../packages/server/src/content/reading/assets.ts';
import { png } from '../packages/server/src/content/testing/pictures.ts';
import { scratchFolder } from '../packages/server/src/content/testing/scratch-pack.ts';
import { dataFile } from '../packages/server/src/content/testing/small-pack.ts';
import { writeQuickPack } from '../packages/server/src/store/testing/quick-pack.ts';
import { button, CHROMIUM, createLobby, PHONE, readyUp, resultDialog, useBrowser } from './support/browser.ts';
import { eventually, SMALL } from './support/play.ts';
import { REDIS, startRedis } from './support/redis.ts';
import { startMatch, startServer, until } from './support/server.ts';

const ID = '雪山 v1.2';
const NAME = '<b>Snow</b> & ice';
const FIGURE = png(64, 32);
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="9"/>';

/** A small default pack, and a folder with a second pack whose one level is soon won. */
function writePacks() {
  const packs = scratchFolder();
  writeQuickPack(join(packs, ID), ({ files, level, blob }) => {
    blob.speed = 2000;
    files[dataFile('level_config')] = [{ ...level, name: 'Glacier', prep_time: 0.2 }];
    files[dataFile('pack_info')] = { name: NAME, author: 'Ada', picture: 'cover.svg' };
    Object.assign(files, { 'cover.svg': Buffer.from(SVG), 'assets/figure.png': FIGURE });
  });
  return { packs, args: ['--content', writeQuickPack(scratchFolder()), '--packs', packs] };
}

async function listingOf(server) {
  const find = async () => (await server.json('api/info')).packs.find(({ id }) => id === ID);
  await until(find);
  return find();
}

describe.skipIf(!CHROMIUM)('in a browser', () => {
  const open = useBrowser();

  test('the host chooses a pack, a guest follows, and the stars are that pack’s', async () => {
    await using server = await startServer({ args: writePacks().args });
    await listingOf(server);
    const host = await open(server.url, SMALL);
    const code = await createLobby(host);
    const guest = await open(`${server.url}#/join/${code}`, { ...PHONE, reducedMotion: 'reduce' });
    const levelOn = (page) => eventually(() => page.locator('.lobby-level-name').textContent());
    await button(host, 'Next level').click();
    await levelOn(guest).toBe('Rout');

    await host.locator('button.pack-bar').click();
    const card = host.locator('.pack-card', { hasText: NAME });
    expect(await card.textContent()).toContain('by Ada');
    await eventually(() => card.locator('img').evaluate((image) => image.naturalWidth)).toBe(16);
    await card.click();
    for (const page of [host, guest]) await levelOn(page).toBe('Glacier');
    expect(await guest.locator('.well.pack-bar strong').textContent()).toBe(NAME);

    await readyUp(guest, host);
    await resultDialog(guest).waitFor();
    // Three of the keep's 20 HP are lost, which leaves two stars.
    const bests = await guest.evaluate(() => JSON.parse(localStorage['holdline.1.bests']));
    expect(bests).toEqual({ [`pack/${ID}/campaign/normal/Glacier`]: 2 });
    await guest.close();

    await resultDialog(host).waitFor();
    await host.goto(`${server.url}#/levels`);
    await eventually(() => host.locator('.level-card strong').allTextContents()).toEqual(['Glacier']);
    expect(await host.locator('.level-card .stars .earned').count()).toBe(2);
  });
});

describe.skipIf(!REDIS)('on two nodes', () => {
  test('either node serves a pack, and its match outlasts a restart and the folder', async () => {
    await using redis = await startRedis();
    const { packs, args } = writePacks();
    const startNode = () => startServer({ args: [...args, '--redis', redis.url] });
    await using first = await startNode();
    const { hash, picture } = await listingOf(first);
    // With one node up, the match is sure to be on it.
    const host = await first.create({ pack: ID, mode: 'practice', public: true });
    const { token } = await host.request('seat');
    await startMatch(host);

    await using second = await startNode();
    const figure = `${contentHash(FIGURE)}.png`;
    async function expectServedBy(node) {
      expect((await node.json(`api/packs/${hash}/lean`)).levels[0].name).toEqual({ en: 'Glacier' });
      expect(Buffer.from(await (await node.fetch(`media/${figure}`)).arrayBuffer())).toEqual(FIGURE);
    }
    expect(await listingOf(second)).toEqual({ id: ID, name: NAME, author: 'Ada', hash, picture });
    await expectServedBy(second);
    // The store has no cover, so this can only come from the folder.
    expect(await second.json(`api/sprites?ids=${picture}`)).toEqual({ [picture]: SVG });
    await eventually(() => second.json('api/matches')).toMatchObject([{ packId: ID, packName: NAME }]);

    rmSync(join(packs, ID), { recursive: true });
    await eventually(async () => (await second.json('api/info')).packs).toHaveLength(1);
    await Promise.all([first.stop(), second.stop()]);
    await using restarted = await startNode();
    await restarted.fetch(`api/matches/${host.code}/wake`, { method: 'POST' });
    const back = await restarted.join(host.code, { token });
    expect([back.state.pack, back.state.packId, back.state.phase]).toEqual([
      hash,
      ID,
      expect.stringMatching(/running|paused/),
    ]);
    await expectServedBy(restarted);
  });
});
