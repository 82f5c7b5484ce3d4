import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { button, CHROMIUM, expectNotice, PHONE, resultDialog, useBrowser } from './support/browser.ts';
import { COST, CREDITS, LEVEL } from './support/fast-pack.ts';
import { touchInput, middleOf } from './support/touch.ts';
import { plugPad } from './support/pad.ts';
import {
  actionOf,
  actionsSent,
  card,
  clickSpot,
  confirmedOn,
  creditsOf,
  defendersOf,
  inBattle,
  observe,
  placeByMouse,
  playAlone,
  pressKeys,
  selectByMouse,
  SMALL,
  eventually,
  spotsOf,
  useFastServer,
} from './support/play.ts';

/** The HUD's buttons that are too small for a finger, or off the screen. */
function badlySizedButtons(page: Page) {
  return page.locator('.hud button:visible').evaluateAll((buttons) =>
    buttons
      .filter((element) => {
        const { width, height, left, top, right, bottom } = element.getBoundingClientRect();
        return Math.min(width, height) < 43.9 || Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0;
      })
      .map((element) => element.ariaLabel ?? element.textContent),
  );
}

/** Runs in the page. Notes the card that each tip points at as it first appears, before a frame is drawn. */
function recordTaughtCards() {
  const taught = (globalThis.taughtCards = {});
  new MutationObserver(() => {
    const tip = document.querySelector('.lesson p')?.textContent;
    if (tip && !(tip in taught)) taught[tip] = document.querySelector('[data-taught]')?.dataset.class ?? null;
  }).observe(document, { childList: true, characterData: true, subtree: true });
}

describe.skipIf(!CHROMIUM)('each device', () => {
  const server = useFastServer();
  const open = useBrowser();

  test('a match is played by touch on a phone', async () => {
    const page = await open(undefined, { ...SMALL, ...PHONE, exactLayout: true });
    const spectator = await playAlone(server, page, { level: LEVEL.skirmish });
    const touch = await touchInput(page);
    const [road] = await spotsOf(page, 'melee');
    const [roadside] = await spotsOf(page, 'ranged');
    await card(page, 'warrior').tap();
    await page.touchscreen.tap(road.client.x, road.client.y);
    await touch.down(await middleOf(card(page, 'archer')));
    await touch.move({ ...(await middleOf(card(page, 'archer'))), y: roadside.client.y });
    await touch.move(roadside.client);
    await touch.restAndUp();
    await eventually(() => defendersOf(spectator).map(({ spot }) => spot)).toEqual([road.id, roadside.id]);

    for (const spot of [road, roadside]) await confirmedOn(page, spot);
    await page.touchscreen.tap(road.client.x, road.client.y);
    await page.locator('.unit-command.upgrade').tap();
    await eventually(() => defendersOf(spectator)[0].level).toBe(2);
    await eventually(() => badlySizedButtons(page)).toEqual([]);
    await page.setViewportSize({ width: 640, height: 360 });
    await eventually(() => badlySizedButtons(page)).toEqual([]);
    await page.setViewportSize(PHONE.viewport);
    await page.locator('.inspector').getByRole('button', { name: 'Close' }).tap();

    const across = async () => (await spotsOf(page, 'melee')).map(({ client }) => client.x);
    const span = async () => (await across()).at(-1) - (await across())[0];
    await eventually(async () => (await across())[0]).toBeCloseTo(road.client.x);
    const [fitted, { y }] = [await span(), road.client];
    await touch.down({ x: 150, y }, { x: 210, y });
    await touch.move({ x: 120, y }, { x: 240, y });
    await touch.up();
    await eventually(span).toBeCloseTo(2 * fitted, 0);
    const [before] = await across();
    await touch.down({ x: 150, y });
    await touch.move({ x: 200, y });
    await eventually(async () => (await across())[0]).toBeCloseTo(before + 50, 0);
    await touch.restAndUp();

    await button(page, 'Call now').tap();
    await eventually(() => spectator.state.phase).toBe('won');
    await resultDialog(page).getByText('Victory').waitFor();
  });

  test('on a phone a power is aimed by touch, and charged by holding its button', async () => {
    const page = await open(undefined, { ...SMALL, ...PHONE });
    const spectator = await playAlone(server, page, { mode: 'practice' });
    const touch = await touchInput(page);
    const [road] = await spotsOf(page, 'melee');
    await page.locator('[data-power=barrage]').tap();
    await page.touchscreen.tap(road.client.x, road.client.y);
    await touch.down(await middleOf(button(page, 'Hold')));
    await eventually(() => actionOf(spectator, 'Action.Barrage')?.running).toBe(true);
    await touch.up();
    await eventually(() => actionOf(spectator, 'Action.Barrage').running).toBe(false);

    await button(page, 'Practice tools').tap();
    await button(page, 'Spawn: Ogre King').tap();
    const enemies = () => [...spectator.state.entities.values()].filter(({ kind }) => kind === 'enemy');
    await eventually(enemies).toHaveLength(1);
    await button(page, 'Clear the field').tap();
    await eventually(enemies).toEqual([]);
  });

  test('a gamepad places, commands and fires combos, and the tips name its buttons', async () => {
    const page = await open(undefined, SMALL);
    const pad = await plugPad(page);
    const spectator = await playAlone(server, page, { level: LEVEL.sparring });
    const [road] = await spotsOf(page, 'melee');
    await pad.tap('Left');
    await page.getByText('Press RB until you hold the Warrior.').waitFor();
    await pad.tap('RB', 'Y', 'Left', 'Left', 'Left', 'Left', 'A');
    await eventually(() => defendersOf(spectator)).toMatchObject([{ class: 'warrior', spot: road.id, rarity: 2 }]);
    await confirmedOn(page, road);
    await pad.tap('A', 'Y');
    await eventually(() => defendersOf(spectator)[0].level).toBe(2);
    await page.locator('.unit-command.skill[aria-disabled=false]').waitFor();
    await pad.tap('X', 'Back');
    await eventually(() => defendersOf(spectator)[0].actions.get('Action.Skill').startTick).toBeGreaterThan(0);
    expect(defendersOf(spectator)[0].autoSkill).toBe(true);
    await pad.combo('LT', 'RB');
    await eventually(() => defendersOf(spectator)[0].autoSkill).toBeFalsy();

    await page.locator('[data-power=rally].ready').waitFor();
    // Too late for the combo, and with the trigger down it is no upgrade either.
    await pad.down('LT');
    await sleep(450);
    await pad.tap('Y');
    await pad.up('LT');
    await expectNotice(page, 'Too slow for Rally: press LT, then Y');
    await pad.combo('LT', 'X');
    await eventually(() => actionOf(spectator, 'Action.Shockwave')?.startTick).toBeGreaterThan(0);
    expect([actionOf(spectator, 'Action.Rally')?.startTick ?? -1, defendersOf(spectator)[0].level]).toEqual([-1, 2]);
    await page.locator('[data-power=barrage].ready').waitFor();
    await pad.down('RT');
    await eventually(() => actionOf(spectator, 'Action.Barrage')?.running).toBe(true);
    await pad.up('RT');
    await eventually(() => actionOf(spectator, 'Action.Barrage').running).toBe(false);

    const [, next] = await spotsOf(page, 'melee');
    await pad.lean([0, 0, 0, -1]);
    await eventually(async () => (await spotsOf(page, 'melee'))[1].client.y).not.toBeCloseTo(next.client.y, -1);
    await pad.lean([0, 0, 0, 0]);
    await pad.down('B');
    await eventually(() => defendersOf(spectator)).toEqual([]);
    await pad.up('B');
    await pad.tap('Start');
    await page.getByRole('dialog').waitFor();
  });

  test('a gamepad reaches the practice tools and the chat', async () => {
    const page = await open(undefined, SMALL);
    const pad = await plugPad(page);
    await playAlone(server, page, { mode: 'practice' });

    await pad.holdFor('Start', 'Practice tools');
    await pad.steer('Right', 'A', 'B');
    await eventually(async () => (await observe(page)).actors.map((actor) => actor.class)).toContain('wolf');
    await pad.holdFor('R3', 'Chat');
    await pad.steer('Down', 'A');
    await pad.holdFor('R3', 'Chat');
    await page.getByRole('log').getByText('I need help!').waitFor();
  });

  test('the controls pause a lone player’s match, and the menu button brings a closed result back', async () => {
    const page = await open(undefined, SMALL);
    const pad = await plugPad(page);
    await playAlone(server, page, { level: LEVEL.rout });
    await page.keyboard.press('h');
    await page.locator('.hud[data-phase=paused]').waitFor();
    await page.keyboard.press('Escape');
    await inBattle(page);

    await pad.tap('Back');
    await resultDialog(page).waitFor();
    await pad.steer('B');
    await resultDialog(page).waitFor({ state: 'detached' });
    await pad.down('Start');
    await resultDialog(page).waitFor();
  });

  test('typing fires no hotkey, blur releases keys, and bindings go by position and are kept', async () => {
    const page = await open(undefined, SMALL);
    const sent = actionsSent(page);
    const spectator = await playAlone(server, page, { mode: 'practice' });
    const [road] = await spotsOf(page, 'melee');
    await placeByMouse(page, 'warrior', road);
    await selectByMouse(page, road);

    // The first letter opens the chat, and a quick typist doesn't wait for it.
    await page.keyboard.type('tsurf by xy cj 12 np');
    await page.keyboard.press('Enter');
    await page.getByRole('log').getByText('surf by xy cj 12 np', { exact: true }).waitFor();
    expect([sent, spectator.state.phase, spectator.state.wave]).toEqual([['Action.Place'], 'running', 0]);
    await page.keyboard.press('Escape');
    await page.locator('.chat-drawer').waitFor({ state: 'detached' });

    await page.keyboard.down('f');
    await eventually(() => actionOf(spectator, 'Action.Barrage')?.running).toBe(true);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    // The second request is the stop. The server would end the charge by itself later, so check the request.
    await eventually(() => sent.slice(1)).toEqual(['Action.Barrage', 'Action.Barrage']);
    await page.keyboard.up('f');

    // A Russian layout types г where U is, and Dvorak types u where F is.
    await pressKeys(page, [
      ['KeyF', 'u'],
      ['KeyU', 'г'],
    ]);
    await eventually(() => sent.slice(3)).toEqual(['Action.Upgrade']);

    await button(page, 'Menu').click();
    await button(page, 'Settings').click();
    await button(page, 'Change keys').click();
    await button(page, 'Upgrade: U').click();
    await page.keyboard.press('k');
    await button(page, 'Upgrade: K').waitFor();
    for (let dialogs = 3; dialogs > 0; dialogs--) await button(page, 'Close').last().click();
    await inBattle(page);
    await page.reload();
    await inBattle(page);
    await selectByMouse(page, road);
    await pressKeys(page, ['KeyU', 'KeyK', 'KeyR']);
    await eventually(() => sent.slice(4)).toEqual(['Action.Upgrade', 'Action.Retreat']);
  });

  test('the first level teaches placing, the hero, blocking and a skill, and remembers a skip', async () => {
    const page = await open(undefined, SMALL);
    await page.addInitScript(recordTaughtCards);
    await playAlone(server, page, { level: LEVEL.sparring });
    const lesson = (id) => page.locator(`[data-lesson=${id}]`);
    await lesson('melee').getByText('Click the Warrior card.').waitFor();
    await page.locator('[data-taught]').click();
    await lesson('melee').getByText('Click the marked spot.').waitFor();
    await clickSpot(page, (await spotsOf(page, 'melee'))[0]);
    await lesson('ranged').waitFor();
    expect(await page.evaluate(() => taughtCards)).toEqual({
      'Monsters are heading for your keep! Click the Warrior card.': 'warrior',
      'Put it in the road, where they must pass. Click the marked spot.': null,
      'Now add some firepower. Click the Archer card.': 'archer',
    });
    await page.locator('[data-taught]').click();
    await clickSpot(page, (await spotsOf(page, 'ranged'))[0]);
    await eventually(() => creditsOf(page)).toBe(CREDITS - 2 * COST);
    await lesson('hero').getByText('Right-click the road').waitFor();
    await page.locator('.hero-portrait[data-taught]').waitFor();
    const { client } = (await spotsOf(page, 'melee')).at(-1);
    await page.mouse.click(client.x, client.y, { button: 'right' });
    await lesson('hero').waitFor({ state: 'detached' });
    await page.keyboard.press('n');
    await lesson('block').getByText('holds up to 3').waitFor();
    await page.locator('[data-power=rally].ready').waitFor();
    await lesson('skill').getByText('fire by themselves').waitFor();
    await selectByMouse(page, (await spotsOf(page, 'melee'))[0]);
    await page.getByRole('switch', { name: 'Automatic skill', checked: true }).waitFor();
    await page.keyboard.press(']');
    await page.getByRole('switch', { name: 'Automatic skill', checked: false }).waitFor();
    await lesson('combo').getByText('Quickly press X, then Y.').waitFor();
    await page.locator('[data-power=rally][data-taught]').waitFor();

    await button(page, 'Skip tips').click();
    await page.reload();
    await inBattle(page);
    await page.locator('[data-power=rally].ready').waitFor();
    expect(await page.locator('.lesson').count()).toBe(0);
  });
});
