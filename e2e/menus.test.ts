import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { button, CHROMIUM, codeOf, NETWORK_ERRORS, onLan, useBrowser } from './support/browser.ts';
import { plugPad } from './support/pad.ts';
import { startServer, until } from './support/server.ts';

describe.skipIf(!CHROMIUM)('the menus', () => {
  const open = useBrowser();
  let server;
  beforeAll(async () => void (server = await startServer()));
  afterAll(() => server.stop());

  async function joinBy(page, typed: string) {
    await page.getByLabel('Match code').fill(typed);
    await button(page, 'Join').click();
  }

  test('appear before Phaser has loaded; one click starts a match, which can be left and continued', async () => {
    const page = await open();
    // Phaser is asked for while the menu shows, and kept back here until the menu has been used.
    let release;
    const released = new Promise((done) => (release = done));
    const asked = page.waitForRequest(/create-battlefield/);
    await page.route(/create-battlefield/, async (route) => (await released, route.continue()));
    await page.goto(onLan(server.url), { waitUntil: 'commit' });
    await button(page, 'Play now').waitFor();
    await asked;
    await button(page, 'Play now').click();
    release();

    await page.locator('canvas[data-battlefield]').waitFor({ state: 'attached' });
    const match = await codeOf(page);
    const watcher = await server.join(match, { role: 'spectator' });
    expect(watcher.state.phase).toBe('running');

    await button(page, /^Menu/).click();
    await until(() => watcher.state.phase === 'paused');
    await button(page, 'Leave the match').click();
    await button(page, 'Leave and keep my seat').click();
    await until(() => !watcher.state.players.get('0').connected);
    await button(page, /^Continue/).click();
    await until(() => watcher.state.players.get('0').connected);
    expect([await codeOf(page), watcher.state.players.size]).toEqual([match, 1]);
  });

  test('say whether a code is wrong or its match is full, and offer a full one to watch', async () => {
    const host = await server.create();
    for (let bots = 0; bots < 3; bots++) await host.request('addBot');
    const page = await open(server.url, { allow: NETWORK_ERRORS });

    await joinBy(page, 'CDF-GHJ');
    await page.getByText('No match has that code').waitFor();
    await button(page, 'Back to the menu').click();
    await joinBy(page, ` ${host.code.toLowerCase().split('').join(' - ')} `);
    await page.getByText('That match is full').waitFor();
    await button(page, 'Watch').click();
    await until(() => host.state.spectators === 1);
    expect(await button(page, 'No free seat').isDisabled()).toBe(true);
  });

  test('quick play opens a public match when there is none, and joins it when there is', async () => {
    const first = await open(server.url, { stored: { name: 'Ada' } });
    await button(first, 'Quick play').click();
    const code = await codeOf(first);
    await until(async () => (await server.json('api/matches')).length === 1);

    const second = await open(`${server.url}#/matches`);
    await second.getByRole('listitem').filter({ hasText: 'Ada' }).waitFor();
    await button(second, 'Quick play').click();
    expect(await codeOf(second)).toBe(code);
  });

  test('speak Chinese to a Chinese browser, pack text and refusals too, and remember a change', async () => {
    const page = await open(`${server.url}#/join/CDFGHJ`, { locale: 'zh-CN', allow: NETWORK_ERRORS });
    await page.getByText('找不到这个房间码').waitFor();
    expect(await page.locator('html').getAttribute('lang')).toBe('zh-Hans');
    await button(page, '返回菜单').click();
    await button(page, '创建对局').click();
    await page.getByRole('heading', { name: '苜蓿岔路' }).waitFor();
    await button(page, '添加机器人').click();
    await page.getByText('机器人 2').waitFor();
    const lobby = await page.locator('.lobby-players, .lobby-level, .lobby-chat').allInnerTexts();
    expect(lobby.join()).not.toMatch(/[a-z]{3}/i);

    await button(page, '设置').click();
    await button(page, 'English').click();
    await page.reload();
    await page.getByRole('heading', { name: 'Clover Fork' }).waitFor();
  });

  test('ask for the server’s password until it is right, and only once', async () => {
    await using guarded = await startServer({ args: ['--password', '芝麻 open'] });
    const page = await open(guarded.url, { allow: NETWORK_ERRORS });
    const answer = async (text) => {
      await page.getByLabel('This server has a password').fill(text);
      await page.keyboard.press('Enter');
    };
    await button(page, 'Create a match').click();
    await answer('barley');
    await page.getByText('That isn’t the password').waitFor();
    await answer('芝麻 open');
    await page.getByTestId('ready').waitFor();
    await page.reload();
    await page.getByTestId('ready').waitFor();
  });

  test('work by keyboard alone', async () => {
    const page = await open(server.url);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await button(page, 'Play now').waitFor();
    await press('ArrowDown', 'ArrowDown', 'Enter');
    const pin = (level: number) => page.locator(`.level-pin[data-level="${level}"]`);
    await pin(1).waitFor();
    // The set grows as it is read. A gamepad moves the focus in the same way.
    const reached = new Set([1]);
    for (const level of reached)
      for (const arrow of ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft']) {
        await pin(level).focus();
        await press(arrow);
        reached.add(await page.evaluate(() => Number(document.activeElement.dataset.level ?? 1)));
      }
    expect(reached.size).toBe(await page.locator('.level-pin').count());
    await pin(2).focus();
    await press('Enter');
    await page.getByRole('dialog', { name: 'Miller' }).waitFor();
    await press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await press('Enter');
    // The hero's button comes a moment after the dialog, and is the next stop.
    await page.getByRole('dialog').getByRole('button', { name: 'Change hero' }).waitFor();
    await press('Tab', 'Tab', 'Enter');
    const watcher = await server.join(await codeOf(page), { role: 'spectator' });
    expect([watcher.state.phase, watcher.state.level]).toEqual(['lobby', 2]);
  });

  test('work by gamepad alone', async () => {
    const page = await open();
    const { steer } = await plugPad(page);
    await page.goto(server.url);
    await button(page, 'Play now').waitFor();

    await steer('Down', 'Down', 'Down', 'A');
    await page.getByTestId('ready').waitFor();
    await button(page, 'Settings').focus();
    await steer('A');
    await page.getByRole('dialog').waitFor();
    await steer('Down', 'Down', 'Right', 'Right');
    expect(await page.getByLabel('Music').inputValue()).toBe('0.1');
    await steer('B');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await steer('B', 'A');
    await button(page, 'Play now').waitFor();
  });
});
