import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { CHROMIUM, expectNotice, NETWORK_ERRORS, readyUp, useBrowser } from './support/browser.ts';
import { COST, CREDITS, LEVEL } from './support/fast-pack.ts';
import {
  actionOf,
  actionsSent,
  card,
  clickSpot,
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
import { slowLink } from './support/slow-link.ts';

/** Makes an input, and gives what the very next frame showed. */
async function frameAfter(page: Page, type: 'pointerup' | 'keydown', input: () => Promise<unknown>) {
  await page.evaluate((eventType) => {
    const read = () => ({
      ...document.querySelector('canvas[data-battlefield]').observe(),
      credits: Number(document.querySelector('.own-credits').textContent),
    });
    globalThis.nextFrame = new Promise((done) =>
      addEventListener(eventType, () => requestAnimationFrame(() => done(read())), { once: true }),
    );
  }, type);
  await input();
  const frame = await page.evaluate(() => nextFrame);
  // Heroes hold no spot.
  return { ...frame, actors: frame.actors.filter(({ spot }) => spot >= 0) };
}

describe.skipIf(!CHROMIUM)('with 200 ms of round trip, and jitter', () => {
  const server = useFastServer({ sprites: true });
  const open = useBrowser();

  test('orders show at once and play once, a lost race is undone, and a stall buys nothing twice', async () => {
    await using link = await slowLink(server.port);
    const rival = await server.create({ name: 'Rival' });
    const page = await open(undefined, { ...SMALL, allow: NETWORK_ERRORS, stored: { autoSkills: false } });
    const sent = actionsSent(page);
    await page.goto(`${link.url}#/join/${rival.code}`);
    await readyUp(page);
    await rival.request('ready');
    await inBattle(page);
    const [road, contested, third] = await spotsOf(page, 'melee');
    const standing = async (spot) => (await observe(page)).actors.filter((actor) => actor.spot === spot.id);
    const answered = () => eventually(async () => (await observe(page)).predictions).toEqual([]);
    // The link is held for that one frame, so what it shows can't have come from the server.
    const unanswered = (type, input) => link.stalled(() => frameAfter(page, type, input));

    await card(page, 'warrior').click();
    const placing = await unanswered('pointerup', () => clickSpot(page, road));
    expect(placing).toMatchObject({ credits: CREDITS - COST, actors: [{ class: 'warrior', spot: road.id }] });
    await selectByMouse(page, road);
    const upgrading = await unanswered('keydown', () => page.keyboard.press('u'));
    expect(upgrading).toMatchObject({
      credits: CREDITS - 2 * COST,
      actors: [{ starts: { 'Action.Upgrade': 1 } }],
    });
    await page.locator('.unit-command.skill[aria-disabled=false]').waitFor();
    const usingSkill = await unanswered('keydown', () => page.keyboard.press('s'));
    expect(usingSkill.actors).toMatchObject([{ starts: { 'Action.Skill': 1 } }]);
    await answered();
    await eventually(() => defendersOf(rival)[0].actions.get('Action.Skill').startTick).toBeGreaterThan(0);

    await page.keyboard.press('1');
    await link.stalled(async () => {
      expect((await frameAfter(page, 'pointerup', () => clickSpot(page, contested))).credits).toBe(CREDITS - 3 * COST);
      await rival.request('startAction', { action: 'Action.Place', class: 'knight', spot: contested.id });
    });
    await expectNotice(page, 'Someone already stands there.');
    await eventually(() => standing(contested)).toMatchObject([{ class: 'knight', owner: 0 }]);
    await eventually(() => creditsOf(page)).toBe(CREDITS - 2 * COST);
    // Every earlier answer has come by now, and none of them played anything again.
    expect((await standing(road))[0].starts).toEqual({ 'Action.Place': 1, 'Action.Upgrade': 1, 'Action.Skill': 1 });

    sent.length = 0;
    // The request must be sent before the page notices the stall.
    await card(page, 'warrior').click();
    await link.stalled(async () => {
      // The stall lasts long enough for several attempts to reconnect.
      const stall = sleep(10_000);
      await clickSpot(page, third);
      await page.locator('.reconnecting').waitFor();
      await eventually(() => standing(third)).toEqual([]);
      await eventually(() => creditsOf(page)).toBe(CREDITS - 2 * COST);
      await stall;
    });
    await page.locator('.reconnecting').waitFor({ state: 'detached' });
    expect(sent).toEqual(['Action.Place']);
    // The held request arrives late or is lost with its socket. Either way, one more try leaves exactly one purchase.
    await placeByMouse(page, 'warrior', third);
    await eventually(() => defendersOf(rival).map(({ spot }) => spot)).toEqual([road.id, contested.id, third.id]);
    await eventually(() => standing(third)).toMatchObject([{ class: 'warrior', owner: 1 }]);
    await eventually(() => creditsOf(page)).toBe(CREDITS - 3 * COST);
    expect(rival.state.players.get('1').credits).toBe(CREDITS - 3 * COST);
  });

  test('each power is fired by its key combo, and shown once', async () => {
    await using link = await slowLink(server.port);
    const page = await open(undefined, SMALL);
    const sent = actionsSent(page);
    const spectator = await playAlone(server, page, { level: LEVEL.sparring }, link.url);
    const [road] = await spotsOf(page, 'melee');
    await placeByMouse(page, 'warrior', road);
    await selectByMouse(page, road);
    await page.keyboard.press('n');
    const ready = (power) => page.locator(`[data-power=${power}].ready`).waitFor();
    const cooling = (tag) => eventually(() => actionOf(spectator, tag)?.cooldownUntilTick).toBeGreaterThan(0);

    await ready('rally');
    await pressKeys(page, ['KeyC', 'KeyJ'], 260);
    await pressKeys(page, ['KeyX', 'KeyY']);
    await cooling('Action.Rally');
    await eventually(() => sent).toEqual(['Action.Place', 'Action.Rally']);
    await ready('shockwave');
    await pressKeys(page, ['KeyC', 'KeyJ']);
    await cooling('Action.Shockwave');

    await ready('barrage');
    await page.keyboard.down('f');
    await page.locator('.combo-hint.charging').waitFor();
    await eventually(() => actionOf(spectator, 'Action.Barrage')?.running).toBe(true);
    await page.keyboard.up('f');
    await cooling('Action.Barrage');

    await ready('bolt');
    await page.mouse.move(road.client.x + 150, road.client.y);
    const firing = await link.stalled(() => frameAfter(page, 'keydown', () => page.keyboard.press('b')));
    expect(firing.powerStarts['0 Action.Bolt']).toBe(1);
    await cooling('Action.Bolt');
    await eventually(async () => (await observe(page)).predictions).toEqual([]);
    const tags = ['Rally', 'Shockwave', 'Barrage', 'Bolt'].map((name) => `0 Action.${name}`);
    expect((await observe(page)).powerStarts).toEqual(Object.fromEntries(tags.map((tag) => [tag, 1])));
  });
});
