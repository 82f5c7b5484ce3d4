import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { loadPack } from './load-pack.ts';
import { asepriteJson, packFrames } from './testing/atlases.ts';
import { writeFiles, writePack } from './testing/scratch-pack.ts';
import { dataFile, MAP, smallPack } from './testing/small-pack.ts';
import { watchPack } from './watch-pack.ts';

/** The files are real. The clock is fake, so that a test can be sure that no callback came. */
function watched(editBeforeWatching = {}) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const parts = smallPack();
  const dir = writePack(parts.files);
  const { hash } = loadPack(dir).pack;
  writeFiles(dir, editBeforeWatching);
  const received = [];
  const stop = watchPack(
    dir,
    hash,
    ({ pack }) => received.push(pack),
    (message) => received.push(message),
  );
  const poll = () => (vi.advanceTimersByTime(1000), received.splice(0));
  return { ...parts, dir, stop, poll, firstPoll: poll() };
}

describe('watchPack', () => {
  it('sees each save that renames a new file over the old', () => {
    const { dir, blob, poll } = watched();
    for (const hp of [201, 202, 203]) {
      writeFiles(dir, { 'assets/data/.swap': { blob: { ...blob, hp } } });
      renameSync(join(dir, 'assets/data/.swap'), join(dir, dataFile('enemy_data')));
      expect(poll()).toMatchObject([{ enemies: { blob: { hp } } }]);
    }
  });

  it('sees an atlas appear, and its picture and times change', () => {
    const { dir, files, guard, poll } = watched();
    const exported = (duration, w) => {
      const packed = packFrames([{ name: 'swing 0.aseprite', w, h: 8, duration }]);
      return { 'art/swing.json': asepriteJson(packed, 'swing.png', []), 'art/swing.png': packed.picture };
    };
    const attackReceived = () => poll()[0].classes.guard.sprite.animations.attack;
    guard.animation.attack = { atlas: 'art/swing.json', events: { hit: 0 } };
    writeFiles(dir, files);
    expect(poll()).toEqual([expect.stringContaining('there is no file "art/swing.json"')]);
    writeFiles(dir, exported(70, 8));
    expect(attackReceived().frameMs).toBe(70);
    writeFiles(dir, { 'art/swing.json': exported(90, 8)['art/swing.json'] });
    const { frameMs, cells } = attackReceived();
    expect(frameMs).toBe(90);
    writeFiles(dir, { 'art/swing.png': exported(90, 9)['art/swing.png'] });
    expect(attackReceived().cells[0].image).not.toBe(cells[0].image);
  });

  it('sees a Tiled project appear, change and go', () => {
    const { dir, files, objects, poll } = watched();
    objects.push({ id: 9, type: 'Perch', x: 150, y: 100 });
    writeFiles(dir, files);
    const kindsReceived = () => poll().map(({ levels }) => levels[0].spots[2]?.kind);
    for (const value of ['melee', 'ranged']) {
      const propertyTypes = [{ name: 'Perch', type: 'class', useAs: ['object'], members: [{ name: 'place', value }] }];
      writeFiles(dir, { 'game.tiled-project': { propertyTypes } });
      expect(kindsReceived()).toEqual([value]);
    }
    rmSync(join(dir, 'game.tiled-project'));
    expect(kindsReceived()).toEqual([undefined]);
  });

  it('says why an edit is broken, and passes on the pack when it is repaired', () => {
    const { dir, files, poll } = watched();
    writeFiles(dir, { [MAP]: '{' });
    expect(poll()).toEqual([expect.stringContaining('field.tmj: line 1')]);
    writeFiles(dir, files);
    expect(poll()).toMatchObject([{ levels: [{ starts: [1] }] }]);
  });

  it('sees an edit that was made as the server started, and otherwise reports nothing at first', () => {
    expect(watched().firstPoll).toEqual([]);
    expect(watched({ [dataFile('rules')]: { home_hp: 2 } }).firstPoll).toMatchObject([{ rules: { homeHp: 2 } }]);
  });

  it('sees a file that was not there before', () => {
    const { dir, poll } = watched();
    writeFiles(dir, { [dataFile('rules')]: { home_hp: 2 } });
    expect(poll()).toMatchObject([{ rules: { homeHp: 2 } }]);
  });

  it('outlives the folder being deleted and put back', () => {
    const { dir, files, poll } = watched();
    rmSync(dir, { recursive: true });
    expect(poll()).toEqual([expect.stringContaining('There is no folder')]);
    writeFiles(dir, files);
    expect(poll()).toMatchObject([{ levels: [{ starts: [1] }] }]);
  });

  it('is silent about a save that changes nothing, and once stopped', () => {
    const { dir, files, stop, poll } = watched();
    writeFiles(dir, { ...files, 'notes.txt': 'soon' });
    expect(poll()).toEqual([]);
    stop();
    writeFiles(dir, { [MAP]: '{' });
    expect(poll()).toEqual([]);
  });
});
