import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { button, CHROMIUM, codeOf, NETWORK_ERRORS, PHONE, resultDialog, useBrowser } from './support/browser.ts';
import { expeditionPack, KEEP_HP, STAGES } from './support/expedition-pack.ts';
import { eventually, SMALL } from './support/play.ts';
import { freePort, startServer } from './support/server.ts';

const offerOf = (page: Page) => page.locator('.boon-card strong').allTextContents();
const seatOf = (page: Page, name: string) => page.locator('.seat', { hasText: name });

async function inDraft(page: Page, stage: number) {
  await page.getByRole('heading', { name: `Stage ${stage} of 5` }).waitFor();
  expect(await page.locator('.trail [aria-current=step] .trail-name').textContent()).toBe(STAGES[stage - 1]);
  // Each stage so far has cost the keep 1 HP.
  expect(await page.locator('.run-keep').textContent()).toContain(`${KEEP_HP - stage + 1}/${KEEP_HP}`);
}

describe.skipIf(!CHROMIUM)('an expedition', () => {
  const open = useBrowser();

  test('is played by two from the draft to its result, across a restart', { timeout: 240_000 }, async () => {
    const pack = expeditionPack();
    const data = mkdtempSync(join(tmpdir(), 'holdline-'));
    const options = { args: ['--content', pack.dir], port: await freePort(), data };
    let server = await startServer(options);
    onTestFinished(async () => {
      await server.stop();
      pack.remove();
      rmSync(data, { recursive: true });
    });
    const allow = NETWORK_ERRORS;
    const ada = await open(server.url, { ...SMALL, allow, stored: { name: 'Ada' } });
    await button(ada, 'Expedition').click();
    await button(ada, 'Set out').click();
    const codes = [await codeOf(ada)];
    const bo = await open(`${server.url}#/join/${codes[0]}`, {
      ...PHONE,
      allow,
      reducedMotion: 'reduce',
      stored: { name: 'Bo' },
    });
    const held = { Ada: [], Bo: [] };

    /** Ada takes her last boon. Bo takes his second, but none in stage 2, which gives him the first. */
    async function playStage(stage: number) {
      for (const page of [ada, bo]) await inDraft(page, stage);
      const [hers, his] = [(await offerOf(ada))[2], (await offerOf(bo))[stage === 2 ? 0 : 1]];
      await bo.getByText('What Fog does').waitFor();
      await ada.locator(`[data-boon=${hers}]`).click();
      await seatOf(bo, 'Ada').locator('.seat-pick', { hasText: hers }).waitFor();
      if (stage === 2) await bo.getByText(`Nothing picked: you get ${his}`).waitFor();
      else {
        await bo.locator(`[data-boon=${his}]`).tap();
        await seatOf(ada, 'Bo').locator('.seat-pick', { hasText: his }).waitFor();
      }
      held.Ada.push(hers);
      held.Bo.push(his);
      await ada.getByTestId('ready').click();
      await bo.getByTestId('ready').tap();
      const name = stage < STAGES.length ? `Stage ${stage} cleared` : 'Run complete!';
      for (const page of [ada, bo]) await page.getByRole('dialog', { name }).waitFor();
    }
    async function goOn(stage: number) {
      await button(ada, 'On to the next draft').click();
      await inDraft(ada, stage);
      codes.push(await codeOf(ada));
    }

    await playStage(1);
    await resultDialog(bo).getByText('Racer ×1').waitFor();
    await resultDialog(bo).getByText('Outrun it.').waitFor();
    await goOn(2);
    await button(bo, 'On to the next draft').tap();
    await playStage(2);

    // Ada waits in the draft with a boon picked, and Bo has closed the game, when the server restarts.
    await goOn(3);
    const offer = await offerOf(ada);
    await ada.locator('.boon-card').first().click();
    await ada.locator('.boon-card[aria-pressed=true]').waitFor();
    await bo.goto('about:blank');
    await server.stop();
    await ada.getByText('Reconnecting…').waitFor();
    server = await startServer(options);
    await ada.getByText('Reconnecting…').waitFor({ state: 'detached' });
    expect(await offerOf(ada)).toEqual(offer);
    expect(await ada.locator('.boon-card[aria-pressed=true] strong').textContent()).toBe(offer[0]);

    // A link to the first stage still leads a spectator to the party.
    await bo.goto(`${server.url}#/watch/${codes[0]}`);
    await inDraft(bo, 3);

    await button(bo, 'Leave').tap();
    await button(bo, 'Continue Expedition · Stage 3 of 5').tap();
    await playStage(3);
    for (const stage of [4, 5]) {
      await goOn(stage);
      await button(bo, 'On to the next draft').tap();
      await playStage(stage);
    }

    const homeHp = KEEP_HP - STAGES.length;
    for (const page of [ada, bo]) {
      await resultDialog(page).getByText(`Your best: Complete, keep at ${homeHp}`).waitFor();
      await resultDialog(page).getByText('Racer ×5').waitFor();
      expect(await page.locator('.run-stages strong').allTextContents()).toEqual(STAGES);
      for (const [name, boons] of Object.entries(held)) {
        const shown = page.locator('.party-boons', { hasText: name }).locator('.boon-line strong');
        expect(await shown.allTextContents()).toEqual(boons);
      }
    }
    await eventually(async () => (await server.json('api/records')).best).toMatchObject([{ homeHp, outcome: 'won' }]);
    expect((await server.json('api/records')).recent).toHaveLength(1);
    expect(await bo.evaluate(() => localStorage['holdline.1.bests'])).toBeUndefined();

    // This lies below the fold with no control near it, and the arrows must not jump over it.
    await button(ada, 'New expedition').focus();
    const isInSight = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    await eventually(async () => {
      await ada.keyboard.press('ArrowDown');
      return resultDialog(ada).getByText('Racer ×5').evaluate(isInSight);
    }).toBe(true);
    await ada.close();

    await button(bo, 'Home').tap();
    await button(bo, 'Records').tap();
    for (const tab of ['Expedition', 'Mine']) {
      await button(bo, tab).tap();
      await eventually(() => bo.locator('.list-row').allTextContents()).toEqual([
        expect.stringContaining(`Complete, keep at ${homeHp}`),
      ]);
    }
    await button(bo, 'Stages, boons and replays').tap();
    await button(bo, 'Watch stage 2').tap();
    await bo.waitForURL(`${server.url}#/replay/${codes[1]}`);
    await bo
      .getByRole('dialog', { name: 'Stage 2 cleared' })
      .getByText(`${KEEP_HP - 2}/${KEEP_HP}`)
      .waitFor();
  });
});
