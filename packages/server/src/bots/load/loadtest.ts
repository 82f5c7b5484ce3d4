import { Console } from 'node:console';
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Pack } from '@holdline/shared/content/pack';
import { joinRefusalOf } from '@holdline/shared/protocol/join-refusals';
import { UserError } from '../../user-error.ts';
import { baseUrl, fetchPack, inspectServer, type Target } from '../live/target.ts';
import { loadBot } from '../load-bot.ts';
import { Progress } from '../progress.ts';
import { plural } from '../text-table.ts';
import { findCapacity, type Capacity } from './capacity.ts';
import type { Plan } from './plan.ts';
import { buildReport, RATE_LIMIT_ADVICE } from './report.ts';
import { reportPage } from './report-page.ts';
import { reportText } from './report-text.ts';
import { Run } from './run.ts';
import { WorkerPool } from './worker-pool.ts';

const CLIENTS_OPENED_A_SECOND = 100;
const CLIENTS_PER_WORKER = 1000;
const CAPACITY_BOUND_MS = 100;

export interface LoadTestOptions extends Plan {
  rooms: number;
  duration: number;
  ramp?: number;
  workers?: number;
  maxLatency?: number;
  findCapacity?: boolean;
  step: number;
  maxRooms: number;
  html?: string;
  json?: boolean;
}

function writePage(path: string, page: string, flag = 'w'): void {
  try {
    writeFileSync(path, page, { flag });
  } catch (error) {
    throw new UserError(`Cannot write ${path}: ${(error as Error).message}`);
  }
}

async function defaultPackOf(target: Target): Promise<Pack> {
  try {
    return await fetchPack(target, await inspectServer(target));
  } catch (error) {
    throw joinRefusalOf((error as Error).message) === 'rate_limited' ? new UserError(RATE_LIMIT_ADVICE) : error;
  }
}

/** Half the cores at most, since the server is often on the same machine. */
function workersFor(clients: number): number {
  return Math.max(Math.min(Math.ceil(clients / CLIENTS_PER_WORKER), Math.floor(availableParallelism() / 2)), 1);
}

async function drive(run: Run, options: LoadTestOptions, progress: Progress): Promise<Capacity | undefined> {
  const { rooms, step, maxRooms, duration, players, spectators } = options;
  const roomsPerRamp = options.findCapacity ? Math.max(rooms, step) : rooms;
  const ramp = options.ramp ?? (roomsPerRamp * (players + spectators)) / CLIENTS_OPENED_A_SECOND;
  if (!options.findCapacity) {
    await run.rampTo(rooms, ramp);
    await run.hold(duration);
    return undefined;
  }
  const maxLatencyMs = options.maxLatency ?? CAPACITY_BOUND_MS;
  return findCapacity(run, { rooms, step, maxRooms, ramp, duration, maxLatencyMs }, (stage) =>
    progress.log(`${plural(stage.rooms, 'room')}: p99 ${stage.latencyP99Ms} ms, ${plural(stage.errors, 'error')}`),
  );
}

/** Returns true if the test passed. */
export async function loadTest(given: LoadTestOptions): Promise<boolean> {
  const options = { ...given, url: baseUrl(given.url) };
  const { url, level, html } = options;
  if (options.findCapacity && options.rooms > options.maxRooms) throw new UserError('--rooms is above --max-rooms.');
  // A bot may print while it loads, and standard output is only for the report.
  globalThis.console = new Console(process.stderr);
  // Check the bot, the server and the report file before any load begins.
  await loadBot(options.bot);
  const { levels } = await defaultPackOf(options);
  if (level && level > levels.length)
    throw new UserError(`The server's pack has ${plural(levels.length, 'level')}, and no level ${level}.`);
  if (html) writePage(html, '', 'a');

  const mostClients =
    (options.findCapacity ? options.maxRooms : options.rooms) * (options.players + options.spectators);
  const workers = await WorkerPool.start(options.workers ?? workersFor(mostClients), options);
  const progress = new Progress();
  const run = new Run(workers, level ? [level] : levels.map((_, index) => index + 1), progress);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (run.isInterrupted = true));
  const capacity = await drive(run, options, progress).finally(() => workers.stop());
  progress.clear();

  const report = buildReport({ url, total: run.total, maxLatencyMs: options.maxLatency, capacity });
  process.stdout.write(`${options.json ? JSON.stringify(report) : reportText(report)}\n`);
  if (options.json && !report.ok) console.error([...report.failures, ...report.notes].join('\n'));
  if (html) writePage(html, reportPage(report));
  return report.ok;
}
