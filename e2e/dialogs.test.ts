import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { button, CHROMIUM, createLobby, PHONE, resultDialog, useBrowser } from './support/browser.ts';
import { CREDITS, KEEP_HP, LEVEL } from './support/fast-pack.ts';
import { inBattle, SMALL, eventually, useFastServer } from './support/play.ts';
import { startMatch, until } from './support/server.ts';

/** The titles of the open dialogs, from the bottom one up. */
function dialogsOf(page: Page) {
  return eventually(() => page.locator('dialog[open] > .panel > h2').allTextContents());
}

/** Waits until the history has an entry for each dialog, which happens long before a person could press Back. */
async function back(page: Page) {
  await page.waitForFunction(() => history.state.dialogs === document.querySelectorAll('dialog[open]').length);
  await page.evaluate(() => history.back());
}

describe.skipIf(!CHROMIUM)('dialogs', () => {
  const open = useBrowser();
  const server = useFastServer();

  test('close one at a time on Back, and leave no step in the history however they are left', async () => {
    const page = await open(server.url, PHONE);
    await button(page, 'Records').tap();
    await button(page, 'Settings').tap();
    await button(page, 'Change keys').tap();
    await dialogsOf(page).toEqual(['Settings', 'Change keys']);
    await back(page);
    await dialogsOf(page).toEqual(['Settings']);
    await back(page);
    await dialogsOf(page).toEqual([]);
    expect(page.url()).toContain('#/records');

    for (const leave of [
      () => button(page, 'Close').click(),
      () => page.keyboard.press('Escape'),
      () => page.reload(),
    ]) {
      await button(page, 'Settings').click();
      await dialogsOf(page).toEqual(['Settings']);
      await leave();
      await dialogsOf(page).toEqual([]);
    }
    await back(page);
    await button(page, 'Play now').waitFor();
  });

  test.each([false, true])('close on Back without leaving the match (code hidden: %s)', async (hideCode) => {
    const page = await open(server.url, { ...SMALL, stored: { hideCode } });
    await button(page, 'Play now').click();
    await inBattle(page);
    await button(page, /^Menu/).click();
    await page.locator('.hud[data-phase=paused]').waitFor();
    await back(page);
    await inBattle(page);
    await dialogsOf(page).toEqual([]);

    await button(page, /^Menu/).click();
    await button(page, 'Leave the match').click();
    await button(page, 'Leave and keep my seat').click();
    await button(page, 'Play now').waitFor();
    await back(page);
    await page.locator('.hud').waitFor();
    await dialogsOf(page).toEqual([]);
  });

  test('show a toast above themselves, in a browser with no popovers', async () => {
    const page = await open();
    await page.addInitScript(() => {
      for (const name of ['popover', 'togglePopover', 'showPopover', 'hidePopover']) delete HTMLElement.prototype[name];
    });
    await page.goto(server.url);
    await createLobby(page);
    await page.getByTestId('ready').click();
    await inBattle(page);
    await button(page, /^Menu/).click();
    await button(page, 'Invite friends').click();
    await page.getByRole('dialog', { name: 'Invite friends' }).getByRole('button', { name: /^Copy/ }).first().click();
    const isOnTop = () => {
      const toast = document.querySelector('.toast');
      if (!toast) return false;
      toast.style.pointerEvents = 'auto';
      const { x, y, width, height } = toast.getBoundingClientRect();
      return toast.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    await page.waitForFunction(isOnTop);
  });

  test('give a replay its result, its graphs, a mute and the settings', async () => {
    const player = await server.create({ name: 'Ada', level: LEVEL.rout });
    await startMatch(player);
    await player.request('vote', { topic: 'wave' });
    await until(async () => player.state.phase === 'lost' && (await server.fetch(`api/results/${player.code}`)).ok);

    const page = await open(`${server.url}#/replay/${player.code}`, SMALL);
    await resultDialog(page).getByRole('rowheader', { name: 'Ada' }).waitFor();
    expect(await resultDialog(page).textContent()).toContain(`0/${KEEP_HP}`);
    await back(page);
    await button(page, 'Result').waitFor();
    await button(page, 'Graphs').click();
    const keep = page.getByRole('img', { name: new RegExp(`^Keep HP, .* From ${KEEP_HP} to 0`) });
    const reading = () => page.getByRole('slider', { name: 'Time in the graphs' }).getAttribute('aria-valuetext');
    await eventually(reading).toMatch(/Keep HP 0\./);
    await keep.click({ position: { x: 5, y: 60 } });
    await eventually(reading).toBe(`0:00. Keep HP ${KEEP_HP}. Ada: 0 damage, ${CREDITS} credits.`);
    await button(page, 'Result').waitFor({ state: 'detached' });
    await back(page);
    await page.getByRole('slider', { name: 'Time in the match' }).press('End');
    await resultDialog(page).waitFor();
    await back(page);
    await button(page, 'Result').waitFor();

    await page.keyboard.press('ArrowLeft');
    await button(page, 'Result').waitFor({ state: 'detached' });
    await button(page, /^Menu/).click();
    await page.getByRole('switch', { name: 'Mute all sound' }).click();
    await button(page, 'Settings').click();
    await page.getByRole('dialog', { name: 'Settings' }).getByRole('switch', { name: 'Mute', checked: true }).waitFor();
    await back(page);
    await button(page, 'Skip to the end').click();

    await resultDialog(page).getByRole('button', { name: 'Watch again' }).click();
    await dialogsOf(page).toEqual([]);
    await resultDialog(page).waitFor();
  });
});
