import { Load } from '../harness/load.ts';
import { figure, printTarget, type BenchOptions } from '../harness/print.ts';
import { ServerProcess } from '../harness/server-process.ts';
import { SETTLE_SECONDS } from './rooms.ts';

const SPECTATORS = 100;

export function spectators({ seconds }: BenchOptions): Promise<void> {
  return ServerProcess.with({ kind: 'ours' }, (server) =>
    Load.with([server], async (load) => {
      await load.growTo(1);
      await load.addSpectators(SPECTATORS);
      // One room warms the code slowly, and compiling it would swamp what is being measured.
      await load.read(3 * SETTLE_SECONDS);
      const watched = await load.read(seconds);
      load.dropSpectators();
      await load.read(1);
      const alone = await load.read(seconds);

      const eachMs = figure((watched.cpuMs - alone.cpuMs) / SPECTATORS, 3);
      const [before, after] = [figure(alone.cpuMs, 1), figure(watched.cpuMs, 1)];
      console.log(`CPU ms a second: ${before} with one room, ${after} with ${SPECTATORS} watching it, ${eachMs} each`);
      const encodes = watched.encodesPerRoom / watched.patchesPerClient;
      // The full state that begins a replay's segment is an encode too.
      printTarget('encodes for each patch', figure(encodes, 2), '1', encodes < 1.05);
    }),
  );
}
