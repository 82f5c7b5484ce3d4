// Counts the bytes of a whole first match, from the home page to the result. After `npm run build`:
//   npx tsx scripts/first-match.ts
import { setTimeout as sleep } from 'node:timers/promises';
import { narrowLink } from '../bench/harness/narrow-link.ts';
import { button, codeOf, LAN_HOST, launchBrowser, newPlayer, resultDialog } from '../e2e/support/browser.ts';
import { card, clickSpot, inBattle, observe } from '../e2e/support/play.ts';
import { startServer } from '../e2e/support/server.ts';

const LINK = { downBitsPerSecond: 2e7, upBitsPerSecond: 2e7, roundTripMs: 10 };
const ARMY = ['warrior', 'archer', 'fire_mage', 'lancer', 'witch', 'knight'];
const TOP_LEVEL = 4;

await using server = await startServer();
await using link = await narrowLink(server.port, LINK);
await using browser = await launchBrowser();
const { page } = await newPlayer(browser, { deviceScaleFactor: 0.5, stored: { musicVolume: 0.5 } });
page.setDefaultTimeout(120_000);
let socketBytes = 0;
page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => (socketBytes += payload.length)));

function report(moment: string): void {
  const { requests, bytes } = link.traffic();
  const kB = (count: number): string => `${Math.round(count / 1000)} kB`;
  console.log(`${moment}: ${requests} requests, ${kB(bytes)}, of which the socket's messages are ${kB(socketBytes)}`);
}

// By this name the browser gets gzip. From loopback it would get Brotli, which is smaller.
await page.goto(`http://${LAN_HOST}:${link.port}/`);
await button(page, 'Play now').click();
await inBattle(page);
report('A drawn field');

const { state } = await server.join(await codeOf(page), { role: 'spectator' });
const { classes } = await server.json(`api/packs/${(await server.json('api/info')).pack}`);
const units = (): { id: number; class: string; level: number; spot: number }[] =>
  [...state.entities.values()].filter(({ kind, spot }) => kind === 'defender' && spot > 0);
const { spots } = await observe(page);
const { x, y } = spots.filter(({ kind }) => kind === 'melee').sort((a, b) => a.client.x - b.client.x)[0].client;
spots.sort((a, b) => Math.hypot(a.client.x - x, a.client.y - y) - Math.hypot(b.client.x - x, b.client.y - y));

async function place(classId: string): Promise<void> {
  if (await card(page, classId).and(page.locator('.dear')).count()) return;
  const free = spots.find(({ id, kind }) => kind === classes[classId].type && units().every(({ spot }) => spot !== id));
  await page.keyboard.press(
    String(
      Object.keys(classes)
        .filter((id) => ARMY.includes(id))
        .indexOf(classId) + 1,
    ),
  );
  await clickSpot(page, free);
}

/** Upgrades the unit, or promotes it at the top level. Without the credits, nothing happens. */
async function improve({ id, level }: { id: number; level: number }): Promise<void> {
  const isSelected = await page.locator(`.inspector[data-unit="${id}"]`).count();
  if (!isSelected) return page.keyboard.press('d');
  if (level < TOP_LEVEL) return page.keyboard.press('u');
  if (!(await page.locator('.promotion-dialog').count())) await page.keyboard.press('w');
  await page.keyboard.press('1');
}

await page.keyboard.press('o');
// Three units, one promotion, the other three classes, and then upgrades in turn.
while (state.phase === 'running') {
  const army = units();
  const isPromoted = army.some((unit) => !ARMY.includes(unit.class));
  const missing = ARMY.slice(0, isPromoted ? undefined : 3).find((id) =>
    army.every((unit) => unit.class !== id && !classes[id].promotions.includes(unit.class)),
  );
  const next = army.find((unit) => (isPromoted ? unit.level < TOP_LEVEL : unit.class === 'archer'));
  if (missing) await place(missing);
  else if (next) await improve(next);
  await sleep(400);
}
await resultDialog(page).waitFor();
await page.waitForLoadState('networkidle');
await sleep(3000);
console.log(
  state.phase,
  units()
    .map((unit) => `${unit.class} ${unit.level}`)
    .join(', '),
);
report('The result');
