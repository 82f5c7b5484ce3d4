import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../packages/server/src/content/testing/scratch-pack.ts';
import { dataFile } from '../packages/server/src/content/testing/small-pack.ts';
import { writeQuickPack } from '../packages/server/src/store/testing/quick-pack.ts';
import { UNSTOPPABLE } from './support/brief-pack.ts';
import { scratchFile } from './support/command.ts';
import { startRelay } from './support/relay.ts';
import { freePort, HOLDLINE, startMatch, startServer, until } from './support/server.ts';

const PASSWORD = 'open sesame';
const folder = mkdtempSync(join(tmpdir(), 'holdline-'));
const content = writeQuickPack(join(folder, 'quick'));
let server;

/** It has heroes. Each stage is over at once, and costs the keep 1 of its 2 HP, so the second is lost. */
function writeRunPack(dir) {
  writeQuickPack(dir, ({ files, blob, guard, level }) => {
    const hero = { ...guard, cost: undefined, speed: 50, revive_time: 5 };
    Object.assign(blob, { speed: 1e4, tags: UNSTOPPABLE });
    const waves = [{ enemy_types: { blob: 1 }, spawn_interval: 0 }];
    files[dataFile('level_config')] = [{ ...level, prep_time: 0, waves }];
    files[dataFile('rules')] = { home_hp: 2 };
    files[dataFile('hero_data')] = { ann: hero, ben: hero, cy: hero };
    files[dataFile('boon_data')] = Object.fromEntries([...'abcd'].map((id) => [id, { who: 'own_units', atk: 2 }]));
  });
}

beforeAll(async () => {
  writeRunPack(join(folder, 'packs/run'));
  server = await startServer({
    args: ['--content', content, '--packs', join(folder, 'packs'), '--password', PASSWORD],
  });
});
afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

function startBot(...args: string[]) {
  const child = spawn(process.execPath, [HOLDLINE, 'bot', ...args], { env: { HOLDLINE_PASSWORD: PASSWORD } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (chunk) => (printed[stream] += chunk));
  return { child, printed, ended: once(child, 'close').then(([code]) => ({ code, ...printed })) };
}

const create = (options = {}) => server.create({ password: PASSWORD, ...options });
const botIn = (host, ...args) => startBot('--url', server.url, '--code', host.code, ...args);
const second = (host) => host.state.players.get('1');
const failure = (words) => ({ code: 1, stdout: '', stderr: expect.stringMatching(words) });

/** Calls the quick pack's wave that ends the match. */
async function lose(host) {
  await until(() => host.state.phase === 'running' && host.state.wave > 0);
  expect(await host.request('vote', { topic: 'wave' })).toEqual({ ok: true });
}

test('a TypeScript bot joins by a guarded link, readies again after a change, plays, and prints only JSON', async () => {
  const file = scratchFile(
    'bot.ts',
    `enum Tag { Place = 'Action.Place' }
     export default async ({ request, units }: any): Promise<void> => {
       console.log('thinking');
       if (units.length === 0) await request('startAction', { action: Tag.Place, class: 'guard', spot: 4 });
       await new Promise(() => {});
     };`,
  );
  const host = await create({ guarded: true, level: 2 });
  expect(await botIn(host).ended).toEqual(failure(/needs a player's link.*--invite\.\n$/));
  const link = `${server.url}#/join/${host.code}?invite=${(await host.request('seat')).invite}`;
  const bot = startBot('--code', link, '--bot', file, '--name', '小明', '--json');
  await until(() => second(host)?.ready);
  expect(second(host)).toMatchObject({ name: '小明', bot: true });

  await host.request('configure', { level: 1 });
  await startMatch(host);
  await until(() => [...host.state.entities.values()].some(({ owner, spot }) => owner === 1 && spot === 4));
  await lose(host);
  const { code, stdout, stderr } = await bot.ended;
  expect([code, stderr]).toEqual([0, expect.stringContaining('thinking\n')]);
  expect(JSON.parse(stdout)).toMatchObject({ code: host.code, seat: 1, outcome: 'lost', level: 1, homeHp: 0 });
  expect(await startBot('--code', link).ended).toEqual(failure(/^Cannot join \S+: That match has ended\.\n$/));
});

test('it follows a change of pack, takes a free hero, and plays an expedition to its end', async () => {
  const host = await create();
  const bot = botIn(host);
  await until(() => second(host)?.ready);
  await host.request('configure', { pack: 'run', mode: 'expedition' });
  await until(() => second(host).ready && second(host).heroClass === 'ben');
  const { token } = await host.request('seat');
  await host.request('ready');
  const next = await server.join(await until(() => host.state.rematch), { token, password: PASSWORD });
  await next.request('ready');
  const { code, stdout, stderr } = await bot.ended;
  expect([code, stderr]).toEqual([0, expect.stringContaining('Won stage 1, Field.')]);
  expect(stdout).toBe('Lost stage 2, Field (normal) in wave 1: 0 kills, 1 leak, keep at 0 of 2 HP.\n');
});

test('it takes the hero that it is given, and gives up its seat on Ctrl-C', async () => {
  const host = await create({ pack: 'run' });
  expect(await botIn(host, '--hero', 'dee').ended).toEqual(failure(/no hero "dee"\. It has ann, ben, cy\.\n$/));
  const bot = botIn(host, '--hero', 'cy');
  await until(() => second(host)?.heroClass === 'cy');
  bot.child.kill('SIGINT');
  expect((await bot.ended).code).toBe(130);
  await until(() => host.state.players.size === 1);
});

test('a bot that throws in mid-battle is named with its line, and frees its seat', async () => {
  const host = await create();
  await startMatch(host);
  const file = scratchFile('bot.mjs', 'export default () => {\n  throw new Error("no plan");\n};');
  expect(await botIn(host, '--bot', file).ended).toEqual(failure(/failed: Error: no plan \(.*bot\.mjs:2:9\)\n$/));
  await until(() => second(host).vacant);
});

test('it stops when it is kicked, and says why it cannot join', async () => {
  const host = await create();
  const bot = botIn(host);
  await until(() => second(host)?.ready);
  await host.request('kick', { seat: 1 });
  expect(await bot.ended).toEqual(failure(/\nThe host removed the bot from the match\.\n$/));

  const full = await create();
  for (let seat = 1; seat < 4; seat++) await server.join(full.code, { password: PASSWORD });
  expect(await botIn(full).ended).toEqual(failure(/^Cannot join \S+: Every seat in that match is taken\.\n$/));
  expect(await botIn(full, '--password', 'no').ended).toEqual(failure(/password is missing or wrong.*\n$/));
  expect(await botIn({ code: 'ccc ccc' }).ended).toEqual(failure(/^Cannot join CCC-CCC: No match has that code\.\n$/));
  const nowhere = startBot('--url', `127.0.0.1:${await freePort()}`, '--code', host.code);
  expect(await nowhere.ended).toEqual(failure(/^Cannot reach .*ECONNREFUSED.*\n$/));
});

test('it keeps its seat through a dropped link and a restart, and gives up on a server that stays down', async () => {
  const options = { port: await freePort(), data: scratchFolder(), args: ['--content', content] };
  await using first = await startServer(options);
  await using relay = await startRelay(options.port);
  const host = await first.create();
  const { token } = await host.request('seat');
  const bot = startBot('--url', `127.0.0.1:${relay.port}`, '--code', host.code, '--name', 'Patient');
  await until(() => second(host)?.ready);
  const hasty = startBot('--url', first.url, '--code', host.code, '--reconnect-seconds', '0');
  await until(() => host.state.players.get('2')?.ready);
  await startMatch(host);

  relay.cut();
  await until(() => !second(host).connected);
  relay.mend();
  const joins = () => bot.printed.stderr.match(/in seat 1\./g).length;
  await until(() => joins() === 2);

  await first.stop();
  expect(await hasty.ended).toEqual(failure(/\nGave up on \S+ after 0 s: .*\n$/));
  await using restarted = await startServer(options);
  // Only the bot has called the route that wakes the saved match.
  await until(() => joins() === 3);
  const back = await restarted.join(host.code, { token });
  expect(second(back)).toMatchObject({ name: 'Patient', connected: true });
  await lose(back);
  expect(await bot.ended).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Lost Field/) });
});
