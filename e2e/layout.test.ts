import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { editedPack } from './support/edited-pack.ts';
import { button, CHROMIUM, readyUp, useBrowser } from './support/browser.ts';
import { FAINT, useHeroServer, walkAway } from './support/hero-pack.ts';
import { usePackServer } from './support/pack-server.ts';
import { touchInput, middleOf } from './support/touch.ts';
import { inspectLayout, resize, SIZES } from './support/layout.ts';
import { card, confirmedOn, inBattle, playAlone, spotsOf } from './support/play.ts';
import { until } from './support/server.ts';

const TOUCH = { hasTouch: true, reducedMotion: 'reduce', exactLayout: true } as const;
const ALWAYS = ['.status-bar', '.toolbar .button'];

/** The default maps with a long preparation. Level 2 is lost at its first wave. `crowded` adds cards and a power. */
function useServer(crowded: boolean) {
  return usePackServer(['--afk-seconds', '900'], () =>
    editedPack((edit) => {
      edit('enemy_data', (enemies) => (enemies.doom = { ...enemies.slime, hp: 1e7, atk: 1e6, speed: 5000 }));
      edit('level_config', (levels) => {
        for (const level of levels) level.prep_time = 900;
        levels[1].waves = [{ enemy_types: { doom: 40 }, spawn_interval: 0.05, next_wave_interval: 1 }];
      });
      if (!crowded) return;
      edit('player_data', (classes) => Object.values(classes).forEach((entry) => delete entry.from_level));
      edit('player_data', (classes) => (classes.warrior_elder = classes.warrior));
      edit('power_data', (powers) => (powers.second_wind = { name: 'Second wind', targets: 'own_units', heal: 50 }));
    }),
  );
}

/** Checks the page's present state at every size: all spots, and all that is `needed`, can be hit. */
function layoutChecker(page: Page) {
  const places = new Map();
  return async (state: string, needed: string[], { mayMoveMap = false, renew = async () => {} } = {}) => {
    for (const size of SIZES) {
      await renew();
      await resize(page, size);
      const { faults, spots } = await page.evaluate(inspectLayout, [...ALWAYS, ...needed]);
      if (!places.has(size)) places.set(size, spots);
      if (!mayMoveMap && String(spots) !== String(places.get(size))) faults.push('the map moved');
      expect.soft(faults, `${state} at ${size}`).toEqual([]);
    }
    await resize(page, '1280x720');
  };
}

/** Runs in the page. Notes the spots that the build menu covers in the very frame in which the window is resized. */
function recordCoveredSpots() {
  const covered = (globalThis.coveredSpots = []);
  new ResizeObserver(() => {
    for (const { id, client } of document.querySelector('canvas[data-battlefield]').observe().spots)
      if (document.elementFromPoint(client.x, client.y)?.closest('.build-menu'))
        covered.push(`${id} at ${innerWidth}x${innerHeight}`);
  }).observe(document.querySelector('.hud-stage'));
}

function tap(page: Page, { client }) {
  return page.touchscreen.tap(client.x, client.y);
}

describe.skipIf(!CHROMIUM)('nothing covers the field', () => {
  const server = useServer(false);
  const crowded = useServer(true);
  const heroes = useHeroServer();
  const open = useBrowser();

  test('of a new player, who reads tips, builds and selects', async () => {
    const page = await open(undefined, TOUCH);
    await playAlone(server, page, { level: 1 });
    const checkLayout = layoutChecker(page);
    const [road] = await spotsOf(page, 'melee');
    await tap(page, { client: { x: 5, y: 300 } });
    await checkLayout('tip', ['.lesson', '.class-dock .class-card', '.power', '.next-wave .button', '.rarity .button']);

    await button(page, 'Skip tips').tap();
    await page.locator('[data-new=slime] .icon-book').tap();
    await page.locator('.codex-page').getByText('What beats it').waitFor();
    await button(page, 'Close').tap();
    await inBattle(page);
    await tap(page, road);
    await page.evaluate(recordCoveredSpots);
    await checkLayout('free spot', ['.tool-prompt', '.class-dock .fits']);
    expect(await page.evaluate(() => coveredSpots)).toEqual([]);
    await card(page, 'warrior').tap();
    await confirmedOn(page, road);
    await card(page, 'archer').tap();
    await checkLayout('card in hand', ['.tool-prompt', '.tool-cancel']);
    await page.locator('.tool-cancel').tap();
    await tap(page, road);
    await checkLayout('unit selected', ['.unit-command', '.auto-skill', '.inspector header .button', '.power']);

    // Where there is room, a free spot has the cards that fit beside it.
    const [roadside] = await spotsOf(page, 'ranged');
    await tap(page, roadside);
    await page.locator('.build-menu [data-class=archer]').tap();
    await confirmedOn(page, roadside);
  });

  test('of four players, who vote, pause and chat', async () => {
    const host = await server.create({ level: 3, name: 'Wilhelmina the Bold' });
    const others = [await server.join(host.code), await server.join(host.code)];
    const page = await open(`${server.url}#/join/${host.code}`, { ...TOUCH, hasTouch: false, stored: { name: 'Ada' } });
    await readyUp(page);
    for (const client of [host, ...others]) await client.request('ready');
    await inBattle(page);
    const checkLayout = layoutChecker(page);
    await checkLayout('team', ['.team button', '.class-dock .class-card']);
    // A vote expires, and on a slow machine checking every size takes longer than that.
    let votedAt = -Infinity;
    async function renew() {
      if (performance.now() - votedAt < 7000) return;
      votedAt = performance.now();
      await host.request('vote', { topic: 'wave', yes: false });
      await page.locator('.vote').waitFor({ state: 'detached' });
      await host.request('vote', { topic: 'wave' });
      await page.locator('.vote').waitFor();
    }
    await checkLayout('vote', ['.vote', '.vote .button'], { renew });
    await host.request('vote', { topic: 'wave', yes: false });

    for (const client of [host, ...others]) await client.request('vote', { topic: 'pause' });
    await until(() => host.state.pause === 'vote');
    await checkLayout('pause', ['.pause-banner', '.pause-banner .button']);
    await host.request('chat', { text: 'Hold the bridge while I save up for a witch, please' });
    await page.locator('.tool-chat').click();
    await checkLayout('chat', ['.chat-drawer input', '.pause-banner'], { mayMoveMap: true });
  });

  test('of a player with ten cards and five powers, who practises and charges, in Chinese', async () => {
    const page = await open(undefined, { ...TOUCH, stored: { language: 'zh' } });
    await playAlone(crowded, page, { level: 2, mode: 'practice' });
    const checkLayout = layoutChecker(page);
    await tap(page, { client: { x: 5, y: 300 } });
    expect([await page.locator('.class-card').count(), await page.locator('.power').count()]).toEqual([10, 5]);
    await checkLayout('crowded', ['.class-dock .class-card', '.power']);
    await page.locator('.tool-practice').tap();
    await checkLayout('practice', ['.practice .button'], { mayMoveMap: true });
    await page.locator('.tool-practice').tap();

    await page.locator('[data-power=barrage]').tap();
    await checkLayout('aim', ['.fire', '.tool-cancel']);
    // A held power fires by itself in the end, so each size has its own charge.
    const touch = await touchInput(page);
    for (const size of SIZES) {
      await resize(page, size);
      await touch.down(await middleOf(page.locator('.fire')));
      await page.locator('.combo-hint').waitFor();
      const { faults } = await page.evaluate(inspectLayout, ['.combo-hint', '.fire', '.tool-cancel']);
      expect.soft(faults, `charge at ${size}`).toEqual([]);
      await touch.move(await middleOf(page.locator('.tool-cancel')));
      await touch.restAndUp();
      await page.locator('.combo-hint').waitFor({ state: 'detached' });
      if (!(await page.locator('.fire').isVisible())) await page.locator('[data-power=barrage]').tap();
    }
  });

  test('or the boss bar, of a player who is called to a fallen friend and a combo, and then falls', async () => {
    const host = await heroes.create({ level: 2, name: 'Wilhelmina the Bold' });
    const page = await open(`${heroes.url}#/join/${host.code}`, { ...TOUCH, stored: { hero: 'duellist' } });
    await readyUp(page);
    await host.request('ready');
    await inBattle(page);
    await page.locator('.next-wave .button').tap();
    await host.request('vote', { topic: 'wave' });
    await page.locator('.boss-bar').waitFor();
    await walkAway(host, 0);
    await host.request('startAction', FAINT);
    await page.locator('.hero-down').waitFor();
    const checkLayout = layoutChecker(page);
    await checkLayout('friend down', ['.hero-down', '.boss-bar', '.team .hero-badge']);

    await host.request('startAction', { action: 'Action.Shockwave', x: 0, y: 0 });
    await page.locator('.combo-window').waitFor();
    await checkLayout('combo', ['.combo-window', '.boss-bar']);
    await page.locator('[data-power=faint]').tap();
    await page.locator('.hero-down.own').waitFor();
    await checkLayout('own hero down', ['.hero-down.own', '.hero-down .button', '.boss-bar']);
  });

  test('of a spectator, or of a replay', async () => {
    const host = await server.create({ level: 2, public: true });
    for (let bots = 0; bots < 2; bots++) await host.request('addBot');
    await host.request('ready');
    const page = await open(`${server.url}#/watch/${host.code}`, { ...TOUCH, stored: { watch: { view: 'map' } } });
    await inBattle(page);
    const watching = ['.board .member', '.view-bar button'];
    await layoutChecker(page)('watching', ['.seat-offer', '.seat-offer .button', ...watching]);

    await host.request('vote', { topic: 'wave' });
    await until(async () => (await server.fetch(`api/results/${host.code}`)).ok);
    await page.goto(`${server.url}#/replay/${host.code}`);
    await page.getByRole('slider').waitFor();
    await layoutChecker(page)('replay', ['.hud-extra .button', '.hud-extra input', ...watching]);
  });
});
