import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { writeCookbookPack } from '../packages/server/src/content/testing/cookbook.ts';
import { CHROMIUM, useBrowser } from './support/browser.ts';
import { inspectLayout, resize } from './support/layout.ts';
import { card, eventually, inBattle, observe, playAlone, spotsOf } from './support/play.ts';
import { startServer } from './support/server.ts';

const TOUCH = { hasTouch: true, reducedMotion: 'reduce', exactLayout: true } as const;
const SIZES = ['360x320', '576x320', '740x360', '360x528', '360x740', '1024x768', '1280x720'];
const CROWD = ['slime', 'gold_slime', 'balloon_slime', 'goblin', 'rune_goblin', 'shadow_wolf', 'ogre_tyrant'];

describe.skipIf(!CHROMIUM)('the HUD of a pack with every recipe', () => {
  let dir, server;
  beforeAll(async () => {
    const wave = (enemy_types) => ({ enemy_types, spawn_interval: 0.05, next_wave_interval: 900, reward: 20 });
    dir = writeCookbookPack(mkdtempSync(join(tmpdir(), 'holdline-pack-')), {
      levels: ([first]) =>
        [[wave(Object.fromEntries(CROWD.map((id) => [id, 1])))], [wave({ ogre_tyrant: 1 })]].map((waves) => ({
          ...first,
          prep_time: 900,
          tutorial: false,
          waves,
        })),
    });
    server = await startServer({ args: ['--content', dir, '--afk-seconds', '900'] });
  });
  afterAll(async () => {
    await server?.stop();
    rmSync(dir, { recursive: true });
  });
  const open = useBrowser();

  async function expectClear(page: Page, needed: string[]) {
    for (const size of SIZES) {
      await resize(page, size);
      expect.soft((await page.evaluate(inspectLayout, needed)).faults, size).toEqual([]);
    }
  }

  test('marks borrowed portraits, and keeps a long wave off its button', async () => {
    const page = await open(undefined, TOUCH);
    await playAlone(server, page, { level: 1 });
    const marks = (id) => card(page, id).locator('.look-alike').allTextContents();
    expect([await marks('archer'), await marks('lookout'), await marks('recruit')]).toEqual([[], ['Lo'], ['Re']]);
    expect(await page.locator('.next-wave .look-alike').count()).toBe(5);
    expect(await page.locator('.next-wave .icon-wings').count()).toBe(1);
    expect(await page.locator('.next-wave li').first().textContent()).toContain('Ogre Tyrant');
    await expectClear(page, ['.next-wave .button']);
  });

  test('says what a selected trap does, and offers it no target', async () => {
    const page = await open(undefined, { ...TOUCH, hasTouch: false });
    await playAlone(server, page, { level: 1, mode: 'practice' });
    const { x, y } = (await spotsOf(page, 'melee'))[0].client;
    await page.locator('[data-power=lay_trap]').click();
    await page.mouse.click(x - 60, y);
    await eventually(async () => (await observe(page)).actors.map((actor) => actor.class)).toContain('saboteur');
    await page.mouse.click(x - 60, y - 10);
    await page.locator('.inspector').getByText('deals 300 pure damage').waitFor();
    expect(await page.locator('.inspector :is(.priority, .stat-atk)').count()).toBe(0);
  });

  test('shows the boss bar beside a banner, and beside the offer of a seat', async () => {
    const host = await server.create({ level: 2, public: true });
    await host.request('ready');
    const page = await open(`${server.url}#/watch/${host.code}`, { ...TOUCH, stored: { watch: { view: 'map' } } });
    await inBattle(page);
    await host.request('vote', { topic: 'wave' });
    // A copy of the banner outlasts the checks, which the real one wouldn't.
    const banner = await page.locator('.hud-banner').evaluateHandle((shown) => {
      const copy = shown.cloneNode(true);
      copy.style.animation = 'none';
      return copy;
    });
    await page.locator('.boss-bar').waitFor();
    await page.locator('.hud-banner').waitFor({ state: 'detached' });
    await expectClear(page, ['.boss-bar', '.seat-offer .button']);
    await banner.evaluate((copy) => document.querySelector('.banners').append(copy));
    await expectClear(page, ['.boss-bar', '.hud-banner']);
  });
});
