// Replay size and seek time for ten minutes of the standard battle: `npx tsx bench/replay.ts [--json]`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import { ActionTag } from '@holdline/shared/rules/tags';
import { toTicks } from '@holdline/shared/rules/time';
import { loadPack } from '../packages/server/src/content/load-pack.ts';
import { Defenders, Pawns } from '../packages/server/src/sim/queries.ts';
import { SEGMENT_TICKS } from '../packages/server/src/store/recorder.ts';
import { Saver } from '../packages/server/src/store/saver.ts';
import { OfflineRoom, openReplay } from '../packages/server/src/store/testing/offline-room.ts';
import { threadedStore } from '../packages/server/src/store/threaded-store.ts';
import { BENCH_PACK_DIR, setUpRoom } from './battle.ts';

const TICKS = toTicks(600);
/** Each player asks for a skill every two seconds. */
const ACTION_TICKS = toTicks(2) / MAX_PLAYERS;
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
  const store = threadedStore({ data });
  const saver = new Saver(store, { log: console });
  const room = OfflineRoom.create(saver, loadPack(BENCH_PACK_DIR), CODE, { bots: 0 });
  for (let guest = 1; guest < MAX_PLAYERS; guest++) room.match.join(String(guest), {});
  room.match.request('ada', 'start', {});
  const { world } = room.match;
  if (!world) throw new Error('The battle did not start');
  setUpRoom(world);
  let entityTicks = 0;
  await room.play(TICKS, (tick) => {
    const defenders = [...world.entities.query(Defenders)];
    entityTicks += world.entities.count(Pawns);
    const unit = defenders[(tick / ACTION_TICKS) % defenders.length];
    if (!unit) return;
    room.match.request(unit.seat === 0 ? 'ada' : String(unit.seat), 'startAction', {
      action: ActionTag.Skill,
      unit: unit.id,
    });
    room.patch();
  });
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

async function measureReplay(): Promise<ReplayFigures> {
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
