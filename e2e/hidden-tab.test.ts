import { describe, expect, it } from 'vitest';
import { writePack } from '../packages/server/src/content/testing/scratch-pack.ts';
import { dataFile, smallPack } from '../packages/server/src/content/testing/small-pack.ts';
import { CHROMIUM, useBrowser } from './support/browser.ts';
import { startMatch, startServer, until } from './support/server.ts';

/** Ten enemies leak each second, and each leak is three effects. */
function stampede() {
  const { files, blob, level, wave } = smallPack();
  blob.speed = 400;
  level.prep_time = 0;
  Object.assign(wave, { enemy_types: { blob: 1000 }, spawn_interval: 0.1 });
  return writePack({ ...files, [dataFile('rules')]: { home_hp: 1000 } });
}

/** Runs in the page. Headless Chromium never hides a tab, so this does what hiding does: no frames, and an event. */
function hide() {
  const { requestAnimationFrame: request } = window;
  const waiting = [];
  const setHidden = (value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  setHidden(true);
  window.reveal = async () => {
    const canvas = document.querySelector('canvas[data-battlefield]');
    const before = canvas.observe();
    window.requestAnimationFrame = request;
    setHidden(false);
    for (const callback of waiting) request(callback);
    await new Promise(request);
    return { before, after: canvas.observe() };
  };
}

describe.skipIf(!CHROMIUM)('a hidden tab', () => {
  const open = useBrowser();

  it('is current in its first frame back, with no burst of what it missed', async () => {
    await using server = await startServer({ args: ['--content', stampede()] });
    const player = await server.create({ name: 'Ada' });
    await startMatch(player);
    const page = await open(`${server.url}#/watch/${player.code}`);
    await page.waitForFunction(() => document.querySelector('canvas[data-battlefield]')?.observe().effectsTotal > 0);

    await page.evaluate(hide);
    const leaks = player.state.leaks;
    await until(() => player.state.leaks >= leaks + 30);
    const serverTick = player.state.tick;
    const { before, after } = await page.evaluate(() => window.reveal());

    expect(after.frames).toBe(before.frames + 1);
    expect(after.tick).toBeGreaterThan(Math.max(serverTick - 20, before.tick + 40));
    expect(after.effectsTotal).toBe(before.effectsTotal);
    expect(after.effects).toEqual([]);
    expect(after.actors.length).toBeGreaterThan(0);
    expect(after.actors.filter(({ exit }) => exit)).toEqual([]);
  });
});
