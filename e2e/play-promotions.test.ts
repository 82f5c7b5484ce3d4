import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { writeCookbookPack } from '../packages/server/src/content/testing/cookbook.ts';
import { button, CHROMIUM, expectNotice, PHONE, useBrowser } from './support/browser.ts';
import { plugPad } from './support/pad.ts';
import {
  actionsSent,
  card,
  confirmedOn,
  creditsOf,
  defendersOf,
  eventually,
  observe,
  placeByMouse,
  playAlone,
  selectByMouse,
  SMALL,
  spotsOf,
} from './support/play.ts';
import { startServer } from './support/server.ts';
import { slowLink } from './support/slow-link.ts';
import { middleOf, touchInput } from './support/touch.ts';

const SNIPER_COST = 60;
const REWARD = 35;

describe.skipIf(!CHROMIUM)('promotions and priorities', () => {
  let dir, server;
  beforeAll(async () => {
    const waves = [{ enemy_types: { ogre_tyrant: 4 }, spawn_interval: 0.05, next_wave_interval: 1, reward: REWARD }];
    dir = writeCookbookPack(mkdtempSync(join(tmpdir(), 'holdline-pack-')), {
      recipes: ['Branching upgrade', 'Boss phases'],
      rules: { income: 0, max_level: 2 },
      levels: ([first]) => [
        { ...first, starting_credits: 500, prep_time: 900, tutorial: false, classes: ['recruit'], waves },
      ],
    });
    for (const name of ['classes', 'enemies', 'effects'])
      rmSync(join(dir, 'assets/textures', name), { recursive: true });
    server = await startServer({ args: ['--content', dir] });
  });
  afterAll(async () => {
    await server?.stop();
    rmSync(dir, { recursive: true });
  });
  const open = useBrowser();
  const command = (page: Page, name: string) => page.locator(`.unit-command.${name}`);
  const becomes = (spectator, fields) => eventually(() => defendersOf(spectator)).toMatchObject([fields]);

  test('by mouse they show before the server answers, and can be compared before the top level', async () => {
    await using link = await slowLink(server.port);
    const page = await open(undefined, SMALL);
    const spectator = await playAlone(server, page, {}, link.url);
    const [spot] = await spotsOf(page, 'ranged');
    expect(await page.locator('.class-card').count()).toBe(1);
    await placeByMouse(page, 'recruit', spot);
    await selectByMouse(page, spot);

    await command(page, 'promote').click();
    await page.getByRole('dialog').getByText('Attacks the strongest target first').waitFor();
    await page.locator('[data-promotion=marksman]').click({ force: true });
    await expectNotice(page, 'Upgrade it to level 2 first.');
    await page.keyboard.press('Escape');
    await command(page, 'upgrade').click();
    await becomes(spectator, { level: 2 });
    const credits = await creditsOf(page);

    // Each stall holds only one press, because a page takes a long silence for a lost link.
    await command(page, 'promote').click();
    await page.locator('[data-promotion=marksman]').hover();
    await link.stalled(async () => {
      await page.mouse.down().then(() => page.mouse.up());
      await page.waitForFunction((left) => {
        const actor = document
          .querySelector('canvas[data-battlefield]')
          .observe()
          .actors.find(({ spot }) => spot >= 0);
        const [name, purse] = ['.inspector h2', '.own-credits'].map((part) => document.querySelector(part).textContent);
        return actor.class === 'marksman' && name === 'Marksman' && Number(purse) === left;
      }, credits - SNIPER_COST);
      expect(defendersOf(spectator)[0].class).toBe('recruit');
    });
    await becomes(spectator, { class: 'marksman' });
    await command(page, 'priority').click();
    await page.locator('[data-priority=last]').hover();
    await link.stalled(async () => {
      await page.mouse.down().then(() => page.mouse.up());
      await command(page, 'priority').getByText('Last').waitFor();
      expect(defendersOf(spectator)[0].priority).toBe('strongest');
    });
    await becomes(spectator, { class: 'marksman', priority: 'last' });
    await eventually(async () => (await observe(page)).predictions).toEqual([]);
    expect((await observe(page)).actors).toMatchObject([{ class: 'captain' }, { class: 'marksman' }]);
    expect(await creditsOf(page)).toBe(credits - SNIPER_COST);
  });

  test('by touch, where a double tap buys nothing', async () => {
    const page = await open(undefined, { ...SMALL, ...PHONE });
    const sent = actionsSent(page);
    const spectator = await playAlone(server, page, {});
    const touch = await touchInput(page);
    const [spot] = await spotsOf(page, 'ranged');
    await page.touchscreen.tap(spot.client.x, spot.client.y);
    await card(page, 'recruit').tap();
    await confirmedOn(page, spot);
    await page.touchscreen.tap(spot.client.x, spot.client.y);
    await touch.doubleTap(await middleOf(command(page, 'upgrade')));
    await becomes(spectator, { level: 2 });
    await touch.doubleTap(await middleOf(command(page, 'promote')));
    await page.getByRole('dialog').waitFor();
    expect(sent).toEqual(['Action.Place', 'Action.Upgrade']);

    await page.locator('[data-promotion=fire_archer]').tap();
    await command(page, 'priority').tap();
    await page.locator('[data-priority=first]').tap();
    await becomes(spectator, { class: 'fire_archer', priority: 'first' });
    await button(page, 'Details').tap();
    await page.getByRole('dialog').getByText('Its attacks apply Burning').waitFor();
  });

  test('by keyboard, where one upgrade too many buys nothing; and bosses share a row', async () => {
    const page = await open(undefined, SMALL);
    const spectator = await playAlone(server, page, {});
    for (const key of ['1', 'Space']) await page.keyboard.press(key);
    await eventually(async () => (await observe(page)).actors.find(({ spot }) => spot >= 0)?.id ?? 0).toBeGreaterThan(
      0,
    );
    for (const key of ['d', 'u', 'u', 'a', 'a']) await page.keyboard.press(key);
    await expectNotice(page, 'Promote it next');
    await becomes(spectator, { class: 'recruit', level: 2, priority: 'last' });
    await page.keyboard.press('w');
    await page.getByRole('dialog').waitFor();
    for (const key of ['w', 'Enter', 'Space', '2']) await page.keyboard.press(key);
    await becomes(spectator, { class: 'fire_archer' });

    await page.keyboard.press('n');
    await expectNotice(page, `+${REWARD}`);
    await page.getByRole('img', { name: '1 more boss' }).waitFor();
    expect(await page.locator('.boss-phase').allTextContents()).toEqual(Array(3).fill('Phase 1/3'));
  });

  test('by gamepad', async () => {
    const page = await open(undefined, SMALL);
    const pad = await plugPad(page);
    const spectator = await playAlone(server, page, {});
    await pad.tap('RB', 'A');
    await eventually(async () => (await observe(page)).actors.find(({ spot }) => spot >= 0)?.id ?? 0).toBeGreaterThan(
      0,
    );
    await pad.tap('A', 'Y', 'Y');
    await becomes(spectator, { class: 'recruit', level: 2 });
    await pad.holdFor('Y', 'Promote: Recruit');
    await pad.steer('Down', 'A');
    await pad.holdFor('X', 'Attack first');
    await pad.steer('Down', 'A');
    await becomes(spectator, { class: 'marksman', priority: 'weakest' });
    await pad.holdFor('LB', 'Details');
  });
});
