// Writes the data folder of today's format: `npx tsx packages/server/src/store/testing/make-fixture.ts`.
// Run it once for each new format, and keep the older folders as they are.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadPack } from '../../content/load-pack.ts';
import { dataFile } from '../../content/testing/small-pack.ts';
import { SNAPSHOT_VERSION } from '../../match/snapshot.ts';
import { BackendStore } from '../backend-store.ts';
import { chooseBackend } from '../choose-backend.ts';
import { copyDatabase, SQLITE_STEPS } from '../backends/sqlite/file.ts';
import { databasePath } from '../location.ts';
import { Saver } from '../saver.ts';
import { OfflineRoom, SILENT } from './offline-room.ts';
import { writeQuickPack } from './quick-pack.ts';

const name = `data-v${SQLITE_STEPS.length}-snapshot-v${SNAPSHOT_VERSION}`;
const data = join(import.meta.dirname, '../../../../../e2e/fixtures', name);
if (existsSync(data)) throw new Error(`${name} exists, and a fixture is never written again.`);

/** The hero is so slow that it is still on its way when the match is saved. */
function addHeroAndBoons({ files, guard }) {
  files[dataFile('hero_data')] = { knight: { ...guard, speed: 10, revive_time: 10, powers: ['rally'] } };
  files[dataFile('boon_data')] = {
    might: { who: 'own_units', atk: 2 },
    rush: { twist: true, who: 'foes', speed: 1.1 },
  };
}

const scratch = mkdtempSync(join(tmpdir(), 'holdline-'));
const loaded = loadPack(writeQuickPack(join(scratch, 'pack'), addHeroAndBoons));
const store = new BackendStore(await chooseBackend({ data: scratch }));
const saver = new Saver(store, { log: SILENT });

async function make(code, level, ticks, { crash = false, mode = 'campaign' } = {}) {
  const room = OfflineRoom.create(saver, loaded, code, { level, mode });
  if (ticks > 0) room.request('ready');
  if (ticks > 0) room.request('startAction', { action: 'Action.Move', x: 0, y: 100 });
  await room.play(ticks);
  const { token } = room.request('seat');
  // A crash leaves a journal behind, where a stop would leave a snapshot.
  await (crash ? saver.forget(room.saved) : room.close());
  // The state's tick is that of its last change, which may be earlier.
  const tick = room.match.world?.data.tick ?? 0;
  const { entities, kills, leaks, homeHp } = room.match.state;
  const health = Object.fromEntries([...entities].map(([id, entity]) => [id, entity.health]));
  return { code, token, tick, kills, leaks, homeHp, health };
}

const facts = {
  pack: loaded.pack.hash,
  media: [...loaded.assets.keys()],
  lobby: await make('CCCCC2', 1, 0),
  playing: await make('CCCCC3', 1, 200),
  crashed: { ...(await make('CCCCC6', 1, 200, { crash: true })), health: undefined },
  expedition: await make('CCCCC7', 1, 200, { mode: 'expedition' }),
  ended: { ...(await make('CCCCC4', 2, 2000)), health: undefined },
};
await saver.stop();
await store.close();

copyDatabase(databasePath({ data: scratch }), databasePath({ data }));
writeFileSync(join(data, 'facts.json'), `${JSON.stringify(facts, null, 2)}\n`);
rmSync(scratch, { recursive: true });
