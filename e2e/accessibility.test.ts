import axe from 'axe-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { briefPack } from './support/brief-pack.ts';
import {
  button,
  CHROMIUM,
  codeOf,
  NETWORK_ERRORS,
  PHONE,
  readyUp,
  resultDialog,
  useBrowser,
} from './support/browser.ts';
import { FAINT, heroPack, walkAway } from './support/hero-pack.ts';
import { startServer } from './support/server.ts';

const MIN_TARGET_PX = 44;

/** Runs in the page. Looks at the top dialog, or else at the whole screen. */
async function findFaults(minTargetPx: number) {
  const { violations } = await window.axe.run({ resultTypes: ['violations'] });
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const misfits = [...top.querySelectorAll('button, input')].filter((control) => {
    const { left, right, width, height } = control.getBoundingClientRect();
    // The campaign map scrolls sideways.
    const isCutOff = (left < 0 || right > innerWidth) && !control.matches('.level-pin');
    return width > 0 && (Math.round(Math.min(width, height)) < minTargetPx || isCutOff);
  });
  return [...serious, ...misfits.map((control) => `small or cut off: ${control.outerHTML}`)];
}

describe.skipIf(!CHROMIUM)('every screen', () => {
  const open = useBrowser();

  test('has no serious axe fault, and its controls fit a 360 px phone at 44 px or more', async () => {
    const pack = briefPack();
    onTestFinished(pack.remove);
    await using server = await startServer({ args: ['--content', pack.dir, '--password', 'sesame'] });
    const friend = await server.create({ password: 'sesame', public: true, level: 2 });
    const page = await open(server.url, {
      ...PHONE,
      exactLayout: true,
      reducedMotion: 'reduce',
      allow: NETWORK_ERRORS,
    });
    await page.evaluate(axe.source);

    const faults = {};
    async function check(screen: string, sign) {
      await sign.first().waitFor();
      const found = await page.evaluate(findFaults, MIN_TARGET_PX);
      if (found.length > 0) faults[screen] = found;
    }
    async function checkDialog(opener: string | RegExp, sign = page.getByRole('dialog').last()) {
      await button(page, opener).click();
      await check(String(opener), sign);
      await button(page, 'Close').last().click();
    }
    const goTo = (hash: string) => page.goto(`${server.url}#/${hash}`);

    await check('home', button(page, 'Play now'));
    await checkDialog('How to play', page.locator('dialog kbd, dialog .choice'));
    await checkDialog(/Change hero/, page.locator('.hero-power'));
    await button(page, 'Settings').click();
    await check('settings', button(page, 'Change keys'));
    await checkDialog('Change keys', button(page, /Reset/));
    await goTo('levels');
    await check('levels', page.locator('.level-pin'));
    await checkDialog(/Clover Fork/);
    await goTo('expedition');
    await check('expedition', button(page, 'Set out'));
    await goTo('join/CDFGHJ');
    await check('wrong code', button(page, 'Back to the menu'));
    await goTo('matches');
    await check('public matches', button(page, 'Join'));

    await button(page, 'Join').click();
    await check('password', page.getByRole('dialog'));
    await page.getByLabel('This server has a password').fill('sesame');
    await button(page, 'Enter').click();
    await page.getByTestId('ready').waitFor();
    await friend.request('chat', { text: 'Hello' });
    await check('guest’s lobby', page.getByText('Hello'));
    await friend.request('leaveSeat');
    await check('host’s lobby', button(page, 'Add a bot'));
    await button(page, 'Add a bot').click();
    await check('lobby with a bot', button(page, /^Bot \d’s hero/));
    await checkDialog(/^Bot \d’s hero/, page.locator('dialog .hero-combos'));
    await checkDialog('Watch links');
    await button(page, 'Audience and seed').click();
    await page.getByRole('switch', { name: 'Seats need a player link' }).click();
    await check('audience', page.getByRole('switch', { name: 'Seats need a player link', checked: true }));
    await button(page, 'Done').click();
    await check('guarded lobby', button(page, 'Copy player link'));
    await button(page, 'Expedition').click();
    await check('draft', page.locator('.boon-card'));
    await checkDialog('Boons');
    await button(page, 'Campaign').click();
    await button(page, 'All levels').click();
    await check('all levels', page.locator('.level-pin'));
    await button(page, /Miller/).click();
    await page.getByRole('heading', { name: 'Miller' }).waitFor();
    await readyUp(page);
    await check('result', resultDialog(page));
    await checkDialog('Graphs', page.locator('.chart'));
    await button(page, 'Watch the replay').click();
    await check('replay', page.getByRole('slider'));
    await goTo('records');
    await check('records', button(page, 'Watch the replay'));

    await goTo('');
    await button(page, 'Play now').click();
    await codeOf(page);
    await check('battle', button(page, /^Menu/));
    await button(page, /^Menu/).click();
    await check('menu', button(page, 'Back to the battle'));
    for (const dialog of ['Invite friends', 'Leave the match']) await checkDialog(dialog);
    await checkDialog('People', page.getByText('Nobody is watching'));

    expect(faults).toEqual({});
  });

  test('has none in a latecomer’s choice of hero, or in the calls to a fallen hero and a combo', async () => {
    const pack = heroPack();
    onTestFinished(pack.remove);
    await using server = await startServer({ args: ['--content', pack.dir, '--afk-seconds', '900'] });
    const friend = await server.create();
    await friend.request('start');
    const page = await open(`${server.url}#/join/${friend.code}`, {
      ...PHONE,
      exactLayout: true,
      reducedMotion: 'reduce',
    });
    await page.evaluate(axe.source);
    async function check(sign: string) {
      await page.locator(sign).waitFor();
      // The pack's fifth power makes their row scroll.
      const faults = await page.evaluate(findFaults, MIN_TARGET_PX);
      expect
        .soft(
          faults.filter((fault) => !fault.includes('data-power="faint"')),
          sign,
        )
        .toEqual([]);
    }

    await check('.hero-sheet');
    await button(page, 'Duellist').click();
    await button(page, 'Play as Duellist').click();
    await walkAway(friend, 0);
    await friend.request('startAction', FAINT);
    await check('.hero-down');
    await friend.request('startAction', { action: 'Action.Shockwave', x: 0, y: 0 });
    await check('.combo-window');
    await page.locator('[data-power=faint]').click();
    await check('.hero-down.own');
  });
});
