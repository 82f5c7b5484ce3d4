import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bundledIds, MAX_BUNDLE_IDS } from '@holdline/shared/content/sprite-bundle';
import { bundleSprites, MAX_BUNDLE_BYTES } from '../content/bundle-sprites.ts';
import { startTestServer } from '../rooms/testing/server.ts';

let server, pack, assets;
beforeAll(async () => {
  server = await startTestServer();
  ({ pack, assets } = server.packs.current);
});
afterAll(() => server.stop());

describe('a range of a media file', () => {
  /** An SVG, which would otherwise be compressed. */
  async function ask(range: string) {
    const id = pack.classes.warrior.sprite.image;
    const answer = await server.fetch(`media/${id}`, { headers: { range, 'accept-encoding': 'gzip' } });
    return { answer, body: Buffer.from(await answer.arrayBuffer()), file: Buffer.from(assets.get(id)) };
  }

  test.each([
    ['bytes=0-1', 0, 2],
    ['bytes=0-', 0, undefined],
    ['bytes=100-4999', 100, 5000],
    ['bytes=100-99999999', 100, undefined],
    ['bytes=-10', -10, undefined],
    ['bytes=0-9,5-19', 0, 20],
  ])('%s is those bytes, as they are', async (range, from, to) => {
    const { answer, body, file } = await ask(range);
    const start = from < 0 ? file.length + from : from;
    expect(answer.status).toBe(206);
    expect(body.equals(file.subarray(from, to))).toBe(true);
    expect(Object.fromEntries(answer.headers)).toMatchObject({
      'content-range': `bytes ${start}-${start + body.length - 1}/${file.length}`,
      'content-length': String(body.length),
      'content-type': 'image/svg+xml',
      'content-security-policy': expect.stringContaining('sandbox'),
    });
    expect(answer.headers.get('content-encoding')).toBeNull();
  });

  test.each(['bytes=0-1,10-11', 'lines=0-1', 'nonsense'])('%s gets the whole file', async (range) => {
    const { answer, body, file } = await ask(range);
    expect([answer.status, answer.headers.get('accept-ranges'), body.equals(file)]).toEqual([200, 'bytes', true]);
  });

  test('past the end is refused, with the length', async () => {
    const { answer, file } = await ask('bytes=99999999-');
    expect([answer.status, answer.headers.get('content-range')]).toEqual([416, `bytes */${file.length}`]);
    expect(answer.headers.get('cache-control')).toBe('no-store');
  });
});

describe('the sprite bundle', () => {
  test('has the figures, as their own files have them', async () => {
    const answer = await server.fetch(`api/packs/${pack.hash}/sprites`);
    const bundle = await answer.json();
    expect(answer.headers.get('cache-control')).toContain('immutable');
    for (const { image } of [pack.classes.warrior.sprite, pack.heroes.captain.sprite, pack.enemies.slime.sprite])
      expect(bundle[image]).toBe(Buffer.from(assets.get(image)).toString());
    expect((await server.fetch('api/packs/none/sprites')).status).toBe(404);
  });

  test('leaves out what is missing, not UTF-8, or past its size', async () => {
    const ids = bundledIds(pack);
    const files = [null, Buffer.from('<svg>é</svg>', 'latin1'), Buffer.from('<svg>é</svg>')];
    const read = async (id) => (ids.indexOf(id) < 3 ? files[ids.indexOf(id)] : Buffer.alloc(MAX_BUNDLE_BYTES, ' '));
    expect(await bundleSprites(ids, read)).toEqual({ [ids[2]]: '<svg>é</svg>' });
  });
});

describe('a bundle of chosen pictures', () => {
  test('has those that exist, a map’s among them, and no others', async () => {
    const ids = [pack.enemies.slime.sprite.image, pack.levels[0].art.tiles[0].image];
    const bundle = await server.json(`api/sprites?ids=${[...ids, 'none.svg', '__proto__']}`);
    expect(bundle).toEqual(Object.fromEntries(ids.map((id) => [id, Buffer.from(assets.get(id)).toString()])));
  });

  test.each(['', '?ids=a&ids=b', `?ids=${Array(MAX_BUNDLE_IDS + 1).fill('a')}`])('is refused (%#)', async (query) => {
    expect((await server.fetch(`api/sprites${query}`)).status).toBe(400);
  });
});

test('the lean pack and the maps add up to the whole pack', async () => {
  const path = `api/packs/${pack.hash}`;
  const lean = await server.json(`${path}/lean`);
  expect(lean.levels.flatMap(({ art }) => [...art.tiles, ...art.layers])).toEqual([]);
  for (const [index, level] of lean.levels.entries()) level.art = await server.json(`${path}/maps/${index + 1}`);
  expect(lean).toEqual(await server.json(path));
  for (const level of [0, pack.levels.length + 1, 'length'])
    expect((await server.fetch(`${path}/maps/${level}`)).status).toBe(404);
});
