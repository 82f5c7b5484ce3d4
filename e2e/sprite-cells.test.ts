import { chromium } from 'playwright-core';
import { expect, it } from 'vitest';
import { sheetPicture } from '../art/draw/sheet.ts';
import { SHEETS } from '../art/files.ts';
import { PROP_SETS } from '../art/scenery/catalogue.ts';
import { needChromium } from '../testing/needs.ts';

const executablePath = needChromium();

/** Runs in the page. Lists the cells, as "row,column", that have paint on their border. */
async function paintedBorders({ picture, cell }) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(picture)}`;
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
  context.drawImage(image, 0, 0);
  const { data, width, height } = context.getImageData(0, 0, image.width, image.height);
  const cells = new Set();
  const linesOf = (length, step) => [...Array(length).keys()].filter((place) => (place + 1) % step < 2);
  const check = (x, y) => {
    if (data[(y * width + x) * 4 + 3] > 24) cells.add(`${Math.floor(y / cell.height)},${Math.floor(x / cell.width)}`);
  };
  for (const x of linesOf(width, cell.width)) for (let y = 0; y < height; y++) check(x, y);
  for (const y of linesOf(height, cell.height)) for (let x = 0; x < width; x++) check(x, y);
  return [...cells];
}

it.skipIf(!executablePath)('no frame or prop of the default pack spills into the next cell', async () => {
  const sheets = Object.values(SHEETS)
    .flatMap(Object.entries)
    .filter(([, { rows }]) => rows.flat().length > 1)
    .map(([name, sheet]) => ({ name, picture: sheetPicture(sheet), cell: sheet.cell }));
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    for (const { name, picture, cell } of [...sheets, ...PROP_SETS]) {
      expect.soft(await page.evaluate(paintedBorders, { picture, cell }), name).toEqual([]);
    }
  } finally {
    await browser.close();
  }
});
