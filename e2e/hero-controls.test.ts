import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { button, CHROMIUM, expectNotice, PHONE, readyUp, useBrowser } from './support/browser.ts';
import { editedPack } from './support/edited-pack.ts';
import { dropHasRules, inspectLayout, resize, SIZES } from './support/layout.ts';
import { usePackServer } from './support/pack-server.ts';
import { plugPad } from './support/pad.ts';
import {
  actionOf,
  actionsSent,
  card,
  clickSpot,
  confirmedOn,
  eventually,
  heroOf,
  inBattle,
  observe,
  placeByMouse,
  playAlone,
  pressKeys,
  SMALL,
  spotsOf,
} from './support/play.ts';
import { middleOf, touchInput } from './support/touch.ts';

const [MOVE, SPRINT, DASH] = ['Action.Move', 'Hero.Sprint', 'Hero.Dash'];
const PRACTICE = { mode: 'practice' };
const OLD_LESSONS = ['melee', 'ranged', 'block', 'skill', 'combo', 'upgrade'];
const WIDE = { reducedMotion: 'reduce' } as const;

/** The default pack, in which nothing runs out while a slow machine plays. Level 2's only enemy fells a hero at once. */
function useServer(heroes = true) {
  return usePackServer(['--afk-seconds', '900'], () =>
    editedPack((edit) => {
      edit('rules', (rules) => Object.assign(rules, { sprint_time: 600, dash_cooldown: 600 }));
      edit('enemy_data', (enemies) => (enemies.doom = { ...enemies.slime, hp: 1e7, atk: 1e6, speed: 900 }));
      edit('combo_data', (combos) => (combos.hammer_and_anvil.steps[1].limit = 600));
      edit('hero_data', (classes) => {
        for (const hero of Object.values(classes)) hero.revive_time = 600;
        if (!heroes) for (const id of Object.keys(classes)) delete classes[id];
      });
      edit('level_config', (levels) => {
        for (const level of levels) level.prep_time = 900;
        levels[1] = { ...levels[0], tutorial: false, waves: [{ ...levels[0].waves[0], enemy_types: { doom: 1 } }] };
      });
    }),
  );
}

/** Where the hero's feet are on the screen. */
async function heroOn(page: Page) {
  const { heroes, actors } = await observe(page);
  return actors.find(({ id }) => id === heroes[0].id).client;
}

/** Places on the first map: the road spot nearest the keep, bare road on the way to it, and bare road far away. */
async function landmarks(page: Page) {
  const spots = await spotsOf(page, 'melee');
  const [keep, last] = [await heroOn(page), spots.at(-1)];
  const [left, right] = spots.toSorted((a, b) => a.client.y - b.client.y);
  const between = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  return { keep, last, near: between(keep, last.client), far: between(left.client, right.client) };
}

/** Waits until the hero stands within a road's width of this point on the screen. */
async function arrivedAt(page: Page, { x, y }) {
  await eventually(async () => {
    const at = await heroOn(page);
    return (await observe(page)).heroes[0].isWalking ? Infinity : Math.hypot(at.x - x, at.y - y);
  }).toBeLessThan(page.viewportSize().width / 60);
}

/** The first touch takes the key hints away, which moves the map. */
async function beginTouching(page: Page) {
  await page.locator('.status-bar').tap({ force: true });
  await page.locator('.hud[data-device=touch]').waitFor();
  await inBattle(page);
  return touchInput(page);
}

function rightClick(page: Page, { x, y }) {
  return page.mouse.click(x, y, { button: 'right' });
}

async function drag(page: Page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
}

const isSprinting = (client) => heroOf(client).actions.get(SPRINT)?.running ?? false;
const movesIn = (sent: string[]) => sent.filter((tag) => tag === MOVE).length;
const portrait = (page: Page) => page.locator('.hero-portrait');
const firstSpotX = async (page: Page) => (await spotsOf(page, 'melee'))[0].client.x;

describe.skipIf(!CHROMIUM)('leading a hero', () => {
  const server = useServer();
  const open = useBrowser();

  /** The page takes the second seat, beside a Captain. */
  async function playBeside(page: Page) {
    const host = await server.create(PRACTICE);
    await page.goto(`${server.url}#/join/${host.code}`);
    await readyUp(page);
    await host.request('ready');
    await inBattle(page);
    return host;
  }

  test('a right-click cancels before it moves, and only a drag from the hero moves it', async () => {
    const page = await open(undefined, WIDE);
    const sent = actionsSent(page);
    await playAlone(server, page, PRACTICE);
    const { keep, last, near } = await landmarks(page);
    const [first, second] = await spotsOf(page, 'melee');
    await placeByMouse(page, 'warrior', first);
    await confirmedOn(page, first);
    for (const [begin, sign] of [
      [() => card(page, 'archer').click(), '.tool-prompt'],
      [() => page.locator('[data-power=shockwave]').click(), '.tool-prompt'],
      [() => clickSpot(page, second), '.build-menu'],
      [() => clickSpot(page, first), '.inspector'],
      [() => page.keyboard.down('f'), '.charging'],
    ] as const) {
      await begin();
      await page.locator(sign).waitFor();
      await rightClick(page, near);
      await page.locator(sign).waitFor({ state: 'detached' });
    }
    await page.keyboard.up('f');
    await rightClick(page, near);
    await arrivedAt(page, near);
    expect(movesIn(sent)).toBe(1);

    // The selected hero is nothing to cancel.
    await page.mouse.click(near.x, near.y - 10);
    await page.locator('.inspector').getByText('Captain').first().waitFor();
    await rightClick(page, last.client);
    await arrivedAt(page, last.client);
    expect(await page.locator('.unit-command:is(.upgrade, .retreat, .promote)').count()).toBe(0);
    for (const [key, why] of [
      ['u', 'levels from kills'],
      ['r', 'can’t retreat'],
      ['w', 'no promotions'],
    ]) {
      await page.keyboard.press(key);
      await expectNotice(page, why);
    }
    await page.keyboard.press('Escape');

    const body = { x: last.client.x, y: last.client.y - 10 };
    await drag(page, body, near);
    await page.keyboard.press('Escape');
    await page.mouse.up();
    await drag(page, body, keep);
    await page.mouse.up();
    await arrivedAt(page, keep);
    expect(movesIn(sent)).toBe(3);

    await page.mouse.wheel(0, -400);
    await eventually(() => firstSpotX(page)).toBeLessThan(first.client.x - 100);
    const before = await firstSpotX(page);
    await drag(page, { x: 400, y: 300 }, { x: 460, y: 300 });
    await page.mouse.up();
    await eventually(() => firstSpotX(page)).toBeCloseTo(before + 60, 0);
    expect(movesIn(sent)).toBe(3);
  });

  test('the keyboard alone walks, sprints and dashes, with one order for each', async () => {
    const page = await open(undefined, SMALL);
    const sent = actionsSent(page);
    const spectator = await playAlone(server, page, PRACTICE);
    await page.keyboard.press('0');
    await page.getByText('Captain: arrows choose a place').waitFor();
    // A hero that stands spends no breath.
    await page.keyboard.down('Shift');
    for (let repeats = 0; repeats < 20; repeats++) await page.keyboard.down('ArrowLeft');
    await page.keyboard.up('ArrowLeft');
    expect(sent).toEqual([]);
    await pressKeys(page, [['Space', ' ']]);
    await eventually(() => isSprinting(spectator)).toBe(true);
    await page.keyboard.up('Shift');
    await page.keyboard.press('z');
    await eventually(() => heroOf(spectator).actions.get(DASH)?.startTick).toBeGreaterThan(0);
    await page.keyboard.press('z');
    await expectNotice(page, 'still recharging');
    expect([sent, isSprinting(spectator)]).toEqual([[MOVE, SPRINT, SPRINT, DASH], false]);
  });

  test('a key that a player chose stays theirs, and the dash takes another', async () => {
    const page = await open(undefined, { ...WIDE, stored: { keys: { wave: 'KeyZ' } } });
    const sent = actionsSent(page);
    const spectator = await playAlone(server, page, PRACTICE);
    expect(await page.locator('.hero-order.dash kbd').textContent()).toBe('/');
    await page.keyboard.press('z');
    await eventually(() => spectator.state.wave).toBe(1);
    await page.keyboard.press('Slash');
    await eventually(() => sent).toEqual([DASH]);
  });

  test('a finger taps or drags the hero, and spots still open', async () => {
    const page = await open(undefined, { ...SMALL, ...PHONE });
    const sent = actionsSent(page);
    const spectator = await playAlone(server, page, PRACTICE);
    const touch = await beginTouching(page);
    const { keep, last, near, far } = await landmarks(page);
    await touch.tap(far);
    await touch.tap({ x: keep.x + 12, y: keep.y - 18 });
    await page.getByText('Captain: tap the road').waitFor();
    expect([sent, await card(page, 'warrior').isVisible()]).toEqual([[], true]);
    // The first tap means the road, even on a spot. The hero then hides that spot, until it is tapped twice.
    await touch.tap(last.client);
    await arrivedAt(page, last.client);
    await touch.tap(last.client);
    await touch.tap(last.client);
    await page.getByText('Pick a glowing card').waitFor();

    await touch.down({ x: last.client.x, y: last.client.y - 6 });
    await touch.move(far);
    await touch.down(far, { x: far.x + 40, y: far.y });
    await touch.restAndUp();
    await touch.down({ x: last.client.x, y: last.client.y - 6 });
    await touch.move(keep);
    await touch.restAndUp();
    await arrivedAt(page, keep);
    expect(sent).toEqual([MOVE, MOVE]);

    await portrait(page).tap();
    await button(page, 'Sprint').tap();
    await touch.tap(near);
    await touch.tap(far);
    await eventually(() => movesIn(sent)).toBe(4);
    await eventually(() => heroOf(spectator).actions.get(SPRINT)?.startTick).toBeGreaterThan(0);
    await button(page, 'Dash').tap();
    await eventually(() => sent).toContain(DASH);
    await touch.tap((await spotsOf(page, 'melee'))[0].client);
    await page.getByText('Pick a glowing card').waitFor();
    await arrivedAt(page, far);
    await eventually(() => isSprinting(spectator)).toBe(false);
    expect(movesIn(sent)).toBe(4);
  });

  test('on a phone the view follows the hero until it is panned', async () => {
    const page = await open(undefined, { ...SMALL, ...PHONE });
    await playAlone(server, page, PRACTICE);
    const touch = await beginTouching(page);
    const [follow, fitted] = [button(page, 'Follow'), await firstSpotX(page)];
    const middle = await middleOf(page.locator('.hud-stage'));
    const isCentral = async () => Math.abs((await heroOn(page)).x - middle.x) < PHONE.viewport.width / 5;
    await follow.tap();
    await eventually(() => firstSpotX(page)).toBeLessThan(-100);
    const zoomed = await firstSpotX(page);
    // The hero walks to the left edge, and takes the view with it.
    await portrait(page).tap();
    await touch.tap((await spotsOf(page, 'melee')).find(({ client }) => client.x > 0).client);
    await eventually(() => firstSpotX(page)).toBeGreaterThan(zoomed + 50);
    await eventually(async () => (await observe(page)).heroes[0].isWalking).toBe(false);
    await eventually(isCentral).toBe(true);

    await touch.down({ x: 5, y: middle.y + 80 });
    await touch.move({ x: 355, y: middle.y + 80 });
    await touch.restAndUp();
    await eventually(isCentral).toBe(false);
    expect(await follow.getAttribute('aria-pressed')).toBe('mixed');
    await portrait(page).tap();
    await eventually(isCentral).toBe(true);
    await follow.tap();
    await eventually(() => firstSpotX(page)).toBeCloseTo(fitted);
  });

  test('a gamepad finds, sends, sprints and dashes', async () => {
    const page = await open(undefined, SMALL);
    const pad = await plugPad(page);
    const sent = actionsSent(page);
    const spectator = await playAlone(server, page, PRACTICE);
    const startY = heroOf(spectator).y;
    await pad.tap('Y');
    await page.getByText('Captain: A walks to the cursor').waitFor();
    // With the hero put down again, A on the bare road still sends it.
    await pad.tap('Down', 'B', 'A');
    await eventually(() => heroOf(spectator).y).toBeGreaterThan(startY);

    await pad.tap('Y', ...Array(12).fill('Left'));
    await pad.down('A');
    await eventually(() => isSprinting(spectator)).toBe(true);
    await pad.up('A');
    await pad.tap('X');
    await eventually(() => sent).toEqual([MOVE, MOVE, SPRINT, SPRINT, DASH]);
  });

  test('every device pings for help and for a combo', async () => {
    const page = await open(undefined, { ...SMALL, hasTouch: true });
    const pad = await plugPad(page);
    const host = await playBeside(page);
    const { far } = await landmarks(page);
    async function hear(kind: string, ping: () => Promise<unknown>) {
      // Pings are rate limited, so one may have to be tried again.
      await eventually(async () => {
        if (host.received('ping').at(-1)?.kind !== kind) await ping();
        return host.received('ping').at(-1)?.kind;
      }).toBe(kind);
    }
    await hear('help', () => page.keyboard.press('k'));
    await hear('combo', () => page.keyboard.press('l'));
    for (const [kind, name] of [
      ['help', 'L3'],
      ['combo', 'R3'],
    ])
      await hear(kind, () => pad.combo('LT', name));
    for (const [kind, name] of [
      ['help', /^Help here/],
      ['combo', /^Combo ready/],
    ] as const)
      await hear(kind, async () => {
        await page.locator('.tool-ping').tap();
        await button(page, name).tap();
        await page.touchscreen.tap(far.x, far.y);
      });
    expect(host.state.phase).toBe('running');
  });

  test('a newcomer’s powers and combos follow their choice of hero, and an open combo is marked', async () => {
    const host = await server.create(PRACTICE);
    await host.request('ready');
    const page = await open(undefined, WIDE);
    const sent = actionsSent(page);
    await page.goto(`${server.url}#/join/${host.code}`);
    const powers = () => page.locator('.power').evaluateAll((all) => all.map(({ dataset }) => dataset.power));
    await eventually(powers).toEqual(['rally', 'shockwave', 'barrage', 'bolt']);
    await page.locator('[data-hero=duellist]').click();
    await page.locator('dialog .button.gold').click();
    await eventually(powers).toEqual(['riposte', 'challenge', 'shatter', 'whirlwind']);
    await page.getByRole('dialog').waitFor({ state: 'detached' });

    await host.request('startAction', { action: 'Action.Shockwave', x: 0, y: 0 });
    await page.locator('[data-power=whirlwind].combo-due').waitFor();
    expect(await page.locator('.combo-due').count()).toBe(1);
    await pressKeys(page, ['KeyX', 'KeyY', 'KeyB']);
    await eventually(() => sent).toEqual(['Action.Riposte', 'Action.Whirlwind']);
    await page.keyboard.press('h');
    await page.locator('.key-list').getByText('Shatter').waitFor();
    expect(await page.locator('.key-list').getByText('Barrage').count()).toBe(0);
  });

  test.each(['mouse', 'key', 'touch', 'pad'])('Shatter is charged by %s, with nothing to aim', async (by) => {
    const page = await open(undefined, { ...SMALL, hasTouch: true, stored: { hero: 'duellist' } });
    const pad = await plugPad(page);
    const spectator = await playAlone(server, page, PRACTICE);
    const touch = await touchInput(page);
    const shatter = page.locator('[data-power=shatter]');
    const [hold, letGo] = {
      mouse: [
        () => shatter.click().then(() => drag(page, { x: 500, y: 300 }, { x: 500, y: 300 })),
        () => page.mouse.up(),
      ],
      key: [() => page.keyboard.down('f'), () => page.keyboard.up('f')],
      touch: [() => shatter.tap().then(async () => touch.down(await middleOf(button(page, 'Hold')))), touch.up],
      pad: [() => pad.down('RT'), () => pad.up('RT')],
    }[by];
    await hold();
    await eventually(() => actionOf(spectator, 'Action.Shatter')?.running).toBe(true);
    await letGo();
    await eventually(() => actionOf(spectator, 'Action.Shatter').cooldownUntilTick).toBeGreaterThan(0);
  });

  test('Bolt fires from the hero, and a paused or fallen hero’s orders say why they wait', async () => {
    const page = await open(undefined, WIDE);
    const sent = actionsSent(page);
    const spectator = await playAlone(server, page, { ...PRACTICE, level: 2 });
    const { last, far } = await landmarks(page);
    await page.mouse.move(far.x, far.y);
    await page.keyboard.press('b');
    await eventually(() => actionOf(spectator, 'Action.Bolt')?.instigator).toBe(heroOf(spectator).id);
    await page.keyboard.press('p');
    await page.locator('.hud[data-phase=paused]').waitFor();
    await rightClick(page, far);
    await expectNotice(page, 'The game is paused');
    await page.keyboard.press('p');
    await inBattle(page);

    await rightClick(page, last.client);
    await arrivedAt(page, last.client);
    await page.keyboard.press('n');
    await page.locator('.hero-dock.down .hero-portrait .cooldown').waitFor();
    expect(await page.locator('.power.grounded').evaluateAll((all) => all.map(({ dataset }) => dataset.power))).toEqual(
      ['bolt'],
    );
    await page.locator('[data-power=bolt]').click();
    await expectNotice(page, 'Your hero is down. That must wait');
    await rightClick(page, far);
    await pressKeys(page, ['KeyZ', 'KeyX', 'KeyY']);
    await eventually(() => sent.filter((tag) => tag !== SPRINT)).toEqual(['Action.Bolt', MOVE, 'Action.Rally']);
  });

  test('a player who knows the other tips gets the hero’s once, on any level, and may ignore it', async () => {
    const page = await open(undefined, { ...SMALL, stored: { lessons: OLD_LESSONS } });
    await playAlone(server, page, { level: 3 });
    await page.locator('[data-lesson=hero]').waitFor();
    await page.locator('.lesson').waitFor({ state: 'detached' });
    await playAlone(server, page, { level: 1 });
    expect(await page.locator('.lesson').count()).toBe(0);
  });

  test('the dock and the choice of ping fit every screen, in the oldest browser too', async () => {
    const page = await open(undefined, { ...WIDE, hasTouch: true, exactLayout: true });
    await playBeside(page);
    await page.evaluate(dropHasRules);
    for (const [needed, prepare] of [
      [
        ['.hero-dock button', '.toolbar .button', '.class-card', '.rarity .button', '.power'],
        () => portrait(page).tap(),
      ],
      [['.ping-panel .button'], () => page.locator('.tool-ping').tap()],
    ] as const) {
      await prepare();
      for (const size of SIZES) {
        await resize(page, size);
        expect.soft((await page.evaluate(inspectLayout, [...needed])).faults, size).toEqual([]);
      }
    }
  });
});

describe.skipIf(!CHROMIUM)('a pack without heroes', () => {
  const server = useServer(false);
  const open = useBrowser();

  test('has no dock, and its help names no hero', async () => {
    const page = await open(undefined, SMALL);
    const sent = actionsSent(page);
    await playAlone(server, page, PRACTICE);
    await rightClick(page, (await spotsOf(page, 'melee'))[0].client);
    for (const key of ['0', 'Shift', 'z', 'h']) await page.keyboard.press(key);
    expect(await page.locator('.controls-help').textContent()).not.toMatch(/hero|sprint/i);
    expect([sent, await page.locator('.hero-dock, .toast').count()]).toEqual([[], 0]);
  });
});
