import { Load, type Reading } from '../harness/load.ts';
import { figure, printTable, printTarget, type BenchOptions } from '../harness/print.ts';
import { ServerProcess } from '../harness/server-process.ts';
import type { Recording, ServerKind, ServerOptions } from '../server/contract.ts';

/** Long enough for the compiler to finish with the hot code. */
export const SETTLE_SECONDS = 15;

interface Result extends Reading {
  kind: ServerKind;
  heapPerRoom: number;
  residentPerRoom: number;
  recordings: Recording[];
}

function measure(kind: ServerKind, { rooms, seconds }: BenchOptions, more?: Partial<ServerOptions>): Promise<Result> {
  return ServerProcess.with({ kind, ...more }, (server) =>
    Load.with([server], async (load) => {
      const empty = await server.call('memory');
      await load.growTo(rooms);
      await load.read(SETTLE_SECONDS);
      const reading = await load.read(seconds, kind === 'ours');
      const full = await server.call('memory');
      const heapPerRoom = (full.heapBytes - empty.heapBytes) / rooms;
      const residentPerRoom = (full.residentBytes - empty.residentBytes) / rooms;
      return { ...reading, kind, heapPerRoom, residentPerRoom, recordings: load.recordings };
    }),
  );
}

export async function rooms(options: BenchOptions): Promise<void> {
  const ours = await measure('ours', options);
  const textbook = await measure('textbook', options);
  const fullRate = await measure('ours', options, { fullRate: true });
  const floor = await measure('floor', options, { recordings: ours.recordings });
  const row = (label: string, valueOf: (result: Result) => number, decimals = 0): string[] => [
    label,
    ...[ours, fullRate, textbook, floor].map((result) => figure(valueOf(result), decimals)),
  ];
  printTable(
    [`${options.rooms} rooms`, 'Holdline', 'at full rate', 'textbook', 'floor'],
    row('bytes a second per client', (each) => each.bytesPerClient),
    row('patches a second per client', (each) => each.patchesPerClient, 1),
    row('ticks a second per room', (each) => each.ticksPerRoom, 1),
    row('CPU ms a second per room', (each) => each.cpuMs / each.rooms, 2),
    row('heap and buffers per room, kB', (each) => each.heapPerRoom / 1000),
    row('resident memory per room, kB', (each) => each.residentPerRoom / 1000),
    row('request latency p50, ms', (each) => each.latencyMs.p50, 1),
    row('request latency p99, ms', (each) => each.latencyMs.p99, 1),
    row('failed requests', (each) => each.failures),
  );

  const bytes = ours.bytesPerClient;
  const saving = textbook.bytesPerClient / bytes;
  const bytesResult = `${figure(bytes)}, 1/${figure(saving, 1)} of the textbook room's`;
  printTarget('bytes a second per client', bytesResult, 'at most 1,500, and 1/8', bytes <= 1500 && saving >= 8);
  const cpu = ours.cpuMs / textbook.cpuMs;
  const cpuResult = `${figure(cpu, 2)}× the textbook room's, ${figure(ours.cpuMs / floor.cpuMs, 1)}× the floor`;
  printTarget('CPU per room', cpuResult, "at most 0.5× the textbook room's", cpu <= 0.5);
  console.log(`        at full rate: ${figure(fullRate.cpuMs / textbook.cpuMs, 2)}× the textbook room's`);
  const megabytes = (bytes: number): string => `${figure(bytes / 1e6, 2)} MB`;
  const memoryResult = `${megabytes(ours.heapPerRoom)} of heap and buffers, ${megabytes(ours.residentPerRoom)} resident`;
  printTarget('memory per room', memoryResult, 'at most 1 MB', ours.heapPerRoom <= 1e6);
}
