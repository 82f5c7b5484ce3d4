// How the time to read a map grows with its size: npx tsx bench/map-load.ts
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Assets } from '../packages/server/src/content/reading/assets.ts';
import { initPack } from '../packages/server/src/content/init-pack.ts';
import { PackFolder } from '../packages/server/src/content/reading/pack-folder.ts';
import { Report } from '../packages/server/src/content/reading/report.ts';
import { checkSpotsCanBlock } from '../packages/server/src/content/tiled/spot-reach.ts';
import { MapReader } from '../packages/server/src/content/tiled/read-map.ts';
import { mediansOf } from './harness/timing.ts';

interface MapFile {
  height: number;
  tileheight: number;
  nextobjectid: number;
  layers: {
    height?: number;
    data?: number[];
    objects?: { id: number; y: number; properties?: { type: string; value: number }[] }[];
  }[];
}

const SIZES = [1, 10, 100];
const ROUNDS = 15;

/** The map stacked on itself, with its tiles, scenery, routes and spots. */
function stacked(map: MapFile, copies: number): MapFile {
  const repeat = <Item>(make: (copy: number) => Item[]): Item[] => [...Array(copies).keys()].flatMap(make);
  const layers = map.layers.map(({ data, objects, ...layer }) => ({
    ...layer,
    height: data && map.height * copies,
    data: data && repeat(() => data),
    objects: repeat((copy) =>
      (objects ?? []).map((object) => ({
        ...object,
        id: object.id + copy * map.nextobjectid,
        y: object.y + copy * map.height * map.tileheight,
        properties: object.properties?.map((link) =>
          link.type === 'object' && link.value ? { ...link, value: link.value + copy * map.nextobjectid } : link,
        ),
      })),
    ),
  }));
  return { ...map, height: map.height * copies, nextobjectid: map.nextobjectid * copies, layers };
}

function loadMs(dir: string, path: string): number {
  const started = performance.now();
  const [folder, report] = [new PackFolder(dir), new Report()];
  const map = new MapReader(folder, new Assets(folder)).read(path, report);
  if (!map || report.errors.size > 0) throw new Error([...report.errors].join('\n'));
  checkSpotsCanBlock(map, 40, report);
  return performance.now() - started;
}

function compare(dir: string, extension: string): void {
  const medians = mediansOf(ROUNDS, () => SIZES.map((n) => loadMs(dir, `assets/maps/x${n}.${extension}`)));
  for (const [at, ms] of medians.entries())
    console.log(
      `.${extension}, ${SIZES[at]}× the size: ${ms.toFixed(1)} ms, ${(ms / (medians[0] ?? 1)).toFixed(1)}× the time`,
    );
}

const dir = mkdtempSync(join(tmpdir(), 'holdline-bench-'));
try {
  initPack(dir);
  const usual = JSON.parse(readFileSync(join(dir, 'assets/maps/clover_fork.tmj'), 'utf8')) as MapFile;
  const stems = SIZES.map((copies) => {
    const stem = join(dir, `assets/maps/x${copies}`);
    writeFileSync(`${stem}.tmj`, JSON.stringify(stacked(usual, copies)));
    return stem;
  });
  compare(dir, 'tmj');
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
  const exports = stems.map((stem) =>
    spawnSync('tiled', ['--export-map', 'tmx', `${stem}.tmj`, `${stem}.tmx`], { env }),
  );
  if (exports.every(({ status }) => status === 0)) compare(dir, 'tmx');
  else console.log('Install Tiled to measure .tmx too.');
} finally {
  rmSync(dir, { recursive: true });
}
