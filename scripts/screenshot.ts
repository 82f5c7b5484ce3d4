// Retakes the README's picture: the last level's last wave, in a real match. After `npm run build`:
//   npx tsx scripts/screenshot.ts [a second file, such as a PNG]
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser, newPlayer, readyUp } from '../e2e/support/browser.ts';
import { editedPack } from '../e2e/support/edited-pack.ts';
import { inBattle, observe } from '../e2e/support/play.ts';
import { ROOT, startServer } from '../e2e/support/server.ts';
import { DEFAULT_PACK_DIR } from '../packages/server/src/content/default-pack.ts';
import { loadPack } from '../packages/server/src/content/load-pack.ts';
import { listRoutes, pointAlong } from '../packages/shared/src/rules/route.ts';

const LEVEL = 12;
/** How far along the road the line stands, in map pixels. */
const FRONT = 1000;
/** From the front backwards. */
const ARMY = [
  ...['paladin', 'berserker', 'dragoon'],
  ...['priestess', 'pyromancer', 'stormcaller', 'falconer', 'mortar', 'sniper', 'cryomancer'],
];
const ESCORT = { dragon: 1, troll: 2, rune_golem: 2, ironclad: 3, drummer: 1, powder_imp: 3, wyvern: 4, bat: 3 };

const { pack } = loadPack(DEFAULT_PACK_DIR);
const level = pack.levels[LEVEL - 1];
const road = listRoutes(level).find(({ waypoints: [start] }) => !start.air && !start.opensAtWave);
const front = pointAlong(road, FRONT);

// To save playing the whole level, the army is paid for at once, and the earlier waves are one slime each.
const edited = editedPack(
  (edit) =>
    edit('level_config', (levels) => {
      const { waves } = levels[LEVEL - 1];
      Object.assign(levels[LEVEL - 1], { starting_credits: 1100, prep_time: 60, enemy_hp: 1.5 });
      for (const wave of waves) Object.assign(wave, { enemy_types: { slime: 1 }, next_wave_interval: 1, reward: 0 });
      const starts = [road.waypoints[0], ...level.waypoints.filter(({ air }) => air)].map(({ id }) => id);
      Object.assign(waves.at(-1), { enemy_types: ESCORT, starts: starts.filter((id) => level.starts.includes(id)) });
    }),
  { sprites: true },
);
process.once('exit', edited.remove);
await using server = await startServer({ args: ['--content', edited.dir] });
await using browser = await launchBrowser();
const met = [
  ...Object.keys(pack.classes).map((id) => `card/class/${id}`),
  ...Object.keys(pack.enemies).map((id) => `card/enemy/${id}`),
];
const stored = { name: 'Ada', met };
const { page } = await newPlayer(browser, { viewport: { width: 1400, height: 820 }, stored });
page.setDefaultTimeout(120_000);
const host = await server.create({ level: LEVEL, name: 'Bo' });
const guest = await server.join(host.code, { name: 'Cleo' });
const [, ...heroes] = Object.keys(pack.heroes);
for (const [index, player] of [host, guest].entries()) {
  await player.request('chooseHero', { hero: heroes[index] });
}
await page.goto(`${server.url}#/join/${host.code}`);
await readyUp(page);
for (const player of [host, guest]) await player.request('ready');
await inBattle(page);

async function until(check: () => boolean | Promise<boolean>): Promise<void> {
  while (!(await check())) {
    if (host.state.phase !== 'running') throw new Error('The match ended before its moment came. Try again.');
    await sleep(100);
  }
}

async function order(player: typeof host, payload: object): Promise<number> {
  // The server limits how fast requests may come.
  await sleep(50);
  const answer = await player.request('startAction', payload);
  if (!answer.ok) throw new Error(`${JSON.stringify(payload)} was refused: ${answer.reason}`);
  return answer.unit;
}

// The road's first stretch is left open, so that the fight is clear of the cards.
const { y: lowest } = pointAlong(road, FRONT - 150);
const free = level.spots
  .filter(({ y }) => y < lowest)
  .sort((a, b) => Math.hypot(a.x - front.x, a.y - front.y) - Math.hypot(b.x - front.x, b.y - front.y));
for (const [index, promotion] of ARMY.entries()) {
  const player = index % 2 ? guest : host;
  const base = Object.values(pack.classes).find(({ promotions }) => promotions.includes(promotion));
  const [spot] = free.splice(
    free.findIndex(({ kind }) => kind === base.type),
    1,
  );
  const unit = await order(player, { action: 'Action.Place', class: base.id, spot: spot.id });
  for (let step = 1; step < pack.rules.maxLevel; step++) await order(player, { action: 'Action.Upgrade', unit });
  await order(player, { action: 'Action.Promote', unit, class: promotion });
}
for (const player of [host, guest]) await player.request('vote', { topic: 'wave' });
await page.keyboard.press('n');

await until(() => [...host.state.entities.values()].some((entity) => entity.class === 'dragon'));
await page.locator('.hud-banner').waitFor({ state: 'hidden' });
await until(async () => {
  const { tick, warnings } = await observe(page);
  return warnings.some(({ y, landTick }) => y < lowest + 130 && landTick - tick > 25);
});
const paths = [join(ROOT, 'docs/images/battle.jpg'), ...process.argv.slice(2)];
for (const path of paths) await page.screenshot({ path, ...(path.endsWith('.jpg') && { quality: 80 }) });
await Promise.all([host.leave(), guest.leave()]);
