import { describe, expect, test } from 'vitest';
import { button, CHROMIUM, codeOf, createLobby, expectNotice, NETWORK_ERRORS, useBrowser } from './support/browser.ts';
import { inBattle, playAlone, SMALL, eventually, useFastServer } from './support/play.ts';
import { startServer, until } from './support/server.ts';

describe.skipIf(!CHROMIUM)('the page gives the right message', () => {
  const server = useFastServer();
  const openPage = useBrowser();
  const open = (url?: string, options = {}) => openPage(url, { ...SMALL, allow: NETWORK_ERRORS, ...options });

  test('for a password that is far too long, which is only a wrong one', async () => {
    await using guarded = await startServer({ args: ['--password', 'sesame'] });
    const page = await open(guarded.url, { stored: { password: 'x'.repeat(300) } });
    await button(page, 'Create a match').click();
    for (const typed of ['y'.repeat(300), 'sesame']) {
      await page.getByLabel('This server has a password').fill(typed);
      await page.keyboard.press('Enter');
      if (typed !== 'sesame') await page.getByText('That isn’t the password').waitFor();
    }
    await page.getByTestId('ready').waitFor();
  });

  test.each([
    [502, 'The server can’t do that right now'],
    [503, 'The server can’t do that right now'],
    [0, 'Check your connection'],
  ])('for a status %d, from any request', async (status, words) => {
    const page = await open(server.url);
    await page.route(/\/(api\/(matches|records)|matchmake)/, (route) =>
      status ? route.fulfill({ status, body: '<h1>Down</h1>' }) : route.abort(),
    );
    await button(page, 'Create a match').click();
    await page.getByText(words).waitFor();
    for (const hash of ['join/CDFGHJ', 'matches', 'records/recent']) {
      await page.goto(`${server.url}#/${hash}`);
      await page.reload();
      await page.getByText(words).waitFor();
    }
  });

  test('for a wrong code, which stays to be corrected, and for a link among words', async () => {
    const host = await server.create();
    const page = await open(server.url);
    await page.getByLabel('Match code').fill('CDFGHJ');
    await page.keyboard.press('Enter');
    await button(page, 'Change the code').click();
    expect(await page.getByLabel('Match code').inputValue()).toBe('CDFGHJ');
    await page.getByLabel('Match code').fill(`come! ${server.url}#/join/${host.code}, we start at nine`);
    await page.keyboard.press('Enter');
    await page.getByTestId('ready').waitFor();
    expect(await codeOf(page)).toBe(host.code);

    await page.getByLabel('Your name').fill('\u3164\u200b');
    await page.getByText('A name needs something that can be seen.').waitFor();
  });

  test('for closed seats, and for the Records tab after a reload', async () => {
    const host = await server.create({ public: true, name: 'Closer' });
    await host.request('configure', { seatsOpen: false });
    const page = await open(`${server.url}#/matches`);
    const row = page.getByRole('listitem').filter({ hasText: 'Closer' });
    expect(await row.getByRole('button').last().textContent()).toBe('Closed');

    await page.goto(`${server.url}#/records`);
    await button(page, 'Endless').click();
    await page.reload();
    await page.getByRole('button', { name: 'Endless', pressed: true }).waitFor();
  });

  test('for a pause, in which no gift is offered', async () => {
    const page = await open(server.url);
    const friend = await server.join(await createLobby(page));
    await friend.request('ready');
    await page.getByTestId('ready').click();
    await inBattle(page);
    await friend.request('vote', { topic: 'pause' });
    await page.locator('.vote .button').click();
    await until(() => friend.state.pause === 'vote');
    await page.keyboard.press('n');
    await expectNotice(page, 'paused');
    await page.locator('.team li:not(.self) button').click();
    const gifts = page.getByRole('dialog');
    await gifts.getByText('Gifts can be sent when the game goes on.').waitFor();
    const offers = gifts.getByRole('button', { name: /\d/ });
    expect(await offers.count()).toBeGreaterThan(0);
    for (const offer of await offers.all()) expect(await offer.isDisabled()).toBe(true);
  });
});

describe.skipIf(!CHROMIUM)('the screen', () => {
  const server = useFastServer();
  const open = useBrowser();

  test('is kept awake until the match ends, and again after the browser took the lock back', async () => {
    const page = await open(undefined, SMALL);
    // Headless Chromium has no screen to keep on, and refuses the real lock.
    await page.addInitScript(() => {
      globalThis.locks = [];
      navigator.wakeLock.request = async () => {
        const lock = { released: false, release: () => void (lock.released = true) };
        return (locks.push(lock), lock);
      };
    });
    const held = () => page.evaluate(() => locks.filter(({ released }) => !released).length);
    await playAlone(server, page, { level: 3 });
    await eventually(held).toBe(1);
    await page.evaluate(() => (locks.at(-1).release(), document.dispatchEvent(new Event('visibilitychange'))));
    await eventually(held).toBe(1);
    await page.keyboard.press('n');
    await eventually(held).toBe(0);
  });
});
