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
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  const cells = new Set();
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    const [x, y] = [pixel % image.width, Math.floor(pixel / image.width)];
    const isBorder = (x + 1) % cell.width < 2 || (y + 1) % cell.height < 2;
    if (isBorder && data[pixel * 4 + 3] > 24) cells.add(`${Math.floor(y / cell.height)},${Math.floor(x / cell.width)}`);
  }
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
