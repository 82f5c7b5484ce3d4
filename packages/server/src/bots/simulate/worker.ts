// A thread that plays some of the seeds of `simulate --runs`.
import { workerData } from 'node:worker_threads';
import { loadSteps } from '../../content/load-steps.ts';
import { withSteps } from '../../sim/actions/abilities/custom/pack-steps.ts';
import { explainFailure } from './explain-failure.ts';
import { playRun } from './play-run.ts';
import type { RunsPlan } from './play-runs.ts';
import { serveJobs } from './serve-jobs.ts';
import { divertLogs, seatBots } from './users-code.ts';

const { pack: data, game, seats, options } = workerData as RunsPlan;

serveJobs(async () => {
  divertLogs(options);
  const pack = withSteps(data, await loadSteps(options.steps));
  const bots = await seatBots(seats, options);
  return (seed: number) =>
    playRun(pack, { ...game, bots, seed }).catch((error: unknown) => {
      throw explainFailure(error, options.steps);
    });
});
