import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { runSql } from '../../packages/server/src/store/testing/places.ts';
import {
  button,
  CHROMIUM,
  createLobby,
  NETWORK_ERRORS,
  PAGE_TIMEOUT_MS,
  readyUp,
  resultDialog,
  launchBrowser,
  newPlayer,
} from '../support/browser.ts';
import { defendersOf } from '../support/play.ts';
import { freePort, startServer, until } from '../support/server.ts';
import { replayOf, RejoiningPlayer } from '../support/rejoining-player.ts';
import { content, folder } from './helpers.ts';

const SKIP_TICKS = 5 * 20;

const shown = (page) => page.evaluate(() => document.querySelector('canvas[data-battlefield]')?.observe?.());
const waitFor = (check) => until(check, PAGE_TIMEOUT_MS);

describe.skipIf(!CHROMIUM).concurrent('in a browser', () => {
  it('a match comes back with no click after a restart and a kill, and can then be rewatched', async () => {
    const [data, port] = [folder(), await freePort()];
    await using first = await startServer({ data, port, args: ['--content', content] });
    await using browser = await launchBrowser();
    const { page, problems } = await newPlayer(browser, { stored: { name: 'Ada' }, allow: NETWORK_ERRORS });
    await page.goto(first.url);
    const code = await createLobby(page);
    const friend = await RejoiningPlayer.join(first, code);
    await friend.client.request('ready');
    await readyUp(page);
    await friend.running();
    await friend.play(2000);
    const { id: unit } = await until(() => defendersOf(friend)[0]);
    const placedByTick = await friend.tick();
    // A replay skips the tick of a pause, so the restart must come later.
    await until(async () => (await friend.tick()) > placedByTick + 5);
    await waitFor(async () => (await shown(page))?.actors.some(({ id }) => id === unit));

    async function expectRecovery(stopped, signal) {
      await stopped.stop(signal);
      await page.getByText('Reconnecting…').waitFor();
      // The built-in pack takes the place of the one that the match began with.
      const server = await startServer({ data, port });
      await page.getByText('Reconnecting…').waitFor({ state: 'hidden' });
      await friend.rejoin(server);
      expect(friend.state.players.get('0')).toMatchObject({ name: 'Ada', connected: true });
      const { tick } = friend.state;
      await waitFor(async () => (await shown(page)).tick > tick + 5);
      expect((await shown(page)).actors.map(({ id }) => id)).toContain(unit);
      return server;
    }
    await using second = await expectRecovery(first, 'SIGTERM');
    await using third = await expectRecovery(second, 'SIGKILL');

    await page.goto(`${third.url}#/`);
    await until(() => !friend.state.players.get('0').connected);
    await friend.lose();
    await friend.expectWholeRecord(third);
    await third.stop();

    await using fourth = await startServer({ data, port });
    await page.goto(`${fourth.url}#/join/${code}`);
    await button(page, /^Watch/).click();
    const { lastTick, marks, frameAt } = await replayOf(fourth, code);
    const slider = page.getByRole('slider', { name: 'Time in the match' });
    await button(page, 'Pause').click();
    expect(await page.locator('.mark-wave').count()).toBe(2);
    expect(await page.locator('.mark-leak').count()).toBe(marks.length - 2);

    for (const tick of [lastTick - 10, placedByTick]) {
      await slider.fill(String(tick));
      await waitFor(async () => (await shown(page)).tick === tick);
      const standing = (await shown(page)).actors.filter(({ exit }) => !exit).map(({ id }) => String(id));
      expect(standing.sort()).toEqual(Object.keys(frameAt(tick).entities).sort());
    }
    await page.locator('.board-units button').first().click();
    await page.locator(`.inspector[data-unit="${unit}"]`).waitFor();
    await page.keyboard.press('ArrowLeft');
    await waitFor(async () => (await shown(page)).tick === Math.max(placedByTick - SKIP_TICKS, 0));

    await button(page, '8×').click();
    await button(page, 'Play').click();
    await resultDialog(page).getByText('The keep has fallen').waitFor();
    await page.keyboard.press('Escape');
    await button(page, 'Result').waitFor();
    await button(page, '0.5×').click();
    await button(page, 'Watch again').click();
    await waitFor(async () => (await shown(page)).tick < lastTick / 2);

    const alertText = async () => (await page.reload(), page.getByRole('alert').innerText());
    runSql(data, "UPDATE chunks SET bytes = x'0102030405'");
    expect(await alertText()).toBe('This replay is damaged, and can’t be played.');
    // This replay is truncated in transit.
    await page.route('**/api/replays/*', (route) =>
      route.fulfill({ body: gzipSync('HOLDLINE-REPLAY').subarray(0, 20) }),
    );
    expect(await alertText()).toBe('This replay is damaged, and can’t be played.');
    await page.unrouteAll();
    await page.goto(`${fourth.url}#/replay/CDFGHJ`);
    await page.getByText('There is no replay with that code.').waitFor();
    expect(problems).toEqual([]);
  });
});
