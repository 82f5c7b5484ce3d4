import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { checkPack, loadPack } from '../packages/server/src/content/load-pack.ts';
import { drawPreview } from '../packages/server/src/content/preview/preview.ts';
import { allLayers, runTiled, toInfinite } from '../packages/server/src/content/testing/resave.ts';
import { writePack } from '../packages/server/src/content/testing/scratch-pack.ts';
import { showcasePack } from '../packages/server/src/content/testing/showcase.ts';
import { MAP } from '../packages/server/src/content/testing/small-pack.ts';
import { needProgram } from '../testing/needs.ts';
import { drawBareMap } from './support/battlefield.ts';
import { CHROMIUM, launchBrowser } from './support/browser.ts';

const [WIDTH, HEIGHT] = [800, 432];
/** Tiled widens its picture by the layers' offsets, and the highest layer is 8 px up. */
const TILED_ORIGIN = { x: 0, y: 8 };
/** Blending rounds differently in each renderer. */
const CHANNEL_TOLERANCE = 12;
/** Two objects lie between pixels, and each renderer treats their outlines its own way. One wrong flip adds 450 pixels. */
const MOST_STRAY_PIXELS = 350;

function showcase(edit = () => {}) {
  const { files, map } = showcasePack();
  edit(map);
  return writePack(files);
}

function drawnByTiled(dir) {
  // The plan's points and lines are drawn as the editor's own markers.
  runTiled('tmxrasterizer', ['--hide-layer', 'plan', MAP, 'tiled.png'], dir);
  const cropped = new PNG({ width: WIDTH, height: HEIGHT });
  PNG.bitblt(
    PNG.sync.read(readFileSync(join(dir, 'tiled.png'))),
    cropped,
    TILED_ORIGIN.x,
    TILED_ORIGIN.y,
    WIDTH,
    HEIGHT,
    0,
    0,
  );
  return cropped;
}

function strayPixels(screenshot, expected) {
  const actual = PNG.sync.read(screenshot);
  expect([actual.width, actual.height]).toEqual([WIDTH, HEIGHT]);
  const differs = (at) =>
    [0, 1, 2].some(
      (channel) => Math.abs(actual.data[at * 4 + channel] - expected.data[at * 4 + channel]) > CHANNEL_TOLERANCE,
    );
  let strays = 0;
  for (let at = 0; at < WIDTH * HEIGHT; at++) if (differs(at)) strays++;
  return strays;
}

describe.skipIf(!CHROMIUM || !needProgram('tmxrasterizer'))('a map with flips, groups, offsets and collections', () => {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser?.close());

  it.each(['canvas', 'WebGL'])('is drawn in the game, with %s, as Tiled draws it', async (renderer) => {
    const dir = showcase();
    const screenshot = await drawBareMap(browser, loadPack(dir), 1, renderer === 'WebGL');
    expect(strayPixels(screenshot, drawnByTiled(dir))).toBeLessThan(MOST_STRAY_PIXELS);

    const withOneWrongFlip = showcase((map) => {
      const { data } = allLayers(map).find(({ name }) => name === 'carts');
      data[data.findIndex(Boolean)] += 2 ** 31;
    });
    expect(strayPixels(screenshot, drawnByTiled(withOneWrongFlip))).toBeGreaterThan(MOST_STRAY_PIXELS);
  });

  it('is drawn the same from the negative chunks of an infinite map', async () => {
    const screenshot = await drawBareMap(browser, loadPack(showcase((map) => toInfinite(map, -7))));
    expect(strayPixels(screenshot, drawnByTiled(showcase()))).toBeLessThan(MOST_STRAY_PIXELS);
  });

  it("is drawn in check's preview as Tiled draws it", async () => {
    const dir = showcase();
    const { levels, assets } = checkPack(dir).draft;
    const page = await browser.newPage();
    await page.setContent(`<style>.level > :not(svg) { display: none }</style>${drawPreview(levels, assets)}`);
    const clip = await page.locator('.level > svg > rect').boundingBox();
    expect(strayPixels(await page.screenshot({ clip }), drawnByTiled(dir))).toBeLessThan(MOST_STRAY_PIXELS);
  });
});
