import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { briefPack } from './support/brief-pack.ts';
import {
  button,
  CHROMIUM,
  codeOf,
  expectNotice,
  NETWORK_ERRORS,
  readyUp,
  resultDialog,
  useBrowser,
} from './support/browser.ts';
import { inBattle, eventually } from './support/play.ts';
import { startServer, until } from './support/server.ts';

const WON_IN_SECONDS = { level: 2, name: 'Bo' };
const NEVER_ENDS = { mode: 'practice', name: 'Bo' };

describe.skipIf(!CHROMIUM)('a party, in a browser', () => {
  const openPage = useBrowser();
  let pack, server;
  beforeAll(async () => {
    pack = briefPack();
    const env = { HOLDLINE_MAX_CREATIONS_PER_MINUTE: '1000' };
    server = await startServer({ args: ['--content', pack.dir, '--grace-seconds', '1'], env });
  });
  afterAll(async () => {
    await server.stop();
    pack.remove();
  });

  const link = (code: string) => `${server.url}#/join/${code}`;
  const open = (url: string, settings = {}) =>
    openPage(url, {
      viewport: { width: 560, height: 720 },
      reducedMotion: 'reduce',
      stored: { name: 'Ada' },
      allow: NETWORK_ERRORS,
      ...settings,
    });
  const names = (client) => [...client.state.players.values()].map(({ name }) => name);

  async function withFriend(options, settings?) {
    const friend = await server.create(options);
    const page = await open(link(friend.code), settings);
    await readyUp(page);
    await until(() => friend.state.players.get('1')?.ready);
    return { friend, page };
  }

  async function winTogether(settings?) {
    const { friend, page } = await withFriend(WON_IN_SECONDS, settings);
    await friend.request('ready');
    await resultDialog(page).waitFor();
    return { friend, page };
  }

  async function goAgain(friend) {
    const { token } = await friend.request('seat');
    return server.join((await friend.request('rematch')).code, { token });
  }

  const ways: Record<string, (page: Page, codes: string[]) => Promise<unknown>> = {
    'the old link': (page, [old]) => page.goto(link(old)),
    'the new link': (page, [, next]) => page.goto(link(next)),
    Continue: async (page) => (await page.goto(server.url), button(page, /^Continue/).click()),
  };

  test.each(Object.keys(ways))('is found again by %s, after it went on during the replay', async (way) => {
    const { friend, page } = await winTogether();
    await button(page, 'Watch the replay').click();
    await until(() => !friend.state.players.get('1').connected);
    const next = await goAgain(friend);
    await next.request('configure', { seatsOpen: false });

    await ways[way](page, [friend.code, next.code]);
    await page.getByTestId('ready').waitFor();
    expect(await codeOf(page)).toBe(next.code);
    await eventually(() => next.state.players.get('1')?.connected).toBe(true);
    expect(names(next)).toEqual(['Bo', 'Ada']);
  });

  test('chats over the result, through a reload, and goes on when each is ready to', async () => {
    const { friend, page } = await winTogether();
    await resultDialog(page).getByLabel('Chat message').fill('close one');
    await page.keyboard.press('Enter');
    await until(() => friend.received('chat').length === 1);
    await page.reload();
    await resultDialog(page).getByText('close one').waitFor();

    const next = await goAgain(friend);
    await button(page, 'Join your party’s next match').waitFor();
    expect(await codeOf(page)).toBe(friend.code);
    await button(page, 'Join your party’s next match').click();
    await page.waitForURL(link(next.code));
    await page.locator('.lobby').getByText('close one').waitFor();
  });

  test('sees its chat and the way on over the result, with no scrolling, on a phone either way up', async () => {
    const { friend, page } = await winTogether({ exactLayout: true });
    await friend.request('chat', { text: 'again?' });
    const dialog = resultDialog(page);
    const wanted = [dialog.getByText('again?'), dialog.getByLabel('Chat message'), button(page, 'Next level')];
    const isOnTop = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    for (const [width, height] of [
      [375, 553],
      [360, 740],
      [390, 844],
      [667, 375],
      [844, 390],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      await eventually(() => Promise.all(wanted.map((part) => part.evaluate(isOnTop)))).toEqual([true, true, true]);
    }
  });

  test('of one goes straight into its next level', async () => {
    const opener = await server.create(WON_IN_SECONDS);
    await opener.request('leaveSeat');
    const page = await open(link(opener.code));
    await readyUp(page);
    // The lobby has a button of the same name, and stays until the server answers.
    await resultDialog(page).getByRole('button', { name: 'Next level' }).click();
    await resultDialog(page).getByText('The keep has fallen').waitFor();
    expect(await codeOf(page)).not.toBe(opener.code);
  });

  test('that wins while a member is away earns them stars, and a private match is in their own list', async () => {
    const { friend, page } = await withFriend(WON_IN_SECONDS);
    await page.goto('about:blank');
    await friend.request('ready');
    await until(() => friend.state.phase === 'won');

    await page.goto(`${server.url}#/records`);
    const row = page.getByRole('list', { name: 'Finished', exact: true }).getByRole('listitem');
    await row.getByRole('img', { name: '2 of 3 stars' }).waitFor();
    expect(await row.textContent()).toMatch(/Campaign.*Bo/);
    await row.getByRole('button', { name: 'Watch the replay' }).click();
    await page.getByRole('slider').waitFor();
    await page.goto(`${server.url}#/levels`);
    await page.getByRole('img', { name: '2 of 3 stars' }).waitFor();
  });

  test('has every unfinished match listed, and a seat is given up only when confirmed, one at a time', async () => {
    const page = await open(server.url);
    const friends = [];
    for (let count = 0; count < 5; count++) {
      const friend = await server.create(NEVER_ENDS);
      await friend.request('ready');
      await page.goto(link(friend.code));
      await until(() => friend.state.players.size === 2);
      await inBattle(page);
      await page.goto(`${server.url}#/`);
      await until(() => !friend.state.players.get('1').connected);
      friends.push(friend);
    }
    await button(page, 'Give up this seat').first().dblclick();
    await button(page, 'Cancel').click();
    await page.getByText('All 5 unfinished matches').click();
    const rows = page.getByRole('list', { name: 'Unfinished' }).getByRole('listitem');
    await eventually(() => rows.count()).toBe(5);

    await button(page, 'Give up this seat').first().click();
    await button(page, 'Give up').dblclick();
    await eventually(() => rows.count()).toBe(4);
    await eventually(() => friends.map(({ state }) => state.players.get('1').vacant)).toEqual([
      false,
      false,
      false,
      false,
      true,
    ]);
  });

  test('tells a member who was kicked while away, and one who becomes the host', async () => {
    const { friend, page } = await withFriend(NEVER_ENDS);
    const { token } = await friend.request('seat');
    await friend.drop();
    await expectNotice(page, 'You are now the host.');
    const back = await server.join(friend.code, { token });
    await expectNotice(page, 'Bo is now the host.');

    await page.goto('about:blank');
    await until(() => !back.state.players.get('1').connected);
    await back.request('kick', { seat: 1 });
    await page.goto(link(friend.code));
    await page.getByText('You were removed from this match.').waitFor();
  });

  test('keeps a player link’s secret off the screen, and still has it after a reload and in a rematch', async () => {
    const friend = await server.create({ ...WON_IN_SECONDS, name: 'Ada', guarded: true });
    const { invite } = await friend.request('seat');
    const page = await open(`${link(friend.code)}?invite=${invite.slice(1)}`);
    await page.getByText('That player link is wrong').waitFor();
    await button(page, 'Watch').click();
    await button(page, 'Copy watch link').waitFor();
    expect(await button(page, /Take a seat|Copy player link/).count()).toBe(0);

    await page.goto(`${link(friend.code)}?invite=${invite}`);
    await expectNotice(page, 'you are “Ada 2” in this match');
    await page.reload();
    await button(page, 'Copy player link').click();
    expect(page.url() + (await page.content())).not.toContain(invite);
    await page.getByLabel('Chat message').press('ControlOrMeta+V');
    expect(await page.getByLabel('Chat message').inputValue()).toContain(`#/join/${friend.code}?invite=${invite}`);
    expect(await page.getByLabel('Your name').inputValue()).toBe('Ada');

    await button(page, 'Leave').click();
    await until(() => friend.state.players.size === 1);
    await page.goto(link(friend.code).replace('join', 'watch'));
    await button(page, 'Take a seat').waitFor();
    await friend.request('start');
    await resultDialog(page).waitFor();
    const next = await server.join((await friend.request('rematch')).code, await friend.request('seat'));
    await button(page, 'Watch their next match').click();
    await page.getByText('Watching the lobby').waitFor();
    await button(page, 'Take a seat').click();
    await eventually(() => names(next)).toEqual(['Ada', 'Ada 2']);
  });

  test('hears the next person in the seat of somebody muted', async () => {
    const { friend, page } = await withFriend(NEVER_ENDS);
    await friend.request('chat', { text: 'rude' });
    await page.getByText('rude').click();
    await page.getByRole('switch', { name: 'Mute Bo' }).click();
    // This server has no operator to read a report.
    expect(await button(page, 'Report Bo').count()).toBe(0);
    await button(page, 'Close').click();
    await friend.request('leaveSeat');
    const newcomer = await server.join(friend.code, { name: 'Bo' });
    expect((await newcomer.request('seat')).seat).toBe(0);
    await newcomer.request('chat', { text: 'hello' });
    await eventually(() => page.locator('.chat-text').allTextContents()).toEqual(['hello']);
  });
});
