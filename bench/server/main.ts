// A server under measurement, in a process of its own.
import { performance } from 'node:perf_hooks';
import { Encoder } from '@colyseus/schema';
import { counters, type BenchServer, type Calls, type ServerKind, type ServerOptions } from './contract.ts';

const STARTERS: Record<ServerKind, () => Promise<{ start(options: ServerOptions): Promise<BenchServer> }>> = {
  holdline: () => import('./holdline.ts'),
  textbook: () => import('./textbook.ts'),
  floor: () => import('./floor.ts'),
};

// Colyseus calls `process.send` if it exists, which would disturb the benchmark's own messages.
const send = process.send?.bind(process);
process.send = undefined;

const { encode, encodeAll } = Encoder.prototype;
Encoder.prototype.encodeAll = function (...args) {
  counters.fullEncodes++;
  return encodeAll.apply(this, args);
};
Encoder.prototype.encode = function (...args) {
  counters.encodes++;
  return encode.apply(this, args);
};

function callsFor(server: BenchServer): Calls {
  return {
    usage() {
      const { user, system } = process.cpuUsage();
      return { cpuMs: (user + system) / 1000, mainThreadMs: performance.eventLoopUtilization().active, ...counters };
    },
    memory() {
      // The second collection frees what the first one's finalizers released.
      globalThis.gc?.();
      globalThis.gc?.();
      const { heapUsed, external, rss } = process.memoryUsage();
      return { heapBytes: heapUsed + external, residentBytes: rss };
    },
    finish: (code) => server.finish?.(code),
  };
}

process.once('message', async (options: ServerOptions) => {
  const server = await (await STARTERS[options.kind]()).start(options);
  const calls = callsFor(server);
  process.on('message', async ([name, argument]: [keyof Calls, string]) => {
    send?.({ result: (await calls[name](argument)) ?? 'done' });
  });
  send?.({ result: server.port });
});
process.on('disconnect', () => process.exit());
send?.({ result: 'listening' });
