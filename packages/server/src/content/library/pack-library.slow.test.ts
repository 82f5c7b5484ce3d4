import { renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadPack } from '../load-pack.ts';
import { contentHash } from '../reading/assets.ts';
import { png } from '../testing/pictures.ts';
import { scratchFolder, writeFiles, writePack } from '../testing/scratch-pack.ts';
import { dataFile, smallPack } from '../testing/small-pack.ts';
import { PackLibrary } from './pack-library.ts';

const FIGURE = 'assets/figure.png';
const idOf = (picture) => `${contentHash(picture)}.png`;
const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

function packFiles(hp, more = {}) {
  const { files, blob } = smallPack();
  blob.hp = hp;
  return { ...files, ...more };
}

function startLibrary(dir, options = {}) {
  const lines = [];
  const write = (...parts) => lines.push(parts.at(-1));
  const library = new PackLibrary(dir, { info: write, warn: write }, { pollMs: 20, ...options });
  onTestFinished(() => library.stop());
  const logged = (pattern) => lines.filter((line) => pattern.test(line));
  return { library, logged, ids: () => library.list().map(({ id }) => id) };
}

test('a library follows its folder', async () => {
  const dir = writePack({ 'snow.zip': 'PK', '.git/HEAD': '', 'broken/notes.txt': '' });
  const put = (id, files) => writeFiles(join(dir, id), files);
  const cover = png(16, 9);
  const info = { name: 'Alps', author: 'Ada', picture: 'cover.png' };
  put('雪山 v1.2', packFiles(1, { [dataFile('pack_info')]: info, 'cover.png': cover }));
  put('default', packFiles(2));
  symlinkSync(writePack(packFiles(3)), join(dir, 'linked'));
  const { library, logged, ids } = startLibrary(dir);
  const hashOf = (id) => library.list().find((pack) => pack.id === id)?.hash;
  const hashOnDisk = (id) => loadPack(join(dir, id)).pack.hash;

  await library.firstScan;
  expect(library.list()).toEqual([
    { id: '雪山 v1.2', name: 'Alps', author: 'Ada', picture: idOf(cover), hash: hashOnDisk('雪山 v1.2') },
    { id: 'linked', name: 'linked', hash: hashOnDisk('linked') },
  ]);
  expect(await library.media(idOf(cover))).toEqual(cover);
  expect(library.problems()).toEqual([
    { id: 'broken', errors: [expect.stringContaining('is not a pack')] },
    { id: 'default', errors: [expect.stringContaining('Rename the folder')] },
  ]);

  // Half of a copy is broken, most of it plays with a placeholder, and all of it is right.
  const { [FIGURE]: figure, [dataFile('enemy_data')]: enemies, ...firstHalf } = packFiles(4);
  put('new', firstHalf);
  await until(() => expect(library.problems().map(({ id }) => id)).toContain('new'));
  put('new', { [dataFile('enemy_data')]: enemies });
  await until(() => expect(ids()).toContain('new'));
  put('new', { [FIGURE]: figure });
  await until(() => expect(hashOf('new')).toBe(hashOnDisk('new')));

  for (const edit of [{ [FIGURE]: png(64, 32) }, { [dataFile('enemy_data')]: packFiles(5)[dataFile('enemy_data')] }]) {
    const before = hashOf('new');
    put('new', edit);
    await until(() => expect(hashOf('new')).toBe(hashOnDisk('new')));
    expect(await library.pack(before)).toBeNull();
  }

  put('new', { [dataFile('player_data')]: '{' });
  await until(() => expect(ids()).not.toContain('new'));
  expect(await library.open('new')).toBeNull();
  put('new', packFiles(6));
  await until(() => expect(ids()).toContain('new'));

  renameSync(join(dir, 'new'), join(dir, 'renamed'));
  rmSync(join(dir, 'linked'));
  await until(() => expect(ids()).toEqual(['雪山 v1.2', 'renamed']));

  for (const pattern of [/snow\.zip.*Unpack it/, /\.git.*hidden/, /broken is left out/, /player_data\.json: /])
    expect(logged(pattern), `${pattern}`).toHaveLength(1);
  rmSync(dir, { recursive: true });
  await until(() => expect(ids()).toEqual([]));
});

test('opening gives a folder as it is now, and nothing of it stays in memory', async () => {
  const dir = scratchFolder();
  const { library } = startLibrary(dir, { pollMs: 1e9, lingerMs: 10 });
  const folder = join(dir, 'cafe\u0301');
  for (const hp of [1, 2]) {
    writeFiles(folder, packFiles(hp));
    expect((await library.open('café')).loaded).toEqual(loadPack(folder));
  }
  for (const id of ['other', '', '.', '..', folder, `../${dir.split('/').at(-1)}/cafe\u0301`])
    expect(await library.open(id), id).toBeNull();

  async function useAndForget() {
    const { pack, assets } = (await library.open('café')).loaded;
    const [[id, bytes]] = assets;
    return [pack, bytes, await library.pack(pack.hash), await library.media(id)].map((used) => new WeakRef(used));
  }
  const used = await useAndForget();
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  await until(() => {
    collect();
    expect(used.filter((ref) => ref.deref())).toHaveLength(0);
  });

  // The same size, so only the content tells it from what was checked.
  const figure = smallPack().files[FIGURE];
  writeFiles(folder, { [FIGURE]: Buffer.alloc(figure.length) });
  expect(await library.media(idOf(figure))).toBeNull();
});

describe('a wrong --packs', () => {
  test.each([
    ['nowhere', /does not exist/],
    [FIGURE, /is not a folder/],
    ['', /is itself a pack/],
  ])('%s says what is wrong', (path, message) => {
    expect(() => startLibrary(join(writePack(smallPack().files), path))).toThrow(message);
  });
});
