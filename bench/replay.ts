// Replay size and seek time for ten minutes of four-seat endless play: `npx tsx bench/replay.ts [--json]`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { toTicks } from '@holdline/shared/rules/time';
import { DEFAULT_PACK_DIR } from '../packages/server/src/content/default-pack.ts';
import { loadPack } from '../packages/server/src/content/load-pack.ts';
import { SEGMENT_TICKS } from '../packages/server/src/store/recorder.ts';
import { Saver } from '../packages/server/src/store/saver.ts';
import { OfflineRoom, openReplay } from '../packages/server/src/store/testing/offline-room.ts';
import { threadedStore } from '../packages/server/src/store/threaded-store.ts';

const TICKS = toTicks(600);
const CODE = 'REPLAY';

export interface ReplayFigures {
  meanEntities: number;
  fileBytes: number;
  /** Unzipping, indexing and decoding the first frame. */
  openMs: number;
  /** To the last tick of a segment, which is the most that a seek decodes. */
  worstSeekMs: number;
}

async function record(data: string): Promise<{ file: Uint8Array; meanEntities: number }> {
  const { pack, assets } = loadPack(DEFAULT_PACK_DIR);
  // The keep can't fall, so that the match lasts the whole time.
  const loaded = { pack: { ...pack, rules: { ...pack.rules, homeHp: 1e6 } }, assets };
  const store = threadedStore({ data });
  const saver = new Saver(store, { log: console });
  const room = OfflineRoom.create(saver, loaded, CODE, { bots: 3, level: pack.levels.length, mode: 'endless' });
  room.request('ready');
  let entityTicks = 0;
  await room.play(TICKS, () => void (entityTicks += room.match.state.entities.size));
  await saver.stop();
  const file = await store.replay(CODE);
  await store.close();
  if (!file) throw new Error('Nothing was recorded');
  return { file, meanEntities: entityTicks / TICKS };
}

function timeMs(work: () => unknown): number {
  const startMs = performance.now();
  work();
  return performance.now() - startMs;
}

export async function measureReplay(): Promise<ReplayFigures> {
  const data = mkdtempSync(join(tmpdir(), 'holdline-'));
  const { file, meanEntities } = await record(data).finally(() => rmSync(data, { recursive: true }));
  const openMs = timeMs(() => openReplay(file));
  const { segments, cursor } = openReplay(file);
  const seeksMs = segments.toReversed().map(({ tick }) => timeMs(() => cursor.seek(tick + SEGMENT_TICKS - 1)));
  return { meanEntities, fileBytes: file.length, openMs, worstSeekMs: Math.max(...seeksMs) };
}

if (process.argv[1] === import.meta.filename) {
  const figures = await measureReplay();
  const { meanEntities, fileBytes, openMs, worstSeekMs } = figures;
  const lines = [
    `Ten minutes with ${meanEntities.toFixed(0)} entities on average`,
    `  replay file  ${(fileBytes / 1000).toFixed(0)} kB (aim: 1,000 kB)`,
    `  open         ${openMs.toFixed(0)} ms`,
    `  worst seek   ${worstSeekMs.toFixed(0)} ms (aim: 300 ms)`,
  ];
  console.log(process.argv.includes('--json') ? JSON.stringify(figures) : lines.join('\n'));
}
