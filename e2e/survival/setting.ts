import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';
import { writeQuickPack } from '../../packages/server/src/store/testing/quick-pack.ts';
import { HOLDLINE, startServer, until } from '../support/server.ts';

const scratch = mkdtempSync(join(tmpdir(), 'holdline-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));
export const folder = () => mkdtempSync(join(scratch, 'data-'));
export const content = writeQuickPack(folder());

export const serve = (data, ...args) => startServer({ data, args: ['--content', content, ...args] });
export const run = promisify(execFile);
export const holdline = (...args) => run(process.execPath, [HOLDLINE, ...args]).catch((failure) => failure);
export const seatsOf = ({ players }) => [...players.values()].map(({ seat, name, bot }) => ({ seat, name, bot }));
export const logged = (server, message) =>
  server
    .output()
    .split('\n')
    .filter((line) => line.includes(message))
    .map((line) => JSON.parse(line));
export const problemsOf = async (server) => (await server.json('readyz')).problems.join();

export async function expectAdvancing(player) {
  const tick = await player.tick();
  await until(async () => (await player.tick()) >= tick + 10);
}
