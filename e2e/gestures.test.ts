import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { button, CHROMIUM, createLobby, expectNotice, PHONE, useBrowser } from './support/browser.ts';
import { LEVEL } from './support/fast-pack.ts';
import { touchInput, middleOf } from './support/touch.ts';
import { plugPad } from './support/pad.ts';
import {
  actionOf,
  actionsSent,
  card,
  clickSpot,
  confirmedOn,
  defendersOf,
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

const SIDEWAYS = { ...SMALL, ...PHONE, viewport: { width: 844, height: 390 } };
/** This is longer than a tap, and longer than the gap in a double tap. */
const REST_MS = 500;

/** From now on, the name of each button that is pressed. */
async function notePresses(page: Page) {
  await page.evaluate(() => {
    globalThis.pressed = [];
    const note = (button) => button && pressed.push(button.ariaLabel ?? button.textContent);
    document.addEventListener('click', ({ target }) => note(target.closest('button')), { capture: true });
  });
  return () => page.evaluate(() => pressed);
}

async function selected(page: Page) {
  return Number(await page.locator('.inspector').getAttribute('data-unit'));
}

describe.skipIf(!CHROMIUM)('one gesture does one thing', () => {
  const server = useFastServer();
  const open = useBrowser();

  test.each(['mouse', 'finger'])('a double press of a %s counts once, but for a stepper', async (by) => {
    const page = await open(server.url, by === 'mouse' ? SMALL : { ...SMALL, ...PHONE });
    const touch = await touchInput(page);
    const spectator = await server.join(await createLobby(page), { role: 'spectator' });
    const pressed = await notePresses(page);
    async function twice(name: string) {
      await button(page, name).scrollIntoViewIfNeeded();
      await (by === 'mouse' ? button(page, name).dblclick() : touch.doubleTap(await middleOf(button(page, name))));
      await sleep(REST_MS);
    }

    await twice('Add a bot');
    await twice('Next level');
    // The second press lands on the dialog that the first press opened.
    await twice('Watch links');
    await page.getByRole('dialog').waitFor();
    expect(await pressed()).toEqual(['Add a bot', 'Next level', 'Next level', 'Watch links']);
    await eventually(() => spectator.state.players.size).toBe(2);
  });

  test('a finger that rests for a tooltip, or lets go of a charge, presses nothing', async () => {
    const page = await open(undefined, SIDEWAYS);
    const sent = actionsSent(page);
    const spectator = await playAlone(server, page, { mode: 'practice' });
    const touch = await touchInput(page);
    const [road] = await spotsOf(page, 'melee');
    await card(page, 'warrior').tap();
    await touch.doubleTap(road.client);
    await confirmedOn(page, road);
    expect(await page.locator('.inspector').count()).toBe(0);
    await sleep(REST_MS);
    await page.touchscreen.tap(road.client.x, road.client.y);
    await page.locator('.unit-command.skill[aria-disabled=false]').waitFor();

    const pressed = await notePresses(page);
    for (const target of await page.locator('.unit-command, .power, .tool-speed, .next-wave .button').all()) {
      await touch.down(await middleOf(target));
      await page.getByRole('tooltip').waitFor();
      await touch.up();
      await page.getByRole('tooltip').waitFor({ state: 'detached' });
    }
    expect(await pressed()).toEqual([]);

    // Whatever takes the place of Hold as the finger lifts must not be pressed. This one covers the whole screen.
    await page.locator('[data-power=barrage]').tap();
    await page.evaluate(() => {
      const beneath = Object.assign(document.createElement('button'), {
        style: 'position: fixed; inset: 0; width: 100%; height: 100%',
      });
      addEventListener('pointerup', () => document.body.append(beneath), { once: true });
    });
    await touch.down(await middleOf(button(page, 'Hold')));
    await touch.up();
    await eventually(() => actionOf(spectator, 'Action.Barrage')?.cooldownUntilTick).toBeGreaterThan(0);
    expect(await pressed()).toEqual([expect.stringContaining('Barrage')]);
    expect(sent).toEqual(['Action.Place', 'Action.Barrage', 'Action.Barrage']);
  });

  test('every way to cancel drops a charge unfired', async () => {
    const page = await open(undefined, { ...SMALL, hasTouch: true });
    const pad = await plugPad(page);
    const spectator = await playAlone(server, page, { mode: 'practice' });
    const touch = await touchInput(page);
    const [road] = await spotsOf(page, 'melee');
    const barrage = page.locator('[data-power=barrage]');
    async function clickAndHold() {
      await barrage.click();
      await page.mouse.move(road.client.x, road.client.y);
      await page.mouse.down();
    }
    async function touchAndHold() {
      await barrage.tap();
      await touch.down(await middleOf(button(page, 'Hold')));
    }
    async function slideOff() {
      await touch.move(await middleOf(button(page, 'Cancel')));
      await touch.restAndUp();
    }
    const ways = [
      [() => page.keyboard.down('f'), () => page.keyboard.press('Escape'), () => page.keyboard.up('f')],
      [clickAndHold, () => page.keyboard.press('Escape'), () => page.mouse.up()],
      [
        clickAndHold,
        () => page.mouse.down({ button: 'right' }),
        () => page.mouse.up().then(() => page.mouse.up({ button: 'right' })),
      ],
      [() => pad.down('RT'), () => pad.tap('B'), () => pad.up('RT')],
      [touchAndHold, slideOff],
    ];
    for (const [way, [begin, cancel, letGo]] of ways.entries()) {
      await begin();
      await eventually(() => actionOf(spectator, 'Action.Barrage')?.running).toBe(true);
      await cancel();
      await eventually(() => actionOf(spectator, 'Action.Barrage').running).toBe(false);
      await letGo?.();
      expect(actionOf(spectator, 'Action.Barrage').cooldownUntilTick, `way ${way}`).toBeLessThanOrEqual(0);
    }
    expect([(await observe(page)).powerStarts, await page.getByRole('dialog').count()]).toEqual([{}, 0]);
  });

  test('a failed combo says why, and the settings make it easier', async () => {
    const page = await open(undefined, SMALL);
    const sent = actionsSent(page);
    await playAlone(server, page, { mode: 'practice' });
    await pressKeys(page, ['KeyX', 'KeyY'], 300);
    await expectNotice(page, 'Too slow for Rally');
    await pressKeys(page, ['KeyF']);
    await expectNotice(page, 'Hold longer for Barrage');
    expect(sent).toEqual([]);

    async function choose(style: string) {
      await page.keyboard.press('h');
      await button(page, style).click();
      await page.keyboard.press('Escape');
      await page.locator('.hud[data-phase=running]').waitFor();
    }
    await choose('Relaxed');
    await pressKeys(page, ['KeyX', 'KeyY'], 900);
    await choose('One key');
    expect(await page.locator('[data-power=shockwave] kbd').allTextContents()).toEqual(['C']);
    await pressKeys(page, ['KeyC', 'KeyF']);
    await eventually(() => sent).toEqual(['Action.Rally', 'Action.Shockwave', 'Action.Barrage', 'Action.Barrage']);
  });

  test('the keyboard alone places, selects and aims, and is never told to click', async () => {
    const page = await open(undefined, SMALL);
    const sent = actionsSent(page);
    const spectator = await playAlone(server, page, { level: LEVEL.sparring });
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
      expect(await page.locator('.hud').textContent()).not.toMatch(/click/i);
    };
    const placed = () => defendersOf(spectator).map((unit) => unit.class);

    await press('1');
    await press('Space');
    await eventually(placed).toEqual(['warrior']);
    await card(page, 'archer').focus();
    await press('Space', 'Space');
    await eventually(placed).toEqual(['warrior', 'archer']);
    await card(page, 'knight').focus();
    await press('2', 'ArrowLeft', 'Space');
    await eventually(placed).toEqual(['warrior', 'archer', 'lancer']);

    // With the cursor still on the shooter, Bolt's key takes aim at the nearest enemy.
    await press('n');
    await page.locator('[data-power=bolt].ready').waitFor();
    await press('d', 'b');
    await page.getByText('Bolt: arrows aim, Space fires').waitFor();
    expect(sent).not.toContain('Action.Bolt');
    await press('Space');
    await eventually(() => sent).toContain('Action.Bolt');
  });

  test('a blocked enemy can be picked, and Practice never runs out of waves', async () => {
    const page = await open(undefined, SMALL);
    const spectator = await playAlone(server, page, { level: LEVEL.sparring, mode: 'practice' });
    const [road] = await spotsOf(page, 'melee');
    await placeByMouse(page, 'warrior', road);
    await button(page, 'Call now').click();
    const blocked = () => [...spectator.state.entities.values()].find(({ blocker }) => blocker > 0);
    await eventually(blocked).toBeDefined();
    const drawn = async () => (await observe(page)).actors.find(({ id }) => id === blocked().id);
    // It runs so fast that it is drawn past its blocker at first.
    await eventually(async () => (await drawn()).animation).toBe('attack');
    await eventually(
      async () => (await drawn()).x < (await observe(page)).actors.find(({ spot }) => spot === road.id).x,
    ).toBe(true);
    await clickSpot(page, await drawn());
    expect(await selected(page)).toBe(blocked().id);
    expect(await selectByMouse(page, road)).toBe(blocked().blocker);
    // With the keyboard cursor, a second press selects the blocked enemy.
    await page.keyboard.press('Space');
    await eventually(() => selected(page)).toBe(blocked().id);

    await button(page, 'Call now').click();
    await eventually(() => page.locator('.status-bar').textContent()).toContain('2/∞');
  });

  test('a device of unknown layout moves nothing, and a press of it says so', async () => {
    const page = await open(undefined, SMALL);
    const pad = await plugPad(page, { mapping: '', axes: [1, -1, -1, -1] });
    await playAlone(server, page, { mode: 'practice' });
    const before = await spotsOf(page, 'melee');
    await pad.tap('RB', 'Start');
    await expectNotice(page, 'doesn’t know that controller’s buttons');
    expect(await spotsOf(page, 'melee')).toEqual(before);
    expect(await page.locator('.tool-prompt, dialog[open]').count()).toBe(0);
  });
});
