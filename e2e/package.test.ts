import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startDuo } from '../packages/server/src/rooms/testing/play.ts';
import { needProgram } from '../testing/needs.ts';
import { briefPack } from './support/brief-pack.ts';
import { install, run } from './support/install.ts';
import { ROOT, startServer, until } from './support/server.ts';

async function expectPlayable(dir: string) {
  expect(readdirSync(join(dir, 'node_modules')).filter((name) => /colyseus|express|vite|phaser/.test(name))).toEqual(
    [],
  );
  const command = ['npx', '--no', 'holdline', 'serve'];

  await using server = await startServer({ command, cwd: dir });
  const page = await (await server.fetch('')).text();
  const script = await server.fetch(/src="\.\/(.*?\.js)"/.exec(page)[1]);
  expect([script.status, script.headers.get('cache-control')]).toEqual([200, expect.stringContaining('immutable')]);
  const { host } = await startDuo(server);
  // npx leaves a shell between itself and the server, which must stop all the same.
  await server.stop();
  expect(await host.farewell()).toBe('restarting');

  const pack = briefPack();
  await using brief = await startServer({ command, cwd: dir, args: ['--content', pack.dir] });
  pack.remove();
  // This level is over in a moment, whatever its player does.
  const player = await brief.create({ level: 2 });
  await player.request('ready');
  await until(() => player.state.phase === 'won');
  await until(async () => (await brief.json(`api/results/${player.code}`)).outcome === 'won');
}

async function expectExampleBotToWork(dir: string) {
  copyFileSync(join(dir, 'node_modules/holdline/examples/bot.mjs'), join(dir, 'bot.mjs'));
  // The types must stand alone, since nothing else is installed here.
  const strictly = ['--noEmit', '--allowJs', '--checkJs', '--strict', '--module', 'nodenext', '--target', 'es2023'];
  await run(dir, process.execPath, join(ROOT, 'node_modules/typescript/bin/tsc'), ...strictly, 'bot.mjs');
  const printed = await run(dir, 'npx', '--no', 'holdline', 'simulate', '--bot', 'bot.mjs', '--runs', '1', '--json');
  expect(JSON.parse(printed)).toMatchObject({ wins: 1 });
}

test('the tarball installs in an empty folder, plays, and runs the example bot', async () => {
  using installed = await install('tarball');
  await expectExampleBotToWork(installed.dir);
  await expectPlayable(installed.dir);
}, 400_000);

describe.skipIf(!needProgram('git'))('from a git URL', () => {
  test('it installs in an empty folder, and plays', async () => {
    using installed = await install('git');
    await expectPlayable(installed.dir);
  }, 400_000);
});
