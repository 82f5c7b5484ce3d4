import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { BLOB, GUARD, MELEE_SPOT, skirmishPack } from '../packages/client/src/battle/testing/skirmish-pack.ts';
import { loadPack } from '../packages/server/src/content/load-pack.ts';
import { png } from '../packages/server/src/content/testing/pictures.ts';
import { dataFile, properties } from '../packages/server/src/content/testing/small-pack.ts';
import { listRoutes, pointAlong } from '../packages/shared/src/rules/route.ts';
import { needMonsterWar } from '../testing/needs.ts';
import { openField, type Field } from './support/battlefield.ts';
import { CHROMIUM, launchBrowser, PAGE_TIMEOUT_MS } from './support/browser.ts';

const MONSTER_WAR = needMonsterWar();
const [GRASS, WHITE, MAGENTA, BLUE] = [
  [40, 160, 60],
  [255, 255, 255],
  [255, 0, 255],
  [20, 40, 220],
];

/** Returns the colour at a device pixel of what is on the screen now. */
async function picture({ page, errors }: Field) {
  await page.evaluate(() => rig.nextFrame());
  const { data, width } = PNG.sync.read(await page.screenshot());
  expect(errors).toEqual([]);
  return (x, y) => [...data.subarray((Math.floor(y) * width + Math.floor(x)) * 4).subarray(0, 3)];
}

const distance = (a, b) => Math.max(...a.map((channel, index) => Math.abs(channel - b[index])));

/** Covers the ground in one colour, from a tile whose neighbours in its sheet are magenta. */
function lawn({ files, map }) {
  files['assets/lawn.png'] = png(96, 32, (x) => (x >= 32 && x < 64 ? GRASS : MAGENTA));
  map.tilesets = [{ firstgid: 1, name: 'lawn', image: '../lawn.png', tilewidth: 32, tileheight: 32, tilecount: 3 }];
  map.layers[0].data.fill(2);
}

const cellColour = (column, row) => [(column * 37) % 200, 60 * row, 120];

/** A sheet wider than any texture: 20 px cells from 7, 5, each its own colour on the left and white on the right. */
function wideSheet(parts) {
  lawn(parts);
  parts.files['assets/wide.png'] = png(20_007, 45, (x, y) => {
    if (x < 7 || y < 5) return MAGENTA;
    return (x - 7) % 20 < 10 ? cellColour(Math.floor((x - 7) / 20), Math.floor((y - 5) / 20)) : WHITE;
  });
  const attack = { row: 1, frames: [9, 998, 4, 500], duration: 400, events: { hit: 2 } };
  const grid = { x: 7, y: 5, width: 20, height: 20, size_x: 60, size_y: 40, offset_x: -10, offset_y: -90 };
  Object.assign(parts.guard, {
    sprite_sheet: 'assets/wide.png',
    ...grid,
    animation: { idle: { frames: [999] }, attack },
  });
}

describe.skipIf(!CHROMIUM)('the battlefield', () => {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser?.close());

  describe.each(['webgl', 'canvas'])('on the %s renderer', (renderer) => {
    const open = (pack, steps, settings = {}) =>
      openField(browser, pack, { seconds: 4, steps }, { webgl: renderer === 'webgl', ...settings });

    it("draws a cell by its sheet's origin, size and offset, and joins a swing at its frame", async () => {
      await using field = await open(skirmishPack(wideSheet), [GUARD, BLOB]);
      expect((await field.page.evaluate(() => rig.observe())).renderer).toBe(renderer);
      // The cell covers 140 to 200 across and 10 to 50 down.
      let at = await picture(field);
      expect([at(141, 11), at(141, 48), at(198, 48)]).toEqual([cellColour(999, 0), cellColour(999, 0), WHITE]);
      expect([at(138, 30), at(201, 30), at(160, 8), at(160, 51)]).toEqual([GRASS, GRASS, GRASS, GRASS]);

      // 12 ticks into its swing at the blob on its left, it is mirrored about its feet, to 100 to 160.
      await field.page.evaluate(() => rig.feed.jumpTo(52));
      at = await picture(field);
      expect([at(98, 45), at(102, 45), at(158, 45), at(162, 45)]).toEqual([GRASS, WHITE, cellColour(998, 1), GRASS]);
    });

    it('flashes a figure that is hit, unless motion is reduced', async () => {
      const burn = { do: 'effect', name: 'guard', effect: 'burning' };
      await using field = await open(skirmishPack(wideSheet), [GUARD, burn], { tick: 10 });
      await field.page.evaluate(() => {
        const nowMs = performance.now();
        performance.now = () => nowMs;
        rig.feed.runTo(12);
      });
      const [lit, plain] = [(await picture(field))(146, 46), cellColour(999, 0)];
      expect(Math.min(...lit.map((channel, index) => channel - plain[index]))).toBeGreaterThan(30);
      await field.page.evaluate(() => (rig.calm = true));
      expect((await picture(field))(146, 46)).toEqual(plain);
    });

    it('leaves no seam between tiles, still or animated, at an awkward zoom', async () => {
      const pack = skirmishPack((parts) => {
        lawn(parts);
        parts.map.tilesets[0].tiles = [{ id: 2, animation: [{ tileid: 1, duration: 100 }] }];
        parts.map.layers[0].data.fill(3, 60);
      });
      await using field = await open(pack, [], { viewport: { width: 437, height: 350 } });
      const at = await picture(field);
      for (let y = 190; y < 346; y++)
        expect(
          Math.max(...Array.from({ length: 430 }, (_, x) => distance(at(x + 3, y), GRASS))),
          `row ${y}`,
        ).toBeLessThan(3);
    });

    it('is sharp at pixel ratio 2, and after a zoom', async () => {
      const stripes = Array.from({ length: 20 }, (_, x) => `M${x} 0h.5v20h-.5Z`).join('');
      const pack = skirmishPack(({ files, guard }) => {
        files['assets/fine.svg'] =
          `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><path d="M0 0h20v20H0Z" fill="#fff"/><path d="${stripes}"/></svg>`;
        Object.assign(guard, { sprite_sheet: 'assets/fine.svg', width: 20, height: 20, offset_y: -60 });
      });
      const contrast = (at, x, y) => at(x + 1, y)[0] - at(x, y)[0];
      await using dense = await open(pack, [GUARD], { pixelRatio: 2 });
      expect(await dense.page.evaluate(() => document.querySelector('canvas').width)).toBe(640);
      expect(contrast(await picture(dense), 300, 100)).toBeGreaterThan(240);

      await using zoomed = await open(pack, [GUARD]);
      expect(contrast(await picture(zoomed), 150, 50)).toBeLessThan(20);
      await zoomed.page.evaluate(() => rig.field.zoomAt({ x: 150, y: 50 }, 2));
      await expect.poll(async () => contrast(await picture(zoomed), 150, 50), { timeout: 30_000 }).toBeGreaterThan(240);
    });
  });

  it('mirrors art that looks left, sorts scenery by y, and puts a unit over its own spot', async () => {
    const pack = skirmishPack((parts) => {
      wideSheet(parts);
      const { files, map, guard, objects } = parts;
      guard.face_right = false;
      files['assets/blue.png'] = png(8, 8, () => BLUE);
      map.tilesets.push({ firstgid: 9, name: 'blue', image: '../blue.png', tilewidth: 8, tileheight: 8, tilecount: 1 });
      const prop = (id, x, y, width, height) => ({ id, gid: 9, x, y, width, height, visible: true });
      objects.splice(3, 1);
      const tower = { ...prop(MELEE_SPOT, 140, 200, 20, 200), properties: properties({ place: 'melee' }) };
      const scenery = [tower, prop(20, 100, 60, 8, 60), prop(21, 115, 230, 8, 230)];
      map.layers.push({
        type: 'objectgroup',
        name: 'scenery',
        objects: scenery,
        properties: [{ name: 'order', type: 'int', value: 10 }],
      });
    });
    await using field = await openField(browser, pack, { seconds: 0 }, { calm: true });
    await field.page.evaluate(
      (spot) => (rig.overlay.predictions = [{ id: 1, kind: 'place', seat: 0, class: 'guard', spot, rarity: 1 }]),
      MELEE_SPOT,
    );
    const at = await picture(field);
    const [behind, inFront, ownSpot] = [at(104, 20), at(119, 20), at(150, 20)];
    expect({ behind, inFront, ownSpot }).toEqual({ behind: WHITE, inFront: BLUE, ownSpot: cellColour(999, 0) });
  });

  it('shows a status that has no visual, and finds the figure under a point', async () => {
    const steps = [
      { ...GUARD, seat: 1 },
      { do: 'effect', name: 'guard', effect: 'slow', at: 1 },
    ];
    await using field = await openField(browser, skirmishPack(lawn), { seconds: 1, steps });
    expect((await picture(field))(150, 54)).toEqual(GRASS);
    await field.page.evaluate(() => rig.feed.runTo(20));
    expect((await picture(field))(150, 54)).not.toEqual(GRASS);
    const found = await field.page.evaluate(() => [90, 200].map((y) => rig.field.entityAt({ x: 150, y })));
    expect(found).toEqual([field.ids.guard, null]);
  });

  it('draws a flyer over its shadow, where it can be picked, and an aura at its radius, for a late joiner', async () => {
    const pack = skirmishPack((parts) => {
      lawn(parts);
      const chill = { aura: { effect: 'slow', who: 'foes', radius: 50 } };
      parts.files[dataFile('status_data')] = { chill };
      Object.assign(parts.guard, { effects: ['chill'] });
      Object.assign(parts.blob, { tags: ['State.Flying'], boss: true });
    });
    const steps = [{ ...GUARD, x: 240, y: 190 }, BLOB];
    await using field = await openField(browser, pack, { seconds: 2, steps }, { tick: 40, calm: true });
    const at = await picture(field);
    // At 60 px a second it is over 120, 100. Nothing but its shadow is there, which is darker grass.
    const [red, green] = at(120, 100);
    expect(green).toBeLessThan(GRASS[1] * 0.8);
    expect(red / green).toBeCloseTo(GRASS[0] / GRASS[1], 1);
    expect(await field.page.evaluate(() => rig.field.entityAt({ x: 120, y: 30 }))).toBe(field.ids.blob);
    expect(distance(at(240 - 49, 190), GRASS)).toBeGreaterThan(10);
    expect(at(240 - 62, 190)).toEqual(GRASS);
  });

  it.skipIf(!MONSTER_WAR).each([1, 2])("draws Monster War's level %i with placeholders", async (number) => {
    const loaded = loadPack(MONSTER_WAR);
    const level = loaded.pack.levels[number - 1];
    const classes = Object.keys(loaded.pack.classes);
    const spots = level.spots.filter(({ kind }) => kind === 'ranged');
    const units = classes.map((name, index) => ({
      do: 'unit',
      class: name,
      x: spots[index].x,
      y: spots[index].y,
      at: 1,
    }));
    const viewport = { width: 800, height: 608 };
    await using field = await openField(browser, loaded, { level: number, seconds: 1, steps: units }, { viewport });
    const bare = await picture(field);
    const isGreen = ([red, green]) => green > red;
    const onRoads = listRoutes(level).flatMap((route) =>
      [0.25, 0.5, 0.75].map((share) => pointAlong(route, route.length * share)),
    );
    for (const { x, y } of [...onRoads, ...spots]) expect(isGreen(bare(x / 2, y / 2)), `${x}, ${y}`).toBe(false);
    expect(isGreen(bare(5, 5))).toBe(true);

    await field.page.evaluate(() => rig.feed.jumpTo(20));
    const withUnits = await picture(field);
    const colours = units.map(({ x, y }) => [bare, withUnits].map((at) => at((x - 7) / 2, (y - 28) / 2)));
    for (const [index, [before, after]] of colours.entries())
      for (const other of [before, ...colours.slice(index + 1).map(([, colour]) => colour)])
        expect(distance(after, other)).toBeGreaterThan(30);
  });

  it('leaves no canvas, WebGL context, listener or match behind, over ten rematches', async () => {
    await using field = await openField(browser, skirmishPack(), { seconds: 0, steps: [GUARD] }, { webgl: true });
    const { page } = field;
    const devtools = await page.context().newCDPSession(page);
    const leftOver = async () => {
      await page.evaluate(() => rig.field.destroy());
      await devtools.send('HeapProfiler.collectGarbage');
      return devtools.send('Memory.getDOMCounters');
    };
    const first = await leftOver();
    for (let rematch = 0; rematch < 10; rematch++) {
      const wasLost = await page.evaluate(async () => {
        await rig.open(0);
        const gl = document.querySelector('canvas').getContext('webgl');
        (window.feeds ??= []).push(new WeakRef(rig.feed));
        rig.field.destroy();
        return gl.isContextLost();
      });
      expect(wasLost).toBe(true);
    }
    // The test page itself holds the last feed.
    const feedsAlive = () => page.evaluate(() => window.feeds.filter((feed) => feed.deref()).length);
    await expect.poll(() => leftOver().then(feedsAlive), { timeout: PAGE_TIMEOUT_MS }).toBe(1);
    const last = await leftOver();
    // This comes after the count, because a page's first locator adds listeners.
    expect(await page.locator('canvas').count()).toBe(0);
    expect(last.jsEventListeners - first.jsEventListeners).toBeLessThan(10);
    expect(last.nodes - first.nodes).toBeLessThan(10);
    expect(field.errors).toEqual([]);
  });

  it("is silent until a gesture, and then plays a pack's sound in place of its own", async () => {
    const pack = skirmishPack(({ files, guard }) => {
      files['assets/clang.wav'] = silentWav(3);
      files[dataFile('resource_mapping')] = { sound: { clang: 'assets/clang.wav' } };
      guard.sounds = { hit: 'clang' };
    });
    await using field = await openField(browser, pack, { seconds: 4, steps: [GUARD, BLOB] });
    const { page } = field;
    await page.evaluate(() => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function () {
        window.heard.push(Math.round(this.buffer.duration));
        start.call(this);
      };
    });
    // Both units attack in these ticks. Returns the length of each sound in seconds.
    const listen = () =>
      page.evaluate(async () => {
        window.heard = [];
        rig.feed.jumpTo(38);
        await rig.playTo(60, 2);
        return window.heard.sort();
      });
    expect(await listen()).toEqual([]);
    await page.mouse.click(10, 10);
    await expect.poll(listen, { timeout: 30_000 }).toEqual([0, 3]);
    expect(field.errors).toEqual([]);
  });
});

function silentWav(seconds) {
  const rate = 8000;
  const wav = Buffer.alloc(44 + rate * seconds, 128);
  wav.write('RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x01\0\x08\0data', 'latin1');
  for (const [at, value] of [
    [4, wav.length - 8],
    [24, rate],
    [28, rate],
    [40, wav.length - 44],
  ])
    wav.writeUInt32LE(value, at);
  return wav;
}
