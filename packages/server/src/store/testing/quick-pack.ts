import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dataFile, point, smallPack } from '../../content/testing/small-pack.ts';

/**
 * Writes a small pack. On level 1, blobs keep coming until the players call the second wave, which overruns them in
 * two seconds. Level 2 is lost by itself, in about four.
 */
export function writeQuickPack(dir: string, edit = (parts) => parts) {
  const parts = smallPack();
  const { files, blob, level, objects } = parts;
  objects.push(...[60, 105, 195, 240].map((x, index) => point(10 + index, x, 100, { place: 'melee' })));
  const stampede = { enemy_types: { bull: 40 }, spawn_interval: 0.05, next_wave_interval: 600 };
  const trickle = (count, next) => ({ enemy_types: { blob: count }, spawn_interval: 1.5, next_wave_interval: next });
  files[dataFile('enemy_data')].bull = { ...blob, hp: 1e6, speed: 400 };
  files[dataFile('level_config')] = [
    { ...level, waves: [trickle(200, 600), stampede] },
    { ...level, name: 'Rout', waves: [trickle(1, 1), stampede] },
  ];
  files[dataFile('rules')] = { home_hp: 20, starting_credits: 100, income: 10 };
  edit(parts);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content instanceof Uint8Array ? content : JSON.stringify(content));
  }
  return dir;
}
