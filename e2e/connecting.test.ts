import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { narrowLink } from '../bench/harness/narrow-link.ts';
import { growthIds } from '../packages/client/src/battle/pictures/uses.ts';
import { rosterOf } from '../packages/shared/src/rules/placement.ts';
import { needLanAddress } from '../testing/needs.ts';
import {
  button,
  CHROMIUM,
  createLobby,
  expectNotice,
  LAN_HOST,
  NETWORK_ERRORS,
  PHONE,
  readyUp,
  useBrowser,
} from './support/browser.ts';
import { fastPack } from './support/fast-pack.ts';
import {
  card,
  confirmedOn,
  defendersOf,
  inBattle,
  observe,
  placeByMouse,
  SMALL,
  eventually,
  spotsOf,
} from './support/play.ts';
import { startServer, until } from './support/server.ts';
import { slowLink } from './support/slow-link.ts';

const LAN_ADDRESS = needLanAddress();
/** More than the socket carries while one player plays level 1 to its end: see docs/performance.md. */
const STREAM_BYTES = 135_000;

function startFastServer(...args: string[]) {
  const pack = fastPack();
  onTestFinished(pack.remove);
  return startServer({ args: ['--content', pack.dir, ...args] });
}

/** Stops the page's timers, frames and handlers until `work` is done, as a phone does to an app that is not in front. */
async function whileFrozen(page: Page, work: () => Promise<unknown>) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Debugger.enable');
  await Promise.all([new Promise((done) => devtools.once('Debugger.paused', done)), devtools.send('Debugger.pause')]);
  await work();
  await devtools.send('Debugger.resume');
  await devtools.detach();
}

describe.skipIf(!CHROMIUM)('connecting to a battle', () => {
  const open = useBrowser();

  test.skipIf(!LAN_ADDRESS)('by the invitation that a host on localhost is shown, at a network address', async () => {
    await using server = await startFastServer();
    const host = await open(server.url.replace('127.0.0.1', 'localhost'), SMALL);
    const spectator = await server.join(await createLobby(host), { role: 'spectator' });
    await host.getByTestId('invite-link').getByText(LAN_ADDRESS).waitFor();
    const invitation = (await host.getByTestId('invite-link').textContent()).trim();

    const guest = await open(invitation, { ...SMALL, ...PHONE, stored: { name: 'Bo' } });
    expect(await guest.evaluate(() => [location.hostname, isSecureContext])).toEqual([LAN_ADDRESS, false]);
    await guest.getByTestId('invite-link').getByText(invitation).waitFor();
    await readyUp(host, guest);
    await inBattle(guest);
    const [road] = await spotsOf(guest, 'melee');
    await card(guest, 'warrior').tap();
    await guest.touchscreen.tap(road.client.x, road.client.y);
    await confirmedOn(host, road);
    expect(defendersOf(spectator).map(({ owner }) => spectator.state.players.get(String(owner)).name)).toEqual(['Bo']);
  });

  test('again, on a page that was frozen while its connection died', async () => {
    await using server = await startFastServer('--grace-seconds', '1');
    await using link = await slowLink(server.port);
    const friend = await server.create({ name: 'Bo' });
    const page = await open(`${link.url}#/join/${friend.code}`, {
      ...SMALL,
      stored: { name: 'Ada' },
      allow: NETWORK_ERRORS,
    });
    await readyUp(page);
    await friend.request('ready');
    await inBattle(page);
    const [first, second] = await spotsOf(page, 'melee');
    const ada = () => friend.state.players.get('1');

    await whileFrozen(page, async () => {
      link.sever();
      await until(() => !ada().connected && ada().autopilot);
      await friend.request('chat', { text: 'where did you go?' });
      await friend.request('startAction', { action: 'Action.Place', class: 'knight', spot: first.id });
    });
    await until(() => ada().connected && !ada().autopilot, 45_000);
    await confirmedOn(page, first);
    await page.locator('.reconnecting').waitFor({ state: 'detached' });
    await placeByMouse(page, 'warrior', second);
    await eventually(() => defendersOf(friend).map(({ owner }) => owner)).toEqual([0, 1]);
    await page.locator('.tool-chat').click();
    await page.getByRole('log').getByText('where did you go?').waitFor();
    expect(friend.state.players.size).toBe(2);
  });

  test('again, on a page that was frozen with its connection alive, while a bot stood in', async () => {
    await using server = await startFastServer('--afk-seconds', '3');
    const page = await open(server.url, { ...SMALL, allow: NETWORK_ERRORS });
    const friend = await server.join(await createLobby(page), { name: 'Bo' });
    await readyUp(page);
    await friend.request('ready');
    await inBattle(page);
    const own = () => friend.state.players.get('0');
    const playing = setInterval(() => friend.request('active'), 500);
    onTestFinished(() => clearInterval(playing));

    await whileFrozen(page, () => until(() => own().autopilot && friend.state.hostSeat === 1));
    await page.getByText('a bot is playing for you').waitFor();
    let x = 300;
    await until(async () => (await page.mouse.move(x++, 300), !own().autopilot && friend.state.hostSeat === 0));
    await expectNotice(page, 'You are now the host.');
    clearInterval(playing);
  });

  test('in one seat, on a page that freezes while each step of joining waits for its answer', async () => {
    await using server = await startFastServer();
    const friend = await server.create({ name: 'Bo' });
    const page = await open(undefined, { ...SMALL, stored: { name: 'Ada' } });
    const frozenAt = [];
    // Timers that came due in a freeze fire before the page reads what has arrived.
    const freeze = (step) => page.clock.fastForward(60_000).then(() => frozenAt.push(step));
    await page.clock.install();
    await page.route(/\/wake$|\/joinById\//, async (route) => (await freeze('http'), route.continue()));
    await page.exposeFunction('freeze', freeze);
    await page.addInitScript(() => {
      const { send } = WebSocket.prototype;
      const steps = ['state', 'seat'];
      let sent = Promise.resolve();
      WebSocket.prototype.send = function (bytes) {
        const [step, copy] = [steps.shift(), new Uint8Array(bytes).slice()];
        sent = sent.then(() => step && globalThis.freeze(step)).then(() => send.call(this, copy));
      };
    });
    await page.goto(`${server.url}#/join/${friend.code}`);
    await page.getByTestId('ready').or(button(page, 'Try again')).waitFor();
    expect(await page.locator('.seat-name').allTextContents()).toEqual(['Bo', 'Ada']);
    expect(frozenAt).toEqual(['http', 'http', 'state', 'seat']);
  });

  test('from a menu that parses one of the battle’s pictures at a time, so that it keeps answering', async () => {
    await using server = await startServer();
    const page = await open(undefined, SMALL);
    await page.addInitScript(() => {
      const counts = (globalThis.parsing = { now: 0, most: 0, done: 0 });
      const { set } = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, 'src');
      Object.defineProperty(HTMLImageElement.prototype, 'src', {
        set(url) {
          if (url.startsWith('data:image/svg')) {
            counts.most = Math.max(counts.most, ++counts.now);
            const { onload } = this;
            this.onload = (event) => (counts.now--, counts.done++, onload(event));
          }
          set.call(this, url);
        },
      });
    });
    await page.goto(server.url);
    await page.waitForFunction(() => parsing.done >= 20);
    expect(await page.evaluate(() => parsing.most)).toBe(1);
  });

  test('takes at most 40 requests and 1 MB, none of it another level’s, and none of the time to prepare', async () => {
    await using server = await startServer();
    await using link = await narrowLink(server.port, { downBitsPerSecond: 8e6, upBitsPerSecond: 8e6, roundTripMs: 40 });
    const page = await open(undefined, SMALL);
    const spectator = await server.create();
    await spectator.request('leaveSeat');
    // The figures' pictures are kept back, so the battle starts before the page can draw it.
    let release;
    const released = new Promise((done) => (release = done));
    await page.route('**/api/sprites?*', async (route) => (await released, route.continue()));
    await page.goto(`http://${LAN_HOST}:${link.port}/#/join/${spectator.code}`);
    await readyUp(page);
    await until(() => spectator.state.phase === 'running' && spectator.state.players.get('0').loading);
    expect(await spectator.request('clock')).toMatchObject({ tick: 0, rate: 0 });
    release();
    await inBattle(page);
    await eventually(async () => (await observe(page)).tick).toBeGreaterThan(0);
    await page.close();

    // Routing turns the cache off, so the count is taken in a page of its own.
    const before = link.traffic();
    const fresh = await open(undefined, SMALL);
    const urls = [];
    fresh.on('request', (request) => urls.push(request.url()));
    const isFetched = (id) => urls.some((url) => url.includes(id));
    await fresh.goto(`http://${LAN_HOST}:${link.port}/`);
    await button(fresh, 'Play now').click();
    await inBattle(fresh);
    const { requests, bytes } = link.traffic();

    const pack = await server.json(`api/packs/${(await server.json('api/info')).pack}`);
    const [first, ...later] = pack.levels;
    const picturesOf = (level) =>
      [
        ...level.art.tiles,
        ...rosterOf(pack, level).map(({ sprite }) => sprite),
        ...level.waves.flatMap(({ enemyTypes }) => Object.keys(enemyTypes).map((id) => pack.enemies[id].sprite)),
      ].map(({ image }) => image);
    const own = picturesOf(first);
    expect(own.filter((id) => !isFetched(id))).toEqual([]);
    expect(later.flatMap(picturesOf).filter((id) => !own.includes(id) && isFetched(id))).toEqual([]);
    expect(urls.flatMap((url) => /\/maps\/(\d+)/.exec(url)?.[1] ?? [])).toEqual(['1']);

    // The rest of the match: what a class grows into comes a level at a time, once a unit of it has been placed.
    const { warrior } = pack.classes;
    const growth = rosterOf(pack, first).map((unitClass) =>
      [1, 2, 3].flatMap((level) => growthIds(pack, unitClass, level)).filter((id) => !isFetched(id)),
    );
    await placeByMouse(fresh, 'warrior', (await spotsOf(fresh, 'melee'))[0]);
    await eventually(() => warrior.levelImages.map(isFetched)).toEqual([true, false, false]);
    await fresh.close();
    const bundles = await Promise.all(growth.map((ids) => server.json(`api/sprites?ids=${ids}`)));
    const growthBytes = bundles.reduce((sum, bundle) => sum + gzipSync(JSON.stringify(bundle)).length, 0);
    expect(requests - before.requests).toBeLessThanOrEqual(40);
    expect(bytes - before.bytes + growthBytes + STREAM_BYTES).toBeLessThanOrEqual(1e6);
  });
});
