// A thread that plays some of the seeds of `simulate --runs`.
import { workerData } from 'node:worker_threads';
import { playRun } from './play-run.ts';
import type { RunsPlan } from './play-runs.ts';
import { seatBots } from './seat-bots.ts';
import { serveJobs } from './serve-jobs.ts';

const { pack, game, seats, options } = workerData as RunsPlan;

serveJobs(async () => {
  const bots = await seatBots(seats, options);
  return (seed: number) => playRun(pack, { ...game, bots, seed });
});
