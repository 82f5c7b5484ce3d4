import { appendFileSync, cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { PackListing, ServerInfo } from '@holdline/shared/protocol/http';
import { median } from '@holdline/shared/rules/numbers';
import { DEFAULT_PACK_DIR } from '../../packages/server/src/content/default-pack.ts';
import { figure, printTable, printTarget, type BenchOptions } from '../harness/print.ts';
import { ServerProcess } from '../harness/server-process.ts';

const PACKS = 50;
const STARTS = 3;
const MAX_ADDED_MS = 2000;
/** Longer than the thread that checked the packs stays. */
const SETTLE_MS = 7000;
const ASK_EVERY_MS = 250;

/** Copies of the default pack in which every picture differs, so that no two share a hash or a file. */
function writePacks(dir: string): void {
  for (let number = 1; number <= PACKS; number++) {
    const pack = join(dir, `pack ${number}`);
    cpSync(DEFAULT_PACK_DIR, pack, { recursive: true });
    for (const path of readdirSync(pack, { recursive: true, encoding: 'utf8' }))
      if (path.endsWith('.svg')) appendFileSync(join(pack, path), `<!-- ${number} -->`);
  }
}

async function get(server: ServerProcess, path: string): Promise<unknown> {
  const response = await fetch(`http://127.0.0.1:${server.port}/${path}`);
  if (!response.ok) throw new Error(`${path} gave HTTP ${response.status}`);
  return response.json();
}

const listedBy = async (server: ServerProcess): Promise<PackListing[]> =>
  ((await get(server, 'api/info')) as ServerInfo).packs;

/** `startMs` is from starting the process to its first answer. */
function withServer<Result>(
  packs: string | undefined,
  use: (server: ServerProcess, startMs: number) => Promise<Result>,
): Promise<Result> {
  const beganAtMs = performance.now();
  return ServerProcess.with({ kind: 'holdline', unstaged: true, packs }, async (server) => {
    await listedBy(server);
    return use(server, performance.now() - beganAtMs);
  });
}

function measureRest(packs: string | undefined, seconds: number): Promise<string[]> {
  return withServer(packs, async (server, startMs) => {
    const readyAtMs = performance.now();
    const atOnce = (await listedBy(server)).length - 1;
    while (packs && (await listedBy(server)).length <= PACKS) await delay(ASK_EVERY_MS);
    const listedMs = startMs + performance.now() - readyAtMs;
    await delay(SETTLE_MS);
    const before = await server.call('usage');
    await delay(seconds * 1000);
    const idleMs = (await server.call('usage')).cpuMs - before.cpuMs;
    const idle = await server.call('memory');
    for (const { hash } of await listedBy(server)) await get(server, `api/packs/${hash}/lean`);
    const browsed = await server.call('memory');
    return [
      ...[figure(atOnce), figure(listedMs / 1000, 1), figure(idleMs / seconds / 10, 1)],
      ...[idle.heapBytes, idle.residentBytes, browsed.heapBytes].map((bytes) => figure(bytes / 1e6)),
    ];
  });
}

/** What a library of default-size packs costs while nobody plays them. */
export async function packs({ seconds }: BenchOptions): Promise<void> {
  const dir = mkdtempSync(join(tmpdir(), 'holdline-bench-packs-'));
  try {
    writePacks(dir);
    const starts: [without: number[], withPacks: number[]] = [[], []];
    for (let round = 0; round < STARTS; round++) {
      starts[0].push(await withServer(undefined, async (_, startMs) => startMs));
      starts[1].push(await withServer(dir, async (_, startMs) => startMs));
    }
    const [without, withPacks] = [median(starts[0]), median(starts[1])];
    const columns = [await measureRest(undefined, seconds), await measureRest(dir, seconds)];
    const names = [
      ...['packs in the first answer', 'until all are listed, s', 'idle, % of a core'],
      ...['heap and buffers, MB', 'resident, MB', 'heap and buffers after fetching every pack, MB'],
    ];
    printTable(
      ['packs in --packs', '0', `${PACKS}`],
      [`start, median of ${STARTS}, s`, figure(without / 1000, 2), figure(withPacks / 1000, 2)],
      ...names.map((name, row) => [name, ...columns.map((column) => column[row] ?? '')]),
    );
    const addedMs = withPacks - without;
    const target = `${MAX_ADDED_MS / 1000} s`;
    printTarget(`${PACKS} packs add to the start`, `${figure(addedMs / 1000, 2)} s`, target, addedMs <= MAX_ADDED_MS);
  } finally {
    rmSync(dir, { recursive: true });
  }
}
