import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { loadPack } from '../packages/server/src/content/load-pack.ts';
import { openField } from './support/battlefield.ts';
import { CHROMIUM, launchBrowser } from './support/browser.ts';
import { ROOT } from './support/server.ts';

const [TILE, SIDE, MARGIN] = [64, 640, 160];
const PICTURES = {
  island: '<circle cx="32" cy="32" r="26" fill="#f00"/>',
  road: '<rect width="64" height="64" fill="#0f0"/>',
};
const RIM = [0, 1, 8, 9];

/** A blue sea with a red island in each of `islands`, and a green road straight across. */
async function sea(islands: [column: number, row: number][]) {
  const { pack, assets } = await loadPack(join(ROOT, 'content'));
  const tiles = Object.entries(PICTURES).map(([name, shape]) => {
    const image = `${name}.svg`;
    assets.set(image, Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64">${shape}</svg>`));
    return { image, x: 0, y: 0, width: TILE, height: TILE, offsetX: 0, offsetY: 0, label: name, animation: [] };
  });
  const road = Array.from({ length: SIDE / TILE }, (_, column) => [column, 4, 1, 0]);
  const cells = [...islands.map((cell) => [...cell, 0, 0]), ...road];
  const layers = [{ kind: 'tiles', order: 0, offsetX: 0, offsetY: 0, opacity: 1, tint: null, cells }];
  const art = { background: '#0000ff', tileWidth: TILE, tileHeight: TILE, tiles, layers };
  const bounds = { x: 0, y: 0, width: SIDE, height: SIDE };
  return { assets, pack: { ...pack, levels: [{ ...pack.levels[0], art, bounds, keep: null, starts: [], spots: [] }] } };
}

describe.skipIf(!CHROMIUM)('the margin around a map', () => {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser?.close());

  test.each([
    ['beside', MARGIN, 0],
    ['above and below', 0, MARGIN],
  ])('repeats no piece of an island %s it, and continues a road', async (_, left, top) => {
    const islands = RIM.flatMap((edge) => [
      [edge, 2 + (edge % 2) * 5],
      [3 + (edge % 2) * 3, edge],
    ]);
    const viewport = { width: SIDE + 2 * left, height: SIDE + 2 * top };
    await using field = await openField(
      browser,
      await sea([...islands, [0, 0]]),
      { seconds: 0 },
      { viewport, calm: true },
    );
    const { data } = PNG.sync.read(await field.page.screenshot());
    const pixel = (x, y) => [...data.subarray((y * viewport.width + x) * 4).subarray(0, 3)];

    const reds = { inside: 0, outside: 0 };
    for (let y = 0; y < viewport.height; y++)
      for (let x = 0; x < viewport.width; x++) {
        const [red, , blue] = pixel(x, y);
        const isInside = x >= left && x < left + SIDE && y >= top && y < top + SIDE;
        if (red > blue + 40) reds[isInside ? 'inside' : 'outside']++;
      }
    expect(reds.inside).toBeGreaterThan(9 * 3 * 25 ** 2);
    expect(reds.outside).toBe(0);
    const [, green, blue] = pixel(20, top + 4.5 * TILE);
    expect(green).toBeGreaterThan(blue + 80);
  });
});
