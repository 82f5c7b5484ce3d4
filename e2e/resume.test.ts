import { execFileSync } from 'node:child_process';
import type { Page } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runSql } from '../packages/server/src/store/testing/places.ts';
import { needProgram } from '../testing/needs.ts';
import { button, CHROMIUM, codeOf, expectNotice, NETWORK_ERRORS, PHONE, useBrowser } from './support/browser.ts';
import { COST, CREDITS, fastPack } from './support/fast-pack.ts';
import { plugPad } from './support/pad.ts';
import {
  clickSpot,
  confirmedOn,
  creditsOf,
  inBattle,
  observe,
  placeByMouse,
  selectByMouse,
  SMALL,
  eventually,
  spotsOf,
} from './support/play.ts';
import { startServer } from './support/server.ts';

const SKIP_TICKS = 5 * 20;

/** By default it unloads a match a second after everyone has left. */
function startFastServer(emptySeconds = 1) {
  const pack = fastPack();
  onTestFinished(pack.remove);
  return startServer({ args: ['--content', pack.dir, '--empty-seconds', String(emptySeconds)] });
}

async function playNow(page: Page) {
  await button(page, 'Play now').click();
  await inBattle(page);
  const [road] = await spotsOf(page, 'melee');
  return road;
}

async function leaveUntilUnloaded(page: Page, server) {
  await button(page, 'Menu').click();
  await page.locator('.hud[data-phase=paused]').waitFor();
  await button(page, 'Leave the match').click();
  await button(page, 'Leave and keep my seat').click();
  await eventually(() => server.metric('holdline_rooms')).toBe(0);
}

describe.skipIf(!CHROMIUM)('coming back to a match', () => {
  const open = useBrowser();

  test('Continue wakes it as it was left, its replay spans the break, and its expiry is explained', async () => {
    await using server = await startFastServer();
    const page = await open(undefined, { ...SMALL, allow: NETWORK_ERRORS });
    const pad = await plugPad(page);
    const tick = async () => (await observe(page)).tick;
    await page.goto(server.url);
    const road = await playNow(page);
    const code = await codeOf(page);
    await placeByMouse(page, 'warrior', road);
    const unit = await selectByMouse(page, road);
    await leaveUntilUnloaded(page, server);

    await page.reload();
    await button(page, /^Continue.*Clover Fork/).click();
    const resume = page.locator('.pause-banner').getByRole('button');
    await resume.waitFor();
    const breakTick = Math.round(await tick());
    await resume.click();
    await inBattle(page);
    expect(await selectByMouse(page, road)).toBe(unit);
    await eventually(tick).toBeGreaterThan(breakTick + 20);
    await page.keyboard.press('u');
    await eventually(() => creditsOf(page)).toBe(CREDITS - 2 * COST);
    await leaveUntilUnloaded(page, server);

    await page.goto(`${server.url}#/replay/${code}`);
    await button(page, '8×').click();
    await page.getByText('This match isn’t over yet').waitFor();
    expect(await page.locator('.pause-banner').count()).toBe(0);
    await clickSpot(page, (await spotsOf(page, 'melee'))[0]);
    const inspector = page.locator(`.inspector[data-unit="${unit}"]`);
    await inspector.getByText('Lv 2').waitFor();
    const slider = page.getByRole('slider');
    await slider.fill(String(breakTick));
    await inspector.getByText('Lv 1').waitFor();
    await slider.fill('0');
    await inspector.waitFor({ state: 'detached' });
    await eventually(async () => (await observe(page)).actors).toMatchObject([{ class: 'captain' }]);

    await pad.down('RT');
    await eventually(tick).toBe(Math.min(SKIP_TICKS, Number(await slider.getAttribute('max'))));
    await pad.down('LT');
    await eventually(tick).toBe(0);
    await pad.down('Y');
    await page.getByRole('button', { name: '0.5×', pressed: true }).waitFor();
    await pad.down('X');
    await eventually(tick).toBeGreaterThan(0);

    runSql(server.data, 'DELETE FROM matches');
    await page.goto(`${server.url}#/`);
    await button(page, /^Continue/).click();
    await page.getByText('That match is no longer on the server').waitFor();
    await button(page, 'Back to the menu').click();
    await button(page, 'Play now').waitFor();
    expect(await button(page, /^Continue/).count()).toBe(0);
  });

  test.skipIf(!needProgram('prlimit'))(
    'a full disk is told until it is over, in a strip that covers nothing',
    async () => {
      await using server = await startFastServer(600);
      const limitFiles = (size) => execFileSync('prlimit', ['--pid', String(server.child.pid), `--fsize=${size}:`]);
      const page = await open(server.url, { ...SMALL, ...PHONE, exactLayout: true });
      const road = await playNow(page);
      limitFiles(1);
      await placeByMouse(page, 'warrior', road);

      const notice = page.getByRole('alert').filter({ hasText: 'isn’t being saved' });
      const strip = await notice.boundingBox();
      const hudTop = await page.locator('.hud-top').boundingBox();
      expect(strip.y + strip.height).toBeLessThanOrEqual(hudTop.y);
      await page.reload();
      await notice.waitFor();
      await page.locator('.hud').waitFor();
      await confirmedOn(page, road);

      limitFiles('unlimited');
      await expectNotice(page, 'The match is being saved again.');
      await notice.waitFor({ state: 'detached' });
    },
  );
});
