// Retakes the README's picture, by playing a real match beside two bots. After `npm run build`:
//   npx tsx scripts/screenshot.ts
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { launchBrowser, newPlayer, readyUp } from '../e2e/support/browser.ts';
import { card, clickSpot, inBattle, observe } from '../e2e/support/play.ts';
import { ROOT, startServer } from '../e2e/support/server.ts';

const LEVEL = 2;
const WAVE = 6;
const CROWD = 12;
/** Places on the page: the road's first bend, and one for the hero that is clear of the crowd. */
const FRONT = { x: 450, y: 280 };
const REAR = { x: 780, y: 340 };
const ARMY = ['knight', 'fire_mage', 'archer', 'witch'];

/** Places the class on the free spot that is nearest to the front, once it is affordable. */
async function place(page: Page, classId: string): Promise<void> {
  await card(page, classId).and(page.locator(':not(.dear)')).click();
  const { spots, actors } = await observe(page);
  const kind = classId === 'knight' ? 'melee' : 'ranged';
  const free = spots.filter((spot) => spot.kind === kind && actors.every((actor) => actor.spot !== spot.id));
  const offCentre = ({ client }: (typeof spots)[number]): number => Math.hypot(client.x - FRONT.x, client.y - FRONT.y);
  await clickSpot(
    page,
    free.reduce((best, spot) => (offCentre(spot) < offCentre(best) ? spot : best)),
  );
}

await using server = await startServer();
await using browser = await launchBrowser();
const { page } = await newPlayer(browser, { viewport: { width: 1400, height: 820 }, stored: { name: 'Ada' } });
page.setDefaultTimeout(120_000);
const host = await server.create({ level: LEVEL });
await host.request('addBot');
await host.request('addBot');
await host.request('leaveSeat');
await page.goto(`${server.url}#/join/${host.code}`);
await readyUp(page);
await inBattle(page);
await page.keyboard.press('o');

async function until(check: () => boolean | Promise<boolean>): Promise<void> {
  while (!(await check())) {
    if (host.state.phase !== 'running') throw new Error('The match ended before its moment came. Try again.');
    await sleep(50);
  }
}

for (const classId of ARMY) await place(page, classId);
await page.mouse.click(REAR.x, REAR.y, { button: 'right' });

// Upgrade each unit, and call a wave early so that two of them make a crowd.
await until(() => host.state.wave >= WAVE - 1);
for (const key of 'dudududud') await page.keyboard.press(key);
await page.keyboard.press('n');
const enemies = (): { blocker: number }[] => [...host.state.entities.values()].filter(({ kind }) => kind === 'enemy');
await until(() => enemies().length >= CROWD && enemies().filter(({ blocker }) => blocker > 0).length >= 3);
await page.locator('.hud-banner').waitFor({ state: 'hidden' });
await page.keyboard.press('o');
await page.keyboard.press('s');
// This right-click closes the unit's panel.
await page.mouse.click(1000, 40, { button: 'right' });
await until(async () => (await observe(page)).projectiles > 0);
await page.screenshot({ path: join(ROOT, 'docs/images/battle.jpg'), quality: 80 });
await host.leave();
