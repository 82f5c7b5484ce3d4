import { Load, SETTLE_SECONDS } from '../harness/load.ts';
import { figure, printTarget, type BenchOptions } from '../harness/print.ts';
import { ServerProcess } from '../harness/server-process.ts';

/** With one room, the process's own overhead would swamp what is being measured. */
const AUDIENCES = [
  { rooms: 10, each: 100, delay: 0 },
  { rooms: 5, each: 200, delay: 10 },
];

function measure({ rooms, each, delay }: (typeof AUDIENCES)[number], seconds: number): Promise<void> {
  return ServerProcess.with({ kind: 'holdline', delay }, (server) =>
    Load.with([server], async (load) => {
      await load.growTo(rooms);
      await load.addSpectators(each);
      // This is also how long the spectators see the patches that their own joins caused.
      await load.read(SETTLE_SECONDS + delay);
      const watched = await load.read(seconds);
      load.dropSpectators();
      await load.read(1);
      const alone = await load.read(seconds);

      const eachMs = figure((watched.cpuMs - alone.cpuMs) / (rooms * each), 3);
      const [before, after] = [figure(alone.cpuMs, 1), figure(watched.cpuMs, 1)];
      const audience = `${each} watching each${delay > 0 ? `, ${delay} s behind` : ''}`;
      console.log(`CPU ms a second: ${before} for ${rooms} rooms, ${after} with ${audience}: ${eachMs} a spectator`);
      const [watchedFull, aloneFull] = [watched, alone].map((reading) => figure(reading.fullEncodesPerRoom * 60, 1));
      console.log(`Whole states that a room encodes in a minute: ${watchedFull} watched, ${aloneFull} alone`);
      const encodes = watched.encodesPerRoom / watched.patchesPerClient;
      printTarget('encodes for each patch', figure(encodes, 2), '1', Math.abs(encodes - 1) < 0.05);
    }),
  );
}

export async function spectators({ seconds }: BenchOptions): Promise<void> {
  for (const audience of AUDIENCES) await measure(audience, seconds);
}
