import type { Page } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { button, CHROMIUM, createLobby, expectNotice, PHONE, readyUp, useBrowser } from './support/browser.ts';
import { editedPack } from './support/edited-pack.ts';
import { heroPack, useHeroServer, walkAway } from './support/hero-pack.ts';
import { plugPad } from './support/pad.ts';
import { eventually, heroOf, inBattle, pressKeys, SMALL, spotsOf } from './support/play.ts';
import { startServer, until } from './support/server.ts';
import { slowLink } from './support/slow-link.ts';

const heroesOf = ({ state }) => [...state.players.values()].map(({ heroClass }) => heroClass);
const heroDialog = (page: Page) => page.locator('dialog.hero-dialog');
const powersIn = (page: Page) => page.locator('.power').evaluateAll((all) => all.map(({ dataset }) => dataset.power));

/** Records the text of each call from now on, since one that lasts two seconds may be gone before a test looks. */
async function recordCalls(page: Page) {
  await page.evaluate(() => {
    const calls = (globalThis.calls = new Set());
    new MutationObserver(() => {
      for (const words of document.querySelectorAll('.call-words')) calls.add(words.textContent);
    }).observe(document, { childList: true, characterData: true, subtree: true });
  });
  return () => page.evaluate(() => [...calls]);
}

describe.skipIf(!CHROMIUM)('heroes, in browsers', () => {
  const server = useHeroServer();
  const open = useBrowser();

  test('are compared and chosen in the lobby, for a bot too, and the choice is kept for later matches', async () => {
    const page = await open(server.url, { ...SMALL, stored: { name: 'Ada' } });
    const watcher = await server.join(await createLobby(page), { role: 'spectator' });
    await button(page, 'Duellist').click();
    await button(page, 'Add a bot').click();
    await eventually(() => heroesOf(watcher)).toEqual(['duellist', 'captain']);
    await page.getByText('Team combos: Hammer and Anvil').waitFor();

    await button(page, 'Bot 2’s hero: Captain. Change').click();
    await heroDialog(page).getByRole('button', { name: 'Ranger' }).click();
    await heroDialog(page).getByText('Frost Arrow (Bot 2) → Shatter (Ada)').waitFor();
    await button(page, 'Choose Ranger').click();
    await eventually(() => page.locator('.seat-hero-name').allTextContents()).toEqual(['Duellist', 'Ranger']);

    await button(page, 'Powers and stats').click();
    const shatter = heroDialog(page).locator('.hero-power', { hasText: 'Shatter' });
    expect(await shatter.textContent()).toMatch(/hold F.*of your hero/);
    // Looking at a hero doesn't choose it.
    await heroDialog(page).getByRole('button', { name: 'Engineer' }).click();
    await button(page, 'Close').click();

    await button(page, 'Leave').click();
    await button(page, 'Play now').click();
    await inBattle(page);
    expect(await powersIn(page)).toEqual(['riposte', 'challenge', 'shatter', 'whirlwind', 'faint']);

    const friend = await server.create();
    await page.goto(`${server.url}#/join/${friend.code}`);
    await eventually(() => heroesOf(friend)).toEqual(['captain', 'duellist']);
  });

  test('a solo player changes hero on the home page and between levels, and falls with only a time', async () => {
    const page = await open(server.url, { ...PHONE, stored: { hero: 'of_another_pack' } });
    await button(page, 'Captain Change hero').tap();
    await button(page, 'Ranger').tap();
    await button(page, 'Play as Ranger').tap();
    await button(page, 'Play now').tap();
    await inBattle(page);
    expect(await powersIn(page)).toContain('flare');
    await page.locator('[data-power=faint]').tap();
    await eventually(() => page.locator('.call').textContent()).toMatch(/^\d*Your hero is down \d+s$/);

    await page.locator('.next-wave .button').tap();
    await button(page, 'Ranger Change hero').tap();
    await button(page, 'Engineer').tap();
    await button(page, 'Play as Engineer').tap();
    await button(page, 'Next level').tap();
    await eventually(() => powersIn(page)).toContain('turret');
  });

  test('one of twenty is chosen by gamepad and by keyboard on a small phone, with Ready in sight', async () => {
    const pack = heroPack({ heroes: 20 });
    onTestFinished(pack.remove);
    await using crowded = await startServer({ args: ['--content', pack.dir] });
    const friend = await crowded.create();
    const page = await open(undefined, {
      viewport: { width: 360, height: 560 },
      reducedMotion: 'reduce',
      exactLayout: true,
    });
    const { steer } = await plugPad(page);
    await page.goto(`${crowded.url}#/join/${friend.code}`);
    await page.locator('[data-hero=captain]').focus();
    await steer(...Array(19).fill('Right'), 'A');
    await eventually(() => heroesOf(friend)).toEqual(['captain', 'engineer_19']);
    const { y, height } = await page.getByTestId('ready').boundingBox();
    expect(y + height).toBeLessThanOrEqual(560);

    await button(page, 'Powers and stats').focus();
    await steer('A');
    await heroDialog(page).waitFor();
    for (const key of ['ArrowLeft', 'Enter', 'ArrowDown']) await page.keyboard.press(key);
    // Down scrolls the sheet to its end, and then reaches the button.
    const confirm = button(page, 'Play as Ranger');
    await until(async () => {
      await page.keyboard.press('ArrowDown');
      return confirm.evaluate((element) => element === document.activeElement);
    });
    expect(await page.locator('.hero-sheet').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
    await page.keyboard.press('Enter');
    await eventually(() => heroesOf(friend)).toEqual(['captain', 'ranger_18']);
  });

  test('a pack with one hero shows it and offers no change, and a pack with none shows nothing', async () => {
    const without = editedPack((edit) => {
      edit('hero_data', (heroes) => Object.keys(heroes).forEach((id) => delete heroes[id]));
      edit('combo_data', (combos) => Object.keys(combos).forEach((id) => delete combos[id]));
      edit('power_data', (powers) => Object.keys(powers).forEach((id) => delete powers[id]));
    });
    for (const [count, pack] of [without, heroPack({ heroes: 1 })].entries()) {
      onTestFinished(pack.remove);
      await using other = await startServer({ args: ['--content', pack.dir] });
      const page = await open(other.url, { ...SMALL, stored: { hero: 'ranger' } });
      await createLobby(page);
      await button(page, 'Add a bot').click();
      await page.getByText('Bot 2', { exact: true }).waitFor();
      const counts = ['.lobby-hero', '.hero-card', 'button.seat-hero'].map((part) => page.locator(part).count());
      expect(await Promise.all(counts)).toEqual([count, count, 0]);
    }
  });

  test('a latecomer is offered the choice at once, can put it off, and makes it once', async () => {
    const host = await server.create();
    await host.request('start');
    const page = await open(`${server.url}#/join/${host.code}`, { ...SMALL, stored: { hero: 'engineer' } });
    await button(page, 'Play as Engineer').waitFor();
    await button(page, 'Close').click();
    await inBattle(page);
    expect(heroesOf(host)).toEqual(['captain', 'captain']);

    await button(page, /^Menu/).click();
    await button(page, 'Choose your hero').click();
    await heroDialog(page).getByRole('button', { name: 'Ranger' }).click();
    await button(page, 'Play as Ranger').click();
    await eventually(() => powersIn(page)).toEqual(['flare', 'frost_arrow', 'volley', 'snipe', 'faint']);
    expect(heroOf(host, 1).class).toBe('ranger');
    await button(page, 'Back to the battle').waitFor();
    expect(await button(page, 'Choose your hero').count()).toBe(0);
  });

  test('over a slow link one player raises another, they make a combo, and the result credits both', async () => {
    await using link = await slowLink(server.port);
    const ada = await open(server.url, { ...SMALL, stored: { name: 'Ada' } });
    const code = await createLobby(ada);
    const ben = await open(`${link.url}#/join/${code}`, { ...SMALL, stored: { name: 'Ben', hero: 'duellist' } });
    const watcher = await server.join(code, { role: 'spectator' });
    await readyUp(ben, ada);
    for (const page of [ada, ben]) await inBattle(page);
    const [adaSaw, benSaw] = [await recordCalls(ada), await recordCalls(ben)];

    const [road] = await spotsOf(ada, 'melee');
    await ada.mouse.click(road.client.x, road.client.y, { button: 'right' });
    await until(() => heroOf(watcher, 0).x !== heroOf(watcher, 1).x && !heroOf(watcher, 0).way);
    await ada.locator('[data-power=faint]').click();
    await ada.getByText('You can still build').waitFor();
    await button(ada, /^Call for help/).click();
    const { x, y } = heroOf(watcher, 0);
    await eventually(() => watcher.received('ping')).toEqual([
      { seat: 0, kind: 'help', x: Math.round(x), y: Math.round(y) },
    ]);
    await ben.locator('.team').getByRole('img', { name: 'Captain, down' }).waitFor();

    await button(ben, /Ada is down Click here to raise them/).click();
    await expectNotice(ben, 'You raised Ada');
    await expectNotice(ada, 'Ben raised you');
    expect(await benSaw()).toContain('Ada is down Raising them: stay there');
    expect(await adaSaw()).toContain('Your hero is down Ben is raising you');
    expect(heroOf(watcher, 0)).toMatchObject({ x, y, downTick: undefined });

    await ben.keyboard.press('l');
    await eventually(adaSaw).toContain('Ben: combo ready Open it with Shockwave');
    // Shockwave opens Firestorm too, but that needs a second Captain.
    await pressKeys(ada, ['KeyC', 'KeyJ']);
    await eventually(() => ada.locator('.combo-window .call-words').allTextContents()).toEqual([
      'Waiting for Ben Whirlwind, for Hammer and Anvil',
    ]);
    const call = ben.locator('.combo-window', { hasText: 'Whirlwind now!' });
    await eventually(() => call.locator('kbd').allTextContents()).toEqual(['B']);
    await call.click();
    for (const page of [ada, ben]) await expectNotice(page, 'Hammer and Anvil');

    for (const page of [ada, ben]) await page.keyboard.press('n');
    const scores = (page: Page) =>
      page
        .locator('.scores tbody tr')
        .evaluateAll((rows) =>
          rows.map(({ cells }) => [
            cells[0].querySelector('small')?.textContent,
            cells[4].textContent,
            cells[5].textContent,
          ]),
        );
    const credited = [
      ['Captain', '0', '1'],
      ['Duellist', '1', '1'],
    ];
    for (const page of [ada, ben]) await eventually(() => scores(page)).toEqual(credited);
    await ada.goto(`${server.url}#/records/recent`);
    await ada.getByText('Ada (Captain, 1 combo) · Ben (Duellist, 1 rescue, 1 combo)').waitFor();
  });

  test('a combo calls only on those who can answer it, a help ping sends the hero, and a level is announced', async () => {
    const captain = await server.create({ name: 'Ada', level: 2 });
    const duellist = await server.join(captain.code, { name: 'Ben' });
    await duellist.request('chooseHero', { hero: 'duellist' });
    const page = await open(`${server.url}#/join/${captain.code}`, { ...SMALL, stored: { hero: 'ranger' } });
    await readyUp(page);
    for (const client of [captain, duellist]) await client.request('ready');
    await inBattle(page);

    await captain.request('startAction', { action: 'Action.Shockwave', x: 0, y: 0 });
    await captain.request('startAction', { action: 'Action.Rally' });
    await eventually(() => page.locator('.combo-window .call-words b').allTextContents()).toEqual(['Volley now!']);
    expect([...captain.state.combos.keys()].sort()).toEqual(['firestorm', 'hammer_and_anvil', 'loose_at_will']);
    await page.locator('.combo-window').click();
    await page.locator('[data-power=volley][aria-pressed=true]').waitFor();
    await page.mouse.click(450, 280);
    await page.locator('.combo-window').waitFor({ state: 'detached' });

    const place = await walkAway(duellist, 1);
    // A ping's call is brief, so it is repeated until the click has found it.
    const pinging = setInterval(() => void duellist.request('ping', { ...place, kind: 'help' }), 2000);
    await button(page, /Ben needs help/)
      .click()
      .finally(() => clearInterval(pinging));
    await eventually(() => Math.hypot(heroOf(captain, 2).x - place.x, heroOf(captain, 2).y - place.y)).toBeLessThan(2);

    for (const client of [captain, duellist]) await client.request('vote', { topic: 'wave' });
    await expectNotice(page, 'Your hero has reached level 2');
  });
});
