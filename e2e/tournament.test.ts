import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, describe, expect, test } from 'vitest';
import { dataFile } from '../packages/server/src/content/testing/small-pack.ts';
import { writeQuickPack } from '../packages/server/src/store/testing/quick-pack.ts';
import {
  joinTeam,
  openTournament,
  outcomesIn,
  routesOf,
  statusesIn,
} from '../packages/server/src/tournaments/testing/organise.ts';
import { button, CHROMIUM, NETWORK_ERRORS, PHONE, useBrowser } from './support/browser.ts';
import { holdline } from './support/command.ts';
import { eventually, SMALL } from './support/play.ts';
import { REDIS, startRedis } from './support/redis.ts';
import { startServer, until } from './support/server.ts';

const scratch = mkdtempSync(join(tmpdir(), 'holdline-'));
const PACK = ['--content', writeQuickPack(join(scratch, 'pack'))];
afterAll(() => rmSync(scratch, { recursive: true }));

describe.skipIf(!REDIS)('in a cluster', () => {
  test('a tournament is opened on one node, started on another after a restart, and carried by a backup', async () => {
    await using redis = await startRedis();
    const startNode = () => startServer({ args: [...PACK, '--redis', redis.url] });
    const [first, second] = await Promise.all([startNode(), startNode()]);
    await using opener = first;
    await using stayer = second;
    // The second level is lost by itself.
    const cup = await openTournament(opener, { teams: ['Red', 'Blue', 'Late'], level: 2, delay: 1 });
    const [red, blue, late] = cup.teams;
    expect(await stayer.metric('holdline_rooms')).toBeGreaterThan(0);

    await opener.stop();
    await using restarted = await startNode();
    const players = [await joinTeam(restarted, red, 'Ada'), await joinTeam(stayer, blue, 'Ben')];
    expect(outcomesIn(await routesOf(restarted, cup).start())).toEqual(['started', 'started', 'absent']);
    await until(() => players.every(({ state }) => state.phase === 'lost'));
    const expected = ['Red lost', 'Blue lost', 'Late waiting'];
    for (const node of [stayer, restarted])
      await eventually(async () => statusesIn(await routesOf(node, cup).standings())).toEqual(expected);

    const [file, data] = [join(scratch, 'backup.db'), join(scratch, 'restored')];
    await Promise.all([stayer.stop(), restarted.stop()]);
    expect(await holdline('backup', file, '--redis', redis.url)).toMatchObject({ code: 0 });
    expect(await holdline('restore', file, '--data', data)).toMatchObject({ code: 0 });
    await using single = await startServer({ args: PACK, data });
    const view = await routesOf(single, cup).view();
    expect([view.phase, view.seed, ...statusesIn(view)]).toEqual(['running', cup.seed, ...expected]);
    const cy = await joinTeam(single, view.teams[2], 'Cy');
    await cy.request('ready');
    await until(() => cy.code === late.code && cy.state.phase === 'running');
  });
});

describe.skipIf(!CHROMIUM)('in a browser', () => {
  const open = useBrowser();
  const TITLE = '<img src=x onerror=alert(1)> Cup';
  const PACK_TITLE = '<b>Alps</b>';
  const [RED, BLUE, ADA] = ['<b>Red</b>', '蓝队 & "Co"', '<i>Ada</i>'];

  /** What a button puts on the clipboard. */
  async function copiedBy(page: Page, target): Promise<string> {
    await page.evaluate(() =>
      addEventListener('copy', () => (globalThis.copied = document.activeElement.value), { once: true }),
    );
    await target.click();
    return page.evaluate(() => copied);
  }

  test('two teams play, and are watched with a delay', async () => {
    const packs = join(scratch, 'packs');
    writeQuickPack(join(packs, 'alps'), ({ files }) => (files[dataFile('pack_info')] = { name: PACK_TITLE }));
    await using server = await startServer({ args: [...PACK, '--packs', packs, '--host', '127.0.0.1'] });
    await until(async () => (await server.json('api/info')).packs.length === 2);
    const organiser = await open(server.url, { ...SMALL, stored: { pack: 'alps' }, allow: NETWORK_ERRORS });
    await button(organiser, 'Tournaments').click();
    await organiser.getByLabel('Title').fill(TITLE);
    await organiser.getByLabel('Team 1').fill(RED);
    await organiser.getByLabel('Team 2').fill(BLUE);
    await organiser.getByRole('combobox').selectOption('2');
    await button(organiser, '10 s').click();
    await organiser.getByLabel('Seed').fill('424242');
    await button(organiser, 'Open the tournament').click();

    const item = (team) => organiser.locator('.organiser-team', { hasText: team });
    const linkOf = (team) => copiedBy(organiser, item(team).getByRole('button', { name: 'Copy team link' }));
    const [redLink, blueLink] = [await linkOf(RED), await linkOf(BLUE)];
    const publicLink = await copiedBy(organiser, button(organiser, 'Copy the public link'));
    const ownLink = await copiedBy(organiser, button(organiser, 'Copy the organiser’s link'));
    const shown = organiser.url() + (await organiser.content());
    for (const link of [redLink, blueLink, ownLink]) expect(shown).not.toContain(link.split('=')[1]);
    expect(shown).not.toContain('424242');

    const player = await open(redLink, { ...SMALL, stored: { name: ADA } });
    await player.getByTestId('ready').click();
    await eventually(() => item(RED).textContent()).toBe(`${RED} Ready${ADA}Copy team link`);
    await button(organiser, 'Start all teams').click();
    expect(await organiser.locator('dialog .team-names li').allTextContents()).toEqual([BLUE]);
    await button(organiser, 'Cancel').click();
    const [, code, invite] = /join\/(\w+)\?invite=(\w+)/.exec(blueLink);
    const ben = await joinTeam(server, { code, invite }, 'Ben');
    await ben.request('ready');
    await organiser.getByText('2 of 2 teams are ready.').waitFor();

    const fan = await open(publicLink, { ...PHONE, stored: { hideCode: true } });
    await fan.getByText('10 s behind').waitFor();
    // A QR code that was asked for is shown even while codes are hidden.
    await button(fan, 'Share').click();
    await fan.locator('svg.qr').waitFor();
    await button(fan, 'Close').click();
    await button(fan, `Watch ${BLUE}`).click();
    await fan.getByRole('heading', { name: 'Watching the lobby' }).waitFor();
    await button(organiser, 'Start all teams').click();
    await player.locator('.hud').waitFor();
    await until(() => ben.state.phase === 'lost');
    await item(RED).getByText('Keep fell').waitFor();
    await player.close();
    await fan.locator('.delay-badge', { hasText: '10 s behind' }).waitFor({ state: 'attached' });
    await fan.locator('.hud[data-phase=lost]').waitFor({ state: 'attached' });
    const seenAt = Date.now();
    await eventually(async () => (await server.fetch(`api/results/${code}`)).status).toBe(200);
    // The result is dated when it is saved, a moment after the last patch.
    expect(seenAt).toBeGreaterThan((await server.json(`api/results/${code}`)).endedAt + 9000);
    await fan.goto(publicLink);

    await fan.getByText('Seed 424242').waitFor();
    expect(await fan.locator('.standings-team').allTextContents()).toEqual([RED + ADA, `${BLUE}Ben`]);
    expect(await fan.locator('.standings-status').allTextContents()).toEqual(['Keep fell', 'Keep fell']);
    expect(await fan.getByRole('heading', { level: 1 }).textContent()).toBe(TITLE);
    for (const page of [fan, organiser]) await page.getByText(PACK_TITLE).first().waitFor();
    for (const page of [fan, organiser])
      expect(await page.locator('.tournament :is(b, i, img[onerror])').count()).toBe(0);
    await button(fan, 'Result').first().click();
    await fan.getByRole('heading', { name: 'The keep has fallen' }).waitFor();

    // The organiser's link carries the tournament to this device, and leaves the address bar.
    await fan.goto(ownLink);
    await button(fan, 'Copy the organiser’s link').waitFor();
    expect(fan.url()).toBe(`${publicLink}?organiser`);
    await fan.close();

    await organiser.goto(publicLink.slice(0, -1));
    await organiser.getByText('No tournament has this link').waitFor();
    await organiser.goto(`${publicLink}?organiser`);
    await item(RED).waitFor();
    await organiser.route('**/api/**', (route) => route.abort());
    await organiser.getByText('These figures are from').waitFor();
    expect(await item(RED).textContent()).toContain('Keep fell');
  });
});
