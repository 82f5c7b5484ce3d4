import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import type { Pack } from '@holdline/shared/content/pack';
import { startThread } from '../../start-thread.ts';
import { UserError } from '../../user-error.ts';
import { inThreads } from './in-threads.ts';
import { ThreadDied } from './job-thread.ts';
import type { SimulateOptions } from './options.ts';
import type { Game } from './play-level.ts';
import { playRun, type Run } from './play-run.ts';

/** What a worker is started with. Functions can't pass between threads, so it loads the bot and steps that `options` names. */
export interface RunsPlan {
  pack: Pack;
  game: Omit<Game, 'bots'>;
  seats: number;
  options: SimulateOptions;
}

async function* playHere(pack: Pack, game: Game, seeds: number[]): AsyncGenerator<Run> {
  for (const seed of seeds) {
    yield await playRun(pack, { ...game, seed });
    // A closed pipe is noticed only when the event loop turns.
    await setImmediate();
  }
}

async function* playInThreads(plan: RunsPlan, seeds: number[], count: number): AsyncGenerator<Run> {
  const source = new URL('worker.ts', import.meta.url);
  const start = (): Worker => startThread('simulate-worker', source, { workerData: plan, argv: process.argv.slice(2) });
  let played = 0;
  try {
    for await (const run of inThreads<number, Run>(start, count, seeds)) {
      yield run;
      played++;
    }
  } catch (error) {
    if (!(error instanceof ThreadDied)) throw error;
    throw new UserError(`The worker that played seed ${seeds[played]} stopped: ${error.message}`);
  }
}

/** Plays the game `runs` times, with the seeds from `game.seed` upward, and gives the runs in that order. */
export function playRuns(pack: Pack, game: Game, runs: number, options: SimulateOptions): AsyncGenerator<Run> {
  const seeds = Array.from({ length: runs }, (_, run) => game.seed + run);
  const count = Math.min(options.workers ?? availableParallelism(), runs);
  if (count === 1) return playHere(pack, game, seeds);
  const { bots, ...rest } = game;
  return playInThreads({ pack, game: rest, seats: bots.length, options }, seeds, count);
}
