import { describe, expect, onTestFinished, test } from 'vitest';
import { briefPack } from './support/brief-pack.ts';
import { button, CHROMIUM, NETWORK_ERRORS, PHONE, useBrowser } from './support/browser.ts';
import { startMatch, startServer, until } from './support/server.ts';

const password = '芝麻 100% open';

async function answer(page, text: string) {
  await page.getByLabel('This server has a password').fill(text);
  await page.keyboard.press('Enter');
}

describe.skipIf(!CHROMIUM)('a first visit', () => {
  const open = useBrowser();

  test('to a private server is asked for the password once, and then sees everything', async () => {
    const pack = briefPack();
    onTestFinished(pack.remove);
    await using server = await startServer({ args: ['--content', pack.dir, '--password', password, '--private'] });
    await server.create({ password, name: 'Waiting Wanda', public: true });
    const winner = await server.create({ password, name: 'Winning Wu', level: 2 });
    await winner.request('ready');

    const page = await open(`${server.url}#/matches`, { ...PHONE, allow: NETWORK_ERRORS });
    await button(page, 'Close').click();
    await page.getByText('This server needs its password.').waitFor();
    await button(page, 'Enter the password').click();
    // This password is too long for a header, and must be treated as a wrong one.
    await answer(page, '长'.repeat(3000));
    await page.getByText('That isn’t the password').waitFor();
    await answer(page, password);
    await page.getByText('Waiting Wanda').waitFor();

    await until(() => winner.state.phase === 'won');
    await page.goto(`${server.url}#/records/recent`);
    await page.reload();
    await page.getByText('Winning Wu').waitFor();
    await page.goto(`${server.url}#/join/${winner.code}`);
    await button(page, 'Play this level').waitFor();
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  test("to a live match's replay is asked for the password", async () => {
    await using server = await startServer({ args: ['--password', password] });
    const host = await server.create({ password, mode: 'practice' });
    await startMatch(host);
    await until(async () => (await server.fetch(`api/replays/${host.code}`)).status === 403);

    const page = await open(`${server.url}#/replay/${host.code}`, { ...PHONE, allow: NETWORK_ERRORS });
    await answer(page, password);
    await page.getByRole('slider', { name: 'Time in the match' }).waitFor();
  });
});
