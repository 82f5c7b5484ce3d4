import type { Recording, ServerOptions } from '../server/contract.ts';
import { Load, SETTLE_SECONDS, type Reading } from './load.ts';
import type { BenchOptions } from './print.ts';
import { ServerProcess } from './server-process.ts';

export interface Result extends Reading {
  heapPerRoom: number;
  residentPerRoom: number;
  recordings: Recording[];
}

export type Setup = Omit<ServerOptions, 'data'>;

/** The servers run at the same time, so that a change in the machine's speed affects them alike. */
export async function measureTogether(setups: Setup[], { rooms, seconds }: BenchOptions): Promise<Result[]> {
  const runs: { server: ServerProcess; load: Load }[] = [];
  const each = <Value>(work: (run: (typeof runs)[number]) => Promise<Value>): Promise<Value[]> =>
    Promise.all(runs.map(work));

  async function measure(): Promise<Result[]> {
    const empty = await each(({ server }) => server.call('memory'));
    await each(({ load }) => load.growTo(rooms));
    await each(({ load }) => load.read(SETTLE_SECONDS));
    const readings = await each(({ load, server }) => load.read(seconds, server.options.kind === 'holdline'));
    const full = await each(({ server }) => server.call('memory'));
    return readings.map((reading, at) => {
      const perRoom = (name: 'heapBytes' | 'residentBytes'): number =>
        ((full[at]?.[name] ?? NaN) - (empty[at]?.[name] ?? NaN)) / rooms;
      const recordings = runs[at]?.load.recordings ?? [];
      return { ...reading, heapPerRoom: perRoom('heapBytes'), residentPerRoom: perRoom('residentBytes'), recordings };
    });
  }

  function startNext(): Promise<Result[]> {
    const setup = setups[runs.length];
    if (!setup) return measure();
    return ServerProcess.with(setup, (server) =>
      Load.with([server], (load) => {
        runs.push({ server, load });
        return startNext();
      }),
    );
  }
  return startNext();
}
