import { TICKS_PER_SECOND } from '@holdline/shared/rules/time';
import { Load, type Reading } from '../harness/load.ts';
import { figure, percent, printTable, type BenchOptions } from '../harness/print.ts';
import { ServerProcess } from '../harness/server-process.ts';

const [FIRST_ROOMS, STEP, MOST_ROOMS] = [50, 25, 2000];
const BOUND_MS = 100;
/** Staging battles delays the ticker, which must catch up before a reading begins. */
const SETTLE_SECONDS = 8;

/** A server that answers quickly but lets its matches fall behind is over capacity. */
function holds({ latencyMs, failures, ticksPerRoom }: Reading): boolean {
  return latencyMs.p99 < BOUND_MS && failures === 0 && ticksPerRoom >= 0.98 * TICKS_PER_SECOND;
}

export function capacity({ seconds }: BenchOptions): Promise<void> {
  return ServerProcess.with({ kind: 'holdline' }, (server) =>
    Load.with([server], async (load) => {
      const readings: Reading[] = [];
      for (let rooms = FIRST_ROOMS; rooms <= MOST_ROOMS && readings.every(holds); rooms += STEP) {
        await load.growTo(rooms);
        await load.read(SETTLE_SECONDS);
        readings.push(await load.read(seconds));
      }
      printTable(
        ['rooms', 'p50 ms', 'p99 ms', 'ticks/s', 'patches/s', 'failed', 'server CPU', 'its main thread', 'generator'],
        ...readings.map((each) => [
          ...[
            each.rooms,
            each.latencyMs.p50,
            each.latencyMs.p99,
            each.ticksPerRoom,
            each.patchesPerClient,
            each.failures,
          ].map((value) => figure(value, 1)),
          ...[each.cpuMs / 1000, each.serverBusy, each.generatorBusy].map(percent),
        ]),
      );
      const held = readings.findLast(holds)?.rooms ?? 0;
      const broken = readings.find((each) => !holds(each));
      const side = broken
        ? broken.serverBusy >= broken.generatorBusy
          ? 'the server'
          : 'the generator'
        : 'neither side';
      const rooms = held > 0 ? figure(held) : `under ${FIRST_ROOMS}`;
      console.log(`Capacity: ${rooms} rooms; ${side} ran out first`);
    }),
  );
}
