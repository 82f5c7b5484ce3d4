import { performance } from 'node:perf_hooks';
import { loadBot } from '../load-bot.ts';
import { WorkerContext } from './worker-context.ts';
import { Party } from './party.ts';
import type { WorkerCommand, Plan, WorkerReport } from './plan.ts';
import { emptyWorkerSample } from './sample.ts';

const PULSE_MS = 20;

function begin(plan: Plan): (command: WorkerCommand) => void {
  const context = new WorkerContext(plan, loadBot(plan.bot));
  const parties: Party[] = [];
  let utilisation = performance.eventLoopUtilization();

  let pulsedAtMs = performance.now();
  setInterval(() => {
    const elapsedMs = performance.now() - pulsedAtMs;
    pulsedAtMs += elapsedMs;
    context.sample.loopDelayMs.push(elapsedMs - PULSE_MS);
    context.sample.clientSeconds += (context.clients * elapsedMs) / 1000;
  }, PULSE_MS);

  // The SDK's decoder reports a corrupt state by logging it.
  console.error = console.warn = (first: unknown) => context.fail(first);
  process.on('unhandledRejection', (error) => context.fail(error));
  process.on('uncaughtException', (error) => context.fail(error));

  function report(): void {
    const { rooms, clients, sample } = context;
    const busy = performance.eventLoopUtilization(utilisation).utilization;
    utilisation = performance.eventLoopUtilization();
    context.sample = emptyWorkerSample();
    process.send?.({ rooms, clients, busy, sample } satisfies WorkerReport);
  }

  return (command) => {
    if (command.type === 'open') {
      const party = new Party(context, command.level);
      parties.push(party);
      void party.run();
    } else if (command.type === 'report') {
      report();
    } else {
      context.isStopping = true;
      void Promise.all(parties.map((party) => party.leave())).then(() => process.exit());
    }
  };
}

// This file is a child process of `WorkerPool`. It exits when its parent does.
process.once('message', (plan: Plan) => process.on('message', begin(plan)));
process.on('disconnect', () => process.exit());
// Ctrl-C reaches the total process group, and the parent still needs this worker's last report.
process.on('SIGINT', () => {});
process.send?.('listening');
