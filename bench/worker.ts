// A thread that does some of a measure's jobs, for `onAllCores`.
import { workerData } from 'node:worker_threads';
import { serveJobs } from '../packages/server/src/bots/simulate/serve-jobs.ts';
import { DEFAULT_PACK_DIR } from '../packages/server/src/content/default-pack.ts';
import { loadPack } from '../packages/server/src/content/load-pack.ts';
import { balanceWork } from './measures/balance.ts';
import { boonsWork } from './measures/boons.ts';
import { nichesWork } from './measures/niches.ts';

const WORKS = [balanceWork, boonsWork, nichesWork];

serveJobs<never, unknown>(async () => {
  const work = WORKS.find(({ name }) => name === workerData);
  if (!work) throw new Error(`bench/worker.ts doesn't list the work "${workerData}".`);
  return work.prepare(loadPack(DEFAULT_PACK_DIR).pack);
});
