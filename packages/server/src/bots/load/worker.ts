import { performance } from 'node:perf_hooks';
import { loadBot } from '../load-bot.ts';
import { Fleet } from './fleet.ts';
import { record } from './histogram.ts';
import { Party } from './party.ts';
import type { Order, Plan, WorkerReport } from './plan.ts';
import { emptySample } from './sample.ts';

const PULSE_MS = 20;

function begin(plan: Plan): (order: Order) => void {
  const fleet = new Fleet(plan, loadBot(plan.bot));
  const parties: Party[] = [];
  let utilisation = performance.eventLoopUtilization();

  let pulsedAtMs = performance.now();
  setInterval(() => {
    const elapsedMs = performance.now() - pulsedAtMs;
    pulsedAtMs += elapsedMs;
    record(fleet.sample.loopDelayMs, elapsedMs - PULSE_MS);
    fleet.sample.clientSeconds += (fleet.clients * elapsedMs) / 1000;
  }, PULSE_MS);

  // The SDK's decoder reports a corrupt state by logging it.
  console.error = console.warn = (first: unknown) => fleet.fail(first);
  process.on('unhandledRejection', (error) => fleet.fail(error));
  process.on('uncaughtException', (error) => fleet.fail(error));

  function report(): void {
    const { rooms, clients, sample } = fleet;
    const busy = performance.eventLoopUtilization(utilisation).utilization;
    utilisation = performance.eventLoopUtilization();
    fleet.sample = emptySample();
    process.send?.({ rooms, clients, busy, sample } satisfies WorkerReport);
  }

  return (order) => {
    if (order.type === 'open') {
      const party = new Party(fleet, order.level);
      parties.push(party);
      void party.run();
    } else if (order.type === 'report') {
      report();
    } else {
      fleet.isStopping = true;
      void Promise.all(parties.map((party) => party.disband())).then(() => process.exit());
    }
  };
}

// A process of its own, which does as its coordinator says and never outlives it.
process.once('message', (plan: Plan) => process.on('message', begin(plan)));
process.on('disconnect', () => process.exit());
// Ctrl-C reaches the whole process group, and the coordinator still wants its last report.
process.on('SIGINT', () => {});
process.send?.('listening');
