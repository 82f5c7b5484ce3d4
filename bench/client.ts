// The battlefield's cost in Chromium. Run with `npx tsx bench/client.ts`.
import { pathToFileURL } from 'node:url';
import { chromium, type Browser } from 'playwright-core';
import { openField } from '../e2e/support/battlefield.ts';
import type { Script } from '../packages/client/src/battle/testing/recording.ts';
import { DEFAULT_PACK_DIR } from '../packages/server/src/content/default-pack.ts';
import { loadPack, type LoadedPack } from '../packages/server/src/content/load-pack.ts';
import { levelOf } from '../packages/shared/src/content/pack.ts';
import { listRoutes } from '../packages/shared/src/rules/route.ts';
import { needChromium } from '../testing/needs.ts';

export interface ClientFigures {
  renderer: string;
  /** On the field when the measured stretch ended. */
  entities: number;
  /** A frame's time in the project's own code. Phaser's rendering and the decoding of patches are not included. */
  updateMs: { mean: number; p50: number; p95: number; p99: number };
  /** After each match has been played and destroyed, and garbage collected. */
  heapMegabytes: number[];
}

const ENTITIES = 500;
const REMATCHES = 10;
const [WARM_TICK, END_TICK] = [40, 160];
const VIEWPORT = { width: 1280, height: 720 };
/** Enough that nobody dies, though nearly everybody is hurt and so has a health bar. */
const HP_FACTOR = 1000;

/** Puts a unit on every spot and enemies of every class on the first half of the road, and sets them burning in turn. */
function crowd({ pack }: LoadedPack): Script {
  const level = levelOf(pack, 1);
  const length = Math.min(...listRoutes(level).map((route) => route.length));
  const enemyIds = Object.keys(pack.enemies);
  const units = level.spots.map(({ x, y, kind }, index) => {
    const classes = Object.values(pack.classes).filter(({ type }) => type === kind);
    return { do: 'unit', class: classes[index % classes.length]?.id ?? '', x, y, seat: index % 4, level: 4 } as const;
  });
  const enemies = Array.from({ length: ENTITIES - units.length }, (_, index) => [
    {
      do: 'enemy',
      name: `e${index}`,
      class: enemyIds[index % enemyIds.length] ?? '',
      distance: (length / 2) * (index / ENTITIES),
    } as const,
    { do: 'effect', name: `e${index}`, effect: 'burning', at: (index % 100) / 20 } as const,
  ]);
  return { seconds: END_TICK / 20, steps: [...units, ...enemies.flat()] };
}

function withExtraHp({ pack, assets }: LoadedPack): LoadedPack {
  const copy = structuredClone(pack);
  for (const blueprint of [...Object.values(copy.classes), ...Object.values(copy.enemies)]) blueprint.hp *= HP_FACTOR;
  return { pack: copy, assets };
}

async function measure(browser: Browser): Promise<ClientFigures> {
  const loaded = withExtraHp(loadPack(DEFAULT_PACK_DIR));
  await using field = await openField(browser, loaded, crowd(loaded), { viewport: VIEWPORT });
  const { page } = field;
  await page.evaluate((tick) => rig.playTo(tick), WARM_TICK);
  const costsMs = (await page.evaluate((tick) => rig.playTo(tick), END_TICK)).sort((a, b) => a - b);
  const { renderer, actors } = await page.evaluate(() => rig.observe());
  const percentile = (share: number): number => costsMs[Math.floor(costsMs.length * share)] ?? NaN;
  const mean = costsMs.reduce((sum, cost) => sum + cost) / costsMs.length;

  const devtools = await page.context().newCDPSession(page);
  const heapMegabytes: number[] = [];
  for (let match = 0; match <= REMATCHES; match++) {
    if (match > 0) await page.evaluate((tick) => rig.open(0).then(() => rig.playTo(tick, 8)), END_TICK / 2);
    await page.evaluate(() => rig.field.destroy());
    await devtools.send('HeapProfiler.collectGarbage');
    heapMegabytes.push((await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6);
  }
  const updateMs = { mean, p50: percentile(0.5), p95: percentile(0.95), p99: percentile(0.99) };
  return { renderer, entities: actors.length, updateMs, heapMegabytes };
}

async function benchClient(): Promise<ClientFigures> {
  const executablePath = needChromium();
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM_PATH.');
  const browser = await chromium.launch({ executablePath, args: ['--enable-unsafe-swiftshader'] });
  try {
    return await measure(browser);
  } finally {
    await browser.close();
  }
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) {
  const { renderer, entities, updateMs, heapMegabytes } = await benchClient();
  const costs = Object.entries(updateMs).map(([name, ms]) => `${name} ${ms.toFixed(2)}`);
  console.log(`Update code, ms a frame, with ${entities} entities (${renderer}): ${costs.join(', ')}`);
  console.log(
    `Heap in MB after a match and ${REMATCHES} rematches: ${heapMegabytes.map((size) => size.toFixed(1)).join(' ')}`,
  );
}
