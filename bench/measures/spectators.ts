import { Load, SETTLE_SECONDS } from '../harness/load.ts';
import { figure, printTarget, type BenchOptions } from '../harness/print.ts';
import { ServerProcess } from '../harness/server-process.ts';

const SPECTATORS = 100;
/** With one room, the process's own overhead would swamp what is being measured. */
const ROOMS = 10;

export function spectators({ seconds }: BenchOptions): Promise<void> {
  return ServerProcess.with({ kind: 'holdline' }, (server) =>
    Load.with([server], async (load) => {
      await load.growTo(ROOMS);
      await load.addSpectators(SPECTATORS);
      await load.read(SETTLE_SECONDS);
      const watched = await load.read(seconds);
      load.dropSpectators();
      await load.read(1);
      const alone = await load.read(seconds);

      const eachMs = figure((watched.cpuMs - alone.cpuMs) / (ROOMS * SPECTATORS), 3);
      const [before, after] = [figure(alone.cpuMs, 1), figure(watched.cpuMs, 1)];
      console.log(
        `CPU ms a second: ${before} for ${ROOMS} rooms, ${after} with ${SPECTATORS} watching each: ${eachMs} a spectator`,
      );
      const encodes = watched.encodesPerRoom / watched.patchesPerClient;
      printTarget('encodes for each patch', figure(encodes, 2), '1', Math.abs(encodes - 1) < 0.05);
    }),
  );
}
