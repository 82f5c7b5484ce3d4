import { describe, expect, test } from 'vitest';
import {
  button,
  CHROMIUM,
  createLobby,
  expectNotice,
  onLan,
  readyUp,
  resultDialog,
  useBrowser,
} from './support/browser.ts';
import { COST, CREDITS, KEEP_HP, LEVEL } from './support/fast-pack.ts';
import {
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
import { until } from './support/server.ts';

describe.skipIf(!CHROMIUM)('playing in browsers', () => {
  const server = useFastServer();
  const open = useBrowser();

  test('two friends play a whole match, and both agree with the server', async () => {
    const ada = await open(server.url, { ...SMALL, stored: { name: 'Ada' } });
    const code = await createLobby(ada);
    const ben = await open(undefined, { ...SMALL, stored: { name: 'Ben' } });
    const toBen: string[] = [];
    ben.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => toBen.push(String(payload))));
    await ben.goto(`${onLan(server.url)}#/join/${code}`);
    expect(await ben.evaluate(() => isSecureContext)).toBe(false);
    const spectator = await server.join(code, { role: 'spectator' });
    await readyUp(ben, ada);
    for (const page of [ada, ben]) await inBattle(page);

    const [road] = await spotsOf(ada, 'melee');
    const [roadside] = await spotsOf(ben, 'ranged');
    await card(ada, 'warrior').click();
    await ada.mouse.move(road.client.x, road.client.y);
    await eventually(() => toBen.some((frame) => /preview.*warrior/s.test(frame))).toBe(true);
    await clickSpot(ada, road);
    // The other way to place: the spot first, then a card.
    await clickSpot(ben, roadside);
    await card(ben, 'archer').click();

    const warrior = await selectByMouse(ada, road);
    await ada.locator('.unit-command.skill[aria-disabled=false]').click();
    await eventually(
      () => spectator.state.entities.get(String(warrior))?.actions.get('Action.Skill').startTick,
    ).toBeGreaterThan(0);
    expect(await selectByMouse(ben, road)).toBe(warrior);
    await ben.keyboard.press('u');
    await expectNotice(ben, 'That unit belongs to a teammate.');

    // At this size the unit's panel replaces the team list.
    await ada.keyboard.press('Escape');
    await ada.locator('.team li', { hasText: 'Ben' }).click();
    await ada.getByRole('group', { name: 'Ben' }).getByRole('button', { name: /^10/ }).click();
    await ada.keyboard.press('Escape');
    await expectNotice(ben, 'Ada gave you 10 credits.');

    await until(() => defendersOf(spectator).length === 2);
    const placed = defendersOf(spectator).map(({ id, class: name, owner, spot }) => ({ id, class: name, owner, spot }));
    expect(placed).toMatchObject([
      { class: 'warrior', owner: 0, spot: road.id },
      { class: 'archer', owner: 1, spot: roadside.id },
    ]);
    for (const [seat, page] of [ada, ben].entries()) {
      const credits = CREDITS - COST + [-10, 10][seat];
      await eventually(() => creditsOf(page)).toBe(credits);
      await eventually(() => spectator.state.players.get(String(seat)).credits).toBe(credits);
      await eventually(async () =>
        (await observe(page)).actors.filter(({ spot }) => spot >= 0).sort((a, b) => a.id - b.id),
      ).toMatchObject(placed);
    }

    await button(ada, 'Call now').click();
    await ben.locator('.vote').getByRole('button', { name: /^Yes/ }).click();
    await eventually(() => spectator.state.phase).toBe('won');
    expect([spectator.state.homeHp, spectator.state.kills]).toEqual([KEEP_HP, 3]);
    const damage = [0, 1].map((seat) => String(Math.round(spectator.state.players.get(String(seat)).damage)));
    for (const page of [ada, ben]) {
      const result = resultDialog(page);
      await result.getByText('Victory').waitFor();
      await result.getByText(`${KEEP_HP}/${KEEP_HP}`).waitFor();
      expect(await result.locator('tbody td:first-of-type').allTextContents()).toEqual(damage);
    }
  });

  test('a spectator sees each player’s credits and units, follows one player, inspects a unit, and takes a seat', async () => {
    const host = await server.create({ name: 'Ada' });
    await host.request('start');
    const page = await open(`${server.url}#/watch/${host.code}`, SMALL);
    await inBattle(page);
    const [road] = await spotsOf(page, 'melee');
    await host.request('startAction', { action: 'Action.Place', class: 'knight', spot: road.id });

    await eventually(() => page.locator('.board .member .price').textContent()).toBe(String(CREDITS - COST));

    const places = async () => (await spotsOf(page, 'melee')).map(({ client }) => client.x);
    const wholeMap = await places();
    await page.keyboard.press('1');
    await eventually(places).not.toEqual(wholeMap);
    const onHero = await places();
    await page.mouse.move(450, 300);
    await page.mouse.wheel(0, 2000);
    await eventually(places).toEqual(wholeMap);
    await button(page, 'Resume').click();
    await button(page, 'Following Ada').waitFor();
    await eventually(places).toEqual(onHero);

    await page.locator('.board').getByRole('button', { name: 'Knight' }).click();
    await page.locator('.inspector').getByText('Thorns').waitFor();
    expect(await page.locator('.class-dock, .unit-command.upgrade').count()).toBe(0);
    await button(page, 'Take a seat').click();
    await button(page, 'Play as Captain').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await page.locator('.unit-command.skill').waitFor();
    expect([
      (await observe(page)).spots.every(({ client }) => client.x > 0 && client.x < SMALL.viewport.width),
      await page.locator('.view-bar').count(),
    ]).toEqual([true, 0]);
    await button(page, 'Close').click();
    await card(page, 'warrior').hover();
    await page.getByRole('tooltip').getByText('Cooldown 2s').waitFor();
  });

  test('a team combo’s window shows whose turn it is, a pause holds it, and its firing is announced', async () => {
    const mate = await server.create({ name: 'Ada', mode: 'practice' });
    const page = await open(undefined, SMALL);
    const sent = actionsSent(page);
    await page.goto(`${server.url}#/join/${mate.code}`);
    await readyUp(page);
    await mate.request('ready');
    await inBattle(page);
    await page.keyboard.down('f');
    await until(() => mate.state.players.get('1').actions.get('Action.Barrage')?.running);

    await Promise.all([mate.request('startAction', { action: 'Action.Shockwave', x: 0, y: 0 }), mate.request('pause')]);
    await page.locator('.combo-window.yours').getByText('Firestorm').waitFor();
    await page.getByText('Ada needs a moment').waitFor();
    // A charge that is let go during a pause is released when play goes on.
    await page.keyboard.up('f');
    expect(sent).toEqual(['Action.Barrage']);
    await mate.request('vote', { topic: 'resume' });
    await eventually(() => sent).toEqual(['Action.Barrage', 'Action.Barrage']);
    await page.locator('.combo-window').waitFor({ state: 'detached' });

    await pressKeys(page, ['KeyC', 'KeyJ']);
    await until(() => mate.state.combos.get('firestorm')?.seat === 1);
    await mate.request('startAction', { action: 'Action.Barrage', x: 0, y: 0 });
    await expectNotice(page, 'Team combo: damage ×2');
  });

  test('one click is one request after ten rematches', async () => {
    const page = await open(undefined, { ...SMALL, viewport: { width: 640, height: 400 } });
    const sent = actionsSent(page);
    await playAlone(server, page, { level: LEVEL.rout });
    for (let round = 0; round < 10; round++) {
      await page.keyboard.press('n');
      await button(page, 'Play again').click();
      await inBattle(page);
    }
    const [road] = await spotsOf(page, 'melee');
    await placeByMouse(page, 'warrior', road);
    await selectByMouse(page, road);
    await page.keyboard.press('u');
    await page.locator('.inspector').getByText('Lv 2').waitFor();
    await page.keyboard.press('r');
    await eventually(() => sent).toEqual(['Action.Place', 'Action.Upgrade', 'Action.Retreat']);
    expect(await page.locator('canvas[data-battlefield]').count()).toBe(1);
  });
});
