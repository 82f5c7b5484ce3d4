import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { briefPack } from './support/brief-pack.ts';
import {
  button,
  CHROMIUM,
  codeOf,
  createLobby,
  expectNotice,
  NETWORK_ERRORS,
  onLan,
  readyUp,
  resultDialog,
  useBrowser,
} from './support/browser.ts';
import { eventually } from './support/play.ts';
import { startServer, until } from './support/server.ts';

const ADMIN_PASSWORD = 'a long admin password';

describe.skipIf(!CHROMIUM)('playing together, in browsers', () => {
  const openPage = useBrowser();
  // Every page in a battle draws all the time, in software.
  const open = (url: string, options = {}) => openPage(url, { viewport: { width: 480, height: 640 }, ...options });
  let pack, server;
  beforeAll(async () => {
    pack = briefPack();
    server = await startServer({ args: ['--content', pack.dir, '--admin-password', ADMIN_PASSWORD] });
  });
  afterAll(async () => {
    await server.stop();
    pack.remove();
  });

  const link = (screen: string, code: string) => `${onLan(server.url)}#/${screen}/${code}`;
  const inBattle = (page) => button(page, /^Menu/).waitFor();
  const chatLines = (page) => page.locator('.chat-line').allTextContents();
  async function say(page, text: string) {
    await page.getByLabel('Chat message').fill(text);
    await page.keyboard.press('Enter');
  }

  test('a reload and a closed tab keep the seat, and a second tab takes it without a fight', async () => {
    const host = await server.create({ mode: 'practice' });
    const page = await open(link('join', host.code), { stored: { name: 'Ada' } });
    await readyUp(page);
    await host.request('ready');
    await inBattle(page);
    const ada = () => host.state.players.get('1');

    await page.reload();
    await inBattle(page);
    await eventually(() => [host.state.players.size, ada().name, ada().connected]).toEqual([2, 'Ada', true]);

    const twin = await page.context().newPage();
    await twin.goto(page.url());
    await page.getByText('You are playing in another tab').waitFor();
    await inBattle(twin);
    await button(page, 'Play here instead').click();
    await twin.getByText('You are playing in another tab').waitFor();
    await inBattle(page);

    await page.close();
    await until(() => !ada().connected);
    await button(twin, 'Back to the menu').click();
    await button(twin, /^Continue/).click();
    await until(() => ada().connected);
    expect(host.state.players.size).toBe(2);
  });

  test('the host sets the match up, invites by a link that works elsewhere, hides the code and kicks', async () => {
    const page = await open(server.url.replace('127.0.0.1', 'localhost'));
    const code = await createLobby(page);
    const [base = page.url().split('#')[0]] = (await server.json('api/info')).lanUrls;
    const invitation = new URL(`#/join/${code}`, base).href;
    await page.getByTestId('invite-link').getByText(invitation).waitFor();

    const guest = await open(link('join', code), { stored: { name: 'Bo' }, allow: NETWORK_ERRORS });
    await button(guest, 'Copy link').click();
    await guest.getByLabel('Chat message').press('ControlOrMeta+V');
    expect(await guest.evaluate(() => navigator.clipboard)).toBeUndefined();
    expect(await guest.getByLabel('Chat message').inputValue()).toBe(link('join', code));

    await button(page, 'Previous level').click();
    await button(page, 'Hard').click();
    await button(page, 'Add a bot').click();
    await guest.getByRole('heading', { name: 'Roost' }).waitFor();
    await guest.getByText('Campaign · Hard').waitFor();
    await guest.getByText('Bot 3').waitFor();

    await button(page, 'Hide the match code').click();
    await page.waitForURL(/#\/match$/);
    await page.reload();
    await button(page, 'Remove Bo').waitFor();
    expect(page.url() + (await page.content())).not.toMatch(new RegExp(`${code.slice(0, 3)}-?${code.slice(3)}`));

    await button(page, 'Remove Bo').click();
    await button(page, 'Remove').click();
    await guest.getByText('The host removed you').waitFor();
    await guest.reload();
    await guest.getByText('You were removed from this match').waitFor();
    expect(await button(guest, 'Watch').count()).toBe(0);

    await button(page, '1 removed').click();
    await button(page, 'Let them back').click();
    await expectNotice(page, 'They can come back');
    await guest.reload();
    await guest.getByText('The host has closed the free seats').waitFor();
    await button(guest, 'Watch').click();
    await page.getByRole('list', { name: 'Spectators (1)' }).getByRole('button', { name: 'Remove Bo' }).click();
    await button(page, 'Remove').click();
    await guest.getByText('The host removed you').waitFor();
  });

  test('names and chat stay text, in any script; a teammate can be muted; too much is refused', async () => {
    const name = '<i>مريم</i> 👩‍👩‍👧';
    const texts = ['<img src=x onerror=alert(1)> &amp;', 'שלום 你好 नमस्ते 🎉'];
    const friend = await server.create({ name });
    const page = await open(link('join', friend.code), { stored: { name: 'Ada' } });
    await page.getByText(name).waitFor();

    await friend.request('chat', { text: texts[0] });
    await say(page, texts[1]);
    await until(async () => (await chatLines(page)).length === 2);
    expect(await chatLines(page)).toEqual([` ${name} ${texts[0]}`, ` Ada ${texts[1]}`]);
    expect(await page.locator('.lobby :is(img, i)').count()).toBe(0);

    await button(page, 'People').click();
    await button(page, `Mute ${name}`).click();
    await button(page, 'Close').click();
    await friend.request('chat', { text: 'unheard' });
    await say(page, 'peace');
    await page.getByText('peace').waitFor();
    expect(await chatLines(page)).toEqual([` Ada ${texts[1]}`, ' Ada peace']);

    await say(page, '长'.repeat(5000));
    await expectNotice(page, 'up to 280 characters');
    await page.getByLabel('Your name').fill('x'.repeat(25));
    await page.getByText('up to 24 characters').waitFor();
    await page.getByLabel('Your name').fill('<b>艾达</b>');
    await page.keyboard.press('Enter');
    await until(() => friend.state.players.get('1').name === '<b>艾达</b>');
  });

  test('a spectator has a chat of their own, hears announcements, and can take a seat', async () => {
    const host = await server.create();
    const other = await server.join(host.code, { role: 'spectator', name: 'Fan' });
    const page = await open(link('watch', host.code));
    await page.getByText('2 watching').waitFor();

    await host.request('chat', { text: 'our plan' });
    await other.request('chat', { text: 'good luck' });
    await page.getByText('good luck').waitFor();
    expect(await chatLines(page)).toEqual([' Fan good luck']);

    const headers = { authorization: `Basic ${btoa(`admin:${ADMIN_PASSWORD}`)}` };
    const [, token] = /name="token" value="(.*?)"/.exec(await (await server.fetch('admin', { headers })).text());
    const body = new URLSearchParams({ token, action: 'announce', text: 'Restart at <ten>' });
    await server.fetch('admin', { method: 'POST', headers, body });
    await expectNotice(page, 'From the server: Restart at <ten>');

    await button(page, 'Take a seat').click();
    await page.waitForURL(link('join', host.code));
    await page.reload();
    await page.getByTestId('ready').waitFor();
    await eventually(() => [host.state.players.size, host.state.spectators]).toEqual([2, 1]);
  });

  test('a rematch keeps players and spectators together, stars are kept, and the old link shows the result', async () => {
    const host = await open(server.url, { stored: { name: 'Ada' } });
    const code = await createLobby(host);
    const guest = await open(link('join', code), { stored: { name: 'Bo' } });
    const stream = await open(`${link('watch', code)}?clean`);
    await stream.getByText('Bo', { exact: true }).waitFor();
    await button(host, 'Next level').click();
    await guest.getByRole('heading', { name: 'Miller' }).waitFor();
    await readyUp(host, guest);

    for (const page of [host, guest, stream])
      await resultDialog(page).getByRole('img', { name: '2 of 3 stars' }).waitFor();
    expect(await guest.getByRole('rowheader').allTextContents()).toEqual([
      expect.stringContaining('Ada'),
      expect.stringContaining('Bo'),
    ]);
    expect(await stream.getByRole('button').count()).toBe(0);

    await button(guest, 'Play again').click();
    await button(host, 'Join your party’s next match').click();
    for (const page of [host, guest, stream]) await page.getByText('1 watching').waitFor();
    const rematch = await codeOf(guest);
    expect(rematch).not.toBe(code);
    expect([await codeOf(host), stream.url()]).toEqual([rematch, `${link('watch', rematch)}?clean`]);
    await eventually(() => host.locator('.seat-name').allTextContents()).toEqual(['Ada', 'Bo']);
    await host.getByRole('img', { name: '2 of 3 stars' }).waitFor();

    const stranger = await open(link('join', code), { allow: NETWORK_ERRORS });
    await stranger.getByRole('heading', { name: 'Victory!' }).waitFor();
    await button(stranger, 'Watch the replay').click();
    await stranger.waitForURL(link('replay', code));
  });
});
