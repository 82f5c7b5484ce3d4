import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';
import { png } from '../../packages/server/src/content/testing/pictures.ts';
import { dataFile } from '../../packages/server/src/content/testing/small-pack.ts';
import { writeQuickPack } from '../../packages/server/src/store/testing/quick-pack.ts';
import { needProgram } from '../../testing/needs.ts';
import { HOLDLINE, startServer, until } from '../support/server.ts';

const scratch = mkdtempSync(join(tmpdir(), 'holdline-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));
export const folder = () => mkdtempSync(join(scratch, 'data-'));
export const content = writeQuickPack(folder());

export const FIXTURES = join(import.meta.dirname, '../fixtures');
export const FOR_EVER = ['--keep-days', '99999', '--keep-replay-days', '99999', '--keep-lobby-hours', '9999999'];

export function copyOf(fixture) {
  const data = folder();
  cpSync(join(FIXTURES, fixture), data, { recursive: true });
  return { data, ...JSON.parse(readFileSync(join(data, 'facts.json'), 'utf8')) };
}

/** A prefix for a command. It makes file permissions apply to root too. */
export const unprivileged =
  process.getuid?.() === 0 ? [needProgram('setpriv'), '--bounding-set=-dac_override,-dac_read_search'] : [];

export const serve = (data, ...args) => startServer({ data, args: ['--content', content, ...args] });

/** It has neither the fixtures' class nor their picture, and loads much faster than the built-in pack. */
const otherContent = writeQuickPack(folder(), ({ files, guard }) => {
  files[dataFile('player_data')] = { sentry: guard };
  files['assets/figure.png'] = png(64, 32);
});
export const OTHER_PACK = ['--content', otherContent];
export const serveFixture = (data, options = {}) =>
  startServer({ data, args: [...OTHER_PACK, ...FOR_EVER], ...options });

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
