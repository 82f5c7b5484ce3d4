import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { loadPack } from './load-pack.ts';
import { writeFiles, writePack } from './testing/scratch-pack.ts';
import { dataFile, MAP, smallPack } from './testing/small-pack.ts';
import { watchPack } from './watch-pack.ts';

/** The files are real. Only the clock is not, so that "nothing was heard" can be known. */
function watched(editBeforeWatching = {}) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const parts = smallPack();
  const dir = writePack(parts.files);
  const { hash } = loadPack(dir).pack;
  writeFiles(dir, editBeforeWatching);
  const heard = [];
  const stop = watchPack(
    dir,
    hash,
    ({ pack }) => heard.push(pack),
    (message) => heard.push(message),
  );
  const news = () => (vi.advanceTimersByTime(1000), heard.splice(0));
  return { ...parts, dir, stop, news, firstNews: news() };
}

describe('watchPack', () => {
  it('sees each save that renames a new file over the old', () => {
    const { dir, blob, news } = watched();
    for (const hp of [201, 202, 203]) {
      writeFiles(dir, { 'assets/data/.swap': { blob: { ...blob, hp } } });
      renameSync(join(dir, 'assets/data/.swap'), join(dir, dataFile('enemy_data')));
      expect(news()).toMatchObject([{ enemies: { blob: { hp } } }]);
    }
  });

  it('sees a Tiled project appear, change and go', () => {
    const { dir, files, objects, news } = watched();
    objects.push({ id: 9, type: 'Perch', x: 150, y: 100 });
    writeFiles(dir, files);
    const kindsHeard = () => news().map(({ levels }) => levels[0].spots[2]?.kind);
    for (const value of ['melee', 'ranged']) {
      const propertyTypes = [{ name: 'Perch', type: 'class', useAs: ['object'], members: [{ name: 'place', value }] }];
      writeFiles(dir, { 'game.tiled-project': { propertyTypes } });
      expect(kindsHeard()).toEqual([value]);
    }
    rmSync(join(dir, 'game.tiled-project'));
    expect(kindsHeard()).toEqual([undefined]);
  });

  it('says why an edit is broken, and hands over the pack when it is mended', () => {
    const { dir, files, news } = watched();
    writeFiles(dir, { [MAP]: '{' });
    expect(news()).toEqual([expect.stringContaining('field.tmj: line 1')]);
    writeFiles(dir, files);
    expect(news()).toMatchObject([{ levels: [{ starts: [1] }] }]);
  });

  it('sees an edit that was made as the server started, and otherwise begins in silence', () => {
    expect(watched().firstNews).toEqual([]);
    expect(watched({ [dataFile('rules')]: { home_hp: 2 } }).firstNews).toMatchObject([{ rules: { homeHp: 2 } }]);
  });

  it('sees a file that was not there before', () => {
    const { dir, news } = watched();
    writeFiles(dir, { [dataFile('rules')]: { home_hp: 2 } });
    expect(news()).toMatchObject([{ rules: { homeHp: 2 } }]);
  });

  it('outlives the folder being deleted and put back', () => {
    const { dir, files, news } = watched();
    rmSync(dir, { recursive: true });
    expect(news()).toEqual([expect.stringContaining('There is no folder')]);
    writeFiles(dir, files);
    expect(news()).toMatchObject([{ levels: [{ starts: [1] }] }]);
  });

  it('is silent about a save that changes nothing, and once stopped', () => {
    const { dir, files, stop, news } = watched();
    writeFiles(dir, { ...files, 'notes.txt': 'soon' });
    expect(news()).toEqual([]);
    stop();
    writeFiles(dir, { [MAP]: '{' });
    expect(news()).toEqual([]);
  });
});
