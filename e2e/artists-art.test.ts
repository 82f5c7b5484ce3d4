import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { BLOB, GUARD, skirmishPack } from '../packages/client/src/battle/testing/skirmish-pack.ts';
import { asepriteJson, packFrames, phaserJson, redraw } from '../packages/server/src/content/testing/atlases.ts';
import { png } from '../packages/server/src/content/testing/pictures.ts';
import { openField } from './support/battlefield.ts';
import { CHROMIUM, launchBrowser } from './support/browser.ts';

const [GRASS, WHITE, BLACK] = [
  [40, 160, 60],
  [255, 255, 255],
  [0, 0, 0],
];
const frameColour = (frame) => [200, 50 * frame, 120];

/** 10 × 6, with a white top-left quarter and a black top-right one, so that a wrong turn or flip shows. */
const drawing = (frame) => ({ w: 10, h: 6, colourAt: (x, y) => (y >= 3 ? frameColour(frame) : x < 5 ? WHITE : BLACK) });
const trimmed = (frame) => ({ ...drawing(frame), trim: [12, 2], canvas: [24, 20] });

/** Frame 0 is idle. The swing's frames begin 0, 4, 16 and 18 ticks in, and it lands on the third. */
const DURATIONS = [200, 600, 100, 700];
const events = { hit: 2 };

// Each draws the same guard four times enlarged, with its drawing from 150, 10 to 190, 34.
const FORMS = {
  "Aseprite's atlas": ({ files, guard }) => {
    const packed = packFrames(
      [100, ...DURATIONS].map((duration, frame) => ({ name: `guard ${frame}.aseprite`, duration, ...trimmed(frame) })),
    );
    files['art/guard.png'] = packed.picture;
    files['art/guard.json'] = asepriteJson(packed, 'guard.png', [
      ['Idle', 0, 0],
      ['Attack', 1, 4],
    ]);
    redraw(guard, { atlas: 'art/guard.json', size_x: 96, offset_y: -98, animation: { attack: { events } } });
  },
  "TexturePacker's rotated frames on two pictures": ({ files, guard }) => {
    const named = (frame) => ({
      name: frame ? `attack/000${frame}.png` : 'idle/0001.png',
      rotated: true,
      ...trimmed(frame),
    });
    const [first, second] = [packFrames([0, 3, 1].map(named)), packFrames([4, 2].map(named))];
    Object.assign(files, { 'art/a.png': first.picture, 'art/b.png': second.picture });
    files['art/guard.json'] = phaserJson({ 'a.png': first, 'b.png': second });
    const animation = { attack: { durations: DURATIONS, events } };
    redraw(guard, { atlas: 'art/guard.json', size_x: 96, offset_y: -98, pixel_art: true, animation });
  },
  strips: ({ files, guard }) => {
    files['art/idle.png'] = png(10, 6, drawing(0).colourAt);
    files['art/attack.png'] = png(40, 6, (x, y) => drawing(1 + Math.floor(x / 10)).colourAt(x % 10, y));
    const animation = {
      idle: { sprite_sheet: 'art/idle.png', frame_count: 1 },
      attack: { sprite_sheet: 'art/attack.png', frame_count: 4, durations: DURATIONS, events },
    };
    redraw(guard, { size_x: 40, offset_x: 0, offset_y: -90, pixel_art: true, animation });
  },
};

async function picture({ page, errors }, tick) {
  await page.evaluate((to) => (rig.feed.jumpTo(to), rig.nextFrame()), tick);
  await page.evaluate(() => rig.nextFrame());
  const { data, width } = PNG.sync.read(await page.screenshot());
  expect(errors).toEqual([]);
  return (x, y) => [...data.subarray((y * width + x) * 4).subarray(0, 3)];
}

describe.skipIf(!CHROMIUM)('a figure', () => {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser?.close());

  it.each(Object.keys(FORMS))('from %s is drawn upright, sharp and in place, at its own frame times', async (form) => {
    const pack = skirmishPack((parts) => {
      parts.files['assets/figure.png'] = png(128, 32, () => GRASS);
      Object.assign(parts.map.tilesets[0], { tilewidth: 32, tileheight: 32 });
      FORMS[form](parts);
    });
    await using field = await openField(browser, pack, { seconds: 4, steps: [GUARD, BLOB] }, { calm: true });
    let at = await picture(field, 0);
    expect([at(150, 10), at(169, 21), at(170, 21), at(189, 33)]).toEqual([WHITE, WHITE, BLACK, frameColour(0)]);
    expect([at(149, 20), at(190, 20), at(160, 9), at(160, 34)]).toEqual([GRASS, GRASS, GRASS, GRASS]);

    // It swings from tick 40 at the blob on its left, mirrored about its feet.
    for (const [tick, frame] of [
      [43, 1],
      [44, 2],
      [55, 2],
      [56, 3],
      [58, 4],
    ]) {
      at = await picture(field, tick);
      expect([at(112, 12), at(147, 12), at(112, 30)], `tick ${tick}`).toEqual([BLACK, WHITE, frameColour(frame)]);
    }
  });
});
