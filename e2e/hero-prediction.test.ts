import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { DEFAULT_PACK_DIR } from '../packages/server/src/content/default-pack.ts';
import { loadPack } from '../packages/server/src/content/load-pack.ts';
import { distanceBetween } from '../packages/shared/src/rules/geometry.ts';
import { nearestPlace } from '../packages/shared/src/rules/roads.ts';
import { toSeconds } from '../packages/shared/src/rules/time.ts';
import { CHROMIUM, useBrowser } from './support/browser.ts';
import { eventually, inBattle, observe, playAlone, SMALL, spotsOf, useFastServer } from './support/play.ts';
import { slowLink } from './support/slow-link.ts';

const { pack } = loadPack(DEFAULT_PACK_DIR);
const [level] = pack.levels;
const { sprintFactor, dashDistance, dashTime } = pack.rules.hero;
const WALK = pack.heroes.captain.speed;
const [SPRINT, DASH] = [WALK * sprintFactor, dashDistance / dashTime];
const ROUNDING_PX = 0.01;

/** From now on, the page notes where each frame draws the hero, and after which input. */
function film(page: Page) {
  return page.evaluate(() => {
    const shots = (globalThis.shots = []);
    const canvas = document.querySelector('canvas[data-battlefield]');
    const shoot = () => {
      const { frames, tick, actors, heroes } = canvas.observe();
      const { x, y } = actors.find(({ id }) => id === heroes[0].id);
      if (frames !== shots.at(-1)?.frames) shots.push({ frames, tick, x, y });
    };
    // An order is given as the pointer is released, or a key is pressed.
    for (const type of ['pointerup', 'keydown'])
      addEventListener(type, () => (shoot(), (globalThis.inputFrame = shots.at(-1).frames)), { capture: true });
    const loop = () => (shoot(), requestAnimationFrame(loop));
    loop();
  });
}

/** The steps between frames since the last call. `speed` is in pixels a second of match time, less rounding. */
async function takeSteps(page: Page) {
  const shots = await page.evaluate(() => shots.splice(0, shots.length - 1).concat(shots));
  return shots.slice(1).map((shot, index) => {
    const [px, seconds] = [distanceBetween(shots[index], shot), toSeconds(shot.tick - shots[index].tick)];
    return {
      ...shot,
      frameCount: shot.frames - shots[index].frames,
      speed: px > ROUNDING_PX ? (px - ROUNDING_PX) / seconds : 0,
    };
  });
}

/** Makes an input, and gives the hero's speed in the first frame after it. */
async function speedAfter(page: Page, input: () => Promise<unknown>) {
  await input();
  await page.waitForFunction(() => shots.at(-1).frames > inputFrame);
  const [before, after] = await page.evaluate(() => shots.filter(({ frames }) => frames >= inputFrame));
  return { speed: distanceBetween(before, after) / toSeconds(after.tick - before.tick) };
}

describe.skipIf(!CHROMIUM)('a hero, with 200 ms of round trip and jitter', () => {
  const server = useFastServer();
  const open = useBrowser();

  test('moves before the answer, never jumps for its player or a watcher, and ends where the server has it', async () => {
    await using link = await slowLink(server.port);
    const player = await open(undefined, SMALL);
    const referee = await playAlone(server, player, {}, link.url);
    const watcher = await open(`${link.url}#/watch/${referee.code}`, SMALL);
    await inBattle(watcher);
    const pages = [player, watcher];
    for (const page of pages) await film(page);

    const hero = () => referee.state.entities.get(String(referee.state.players.get('0').hero));
    // Melee spots are on the road. The first is the furthest from the keep.
    const spots = await spotsOf(player, 'melee');
    const [far, near] = [spots[0], spots.at(-2)];
    const sendTo = ({ client }) => player.mouse.click(client.x, client.y, { button: 'right' });
    // The link is held until that frame, so what it shows can't have come from the server.
    const unanswered = async (input) => (await link.stalled(() => speedAfter(player, input))).speed;

    async function expectAllArrive(spot) {
      const goal = nearestPlace(
        level,
        level.spots.find(({ id }) => id === spot.id),
      );
      await eventually(() => !hero().way && distanceBetween(hero(), goal) < 5).toBe(true);
      for (const page of pages)
        await eventually(async () => distanceBetween((await observe(page)).actors[0], hero())).toBeLessThan(
          ROUNDING_PX,
        );
    }

    /** Each frame since the last call kept within this speed, and some frame came near it. */
    async function expectTopSpeed(speed: number, above: number) {
      for (const page of pages) {
        const steps = await takeSteps(page);
        expect(new Set(steps.map(({ frameCount }) => frameCount))).toEqual(new Set([1]));
        const fastest = Math.max(...steps.map((step) => step.speed));
        expect(fastest).toBeLessThanOrEqual(speed);
        expect(fastest).toBeGreaterThan(above);
        for (const step of steps) expect(distanceBetween(step, nearestPlace(level, step))).toBeLessThan(0.5);
      }
    }

    expect(await unanswered(() => sendTo(far))).toBeGreaterThan(0.9 * WALK);
    await eventually(() => hero().way).toBeTruthy();
    await sendTo(spots[1]);
    await sendTo(near);
    await expectAllArrive(near);
    await expectTopSpeed(WALK, 0.9 * WALK);

    await sendTo(far);
    await eventually(() => hero().way).toBeTruthy();
    expect(await unanswered(() => player.keyboard.down('ShiftLeft'))).toBeGreaterThan(0.9 * SPRINT);
    await eventually(() => hero().restedTick).toBeGreaterThan(0);
    await player.keyboard.up('ShiftLeft');
    await expectAllArrive(far);
    await expectTopSpeed(SPRINT, 0.9 * SPRINT);

    await sendTo(spots[2]);
    await eventually(() => hero().way).toBeTruthy();
    expect(await unanswered(() => player.keyboard.press('z'))).toBeGreaterThan(SPRINT);
    await expectAllArrive(spots[2]);
    await expectTopSpeed(DASH, SPRINT);
  });
});
