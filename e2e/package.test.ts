import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startDuo } from '../packages/server/src/rooms/testing/play.ts';
import { needProgram } from '../testing/needs.ts';
import { briefPack } from './support/brief-pack.ts';
import { expectMembersServer } from './support/examples/members-server.ts';
import { expectNewStep } from './support/examples/new-step.ts';
import { expectSearchBot } from './support/examples/search-bot.ts';
import { expectTools } from './support/examples/tools.ts';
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

/** It compiles only if the types are real: `any` would leave each expected error unused. */
const MISUSES = `import { findWay, type Turn } from 'holdline/bot';
import { createServer } from 'holdline/server';
import { createMatch, defineStep } from 'holdline/sim';
declare const turn: Turn;
// @ts-expect-error
findWay(turn.level, 1, turn.level.spots[0], turn.level.spots[1], 'far');
// @ts-expect-error
createMatch({ difficulty: 'nightmare' });
// @ts-expect-error
createMatch().request(0, 'startAction', { spot: 1 });
// @ts-expect-error
createMatch().step()[0].amount;
// @ts-expect-error
defineStep({ fields: { burn: { type: 'number' } }, apply: ({ values }) => void values.burn.length });
// @ts-expect-error
await createServer({ maxRooms: 'many' });
// @ts-expect-error
await createServer({ hooks: { onResult: (result) => result.token } });
// @ts-expect-error
(await createServer()).app.get('/', (request, response) => response.shout(request.path));
`;

/** Copies the examples, and the first program of each library's page, into `dir`. */
function copyPrograms(dir: string) {
  const home = join(dir, 'node_modules/holdline');
  const examples = readdirSync(join(home, 'examples'));
  for (const name of examples) copyFileSync(join(home, 'examples', name), join(dir, name));
  const pages = ['sim', 'server', 'steps'].map((page) => {
    const [, program] = /```js\n(.*?)```/s.exec(readFileSync(join(home, `docs/${page}.md`), 'utf8'));
    writeFileSync(join(dir, `${page}-page.mts`), program);
    return `${page}-page.mts`;
  });
  writeFileSync(join(dir, 'misuses.mts'), MISUSES);
  return [...examples, ...pages, 'misuses.mts'];
}

async function expectLibraries(dir: string) {
  // The package's own types are checked too, with nothing installed but what it depends on.
  const strictly = '--noEmit --allowJs --checkJs --strict --module nodenext --target es2023 --types node'.split(' ');
  await run(dir, process.execPath, join(ROOT, 'node_modules/typescript/bin/tsc'), ...strictly, ...copyPrograms(dir));

  const printed = await run(dir, 'npx', '--no', 'holdline', 'simulate', '--bot', 'bot.mjs', '--runs', '1', '--json');
  expect(JSON.parse(printed)).toMatchObject({ wins: 1 });
  await expectSearchBot(dir);
  await expectMembersServer(dir);
  await expectNewStep(dir);
}

async function expectSimPageToRun(dir: string) {
  copyFileSync(join(dir, 'sim-page.mts'), join(dir, 'sim-page.mjs'));
  expect(await run(dir, process.execPath, 'sim-page.mjs')).toMatch(
    /^Placed a \w+\nwon at tick \d+, with \d+ deaths\n$/,
  );
}

function expectDocsAndNotices(dir: string) {
  const home = join(dir, 'node_modules/holdline');
  const read = (path: string) => readFileSync(join(home, path), 'utf8');
  const pages = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  const linked = ['README.md', ...pages.map((name) => `docs/${name}`)].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) => join(dirname(page), target)),
  );
  expect(linked).toContain('docs/images/battle.jpg');
  // A file that a page links to belongs in `files`, in package.json.
  expect(linked.filter((path) => !existsSync(join(home, path)))).toEqual([]);

  // esbuild names each file that it bundled in a comment.
  const code = readdirSync(join(home, 'dist'))
    .filter((name) => name.endsWith('.js'))
    .map((name) => read(`dist/${name}`));
  const bundled = [
    ...code.join('\n').matchAll(/^\/\/ .*?(node_modules\/(?:.*\/node_modules\/)?(?:@[^/]+\/)?[^/]+)\//gm),
  ];
  const folders = [...new Set(bundled.map(([, folder]) => folder))];
  expect(folders).toContain('node_modules/express');
  const inClient = ['phaser', 'eventemitter3', 'preact', 'colyseus.js', '@fontsource-variable/fredoka'];
  for (const [path, packages] of [
    ['dist', folders],
    ['dist/client', inClient.map((name) => `node_modules/${name}`)],
  ]) {
    const notices = read(`${path}/THIRD-PARTY-NOTICES.txt`);
    const missing = packages.filter((folder) => {
      const { name, version } = JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));
      return !notices.includes(`=\n${name} ${version}`);
    });
    expect(missing).toEqual([]);
  }
  expect(read('dist/THIRD-PARTY-NOTICES.txt')).toContain(
    readFileSync(join(ROOT, 'node_modules/express/LICENSE'), 'utf8').trim(),
  );
  expect(read('dist/client/THIRD-PARTY-NOTICES.txt')).toContain('SIL OPEN FONT LICENSE Version 1.1');
}

test('the tarball installs in an empty folder with its docs and notices, plays, and runs the examples', async () => {
  using installed = await install('tarball');
  expectDocsAndNotices(installed.dir);
  await expectLibraries(installed.dir);
  await expectSimPageToRun(installed.dir);
  await expectTools(installed.dir);
  await expectPlayable(installed.dir);
}, 900_000);

describe.skipIf(!needProgram('git'))('from a git URL', () => {
  test('it installs in an empty folder, plays, and runs the examples', async () => {
    using installed = await install('git');
    await expectLibraries(installed.dir);
    await expectPlayable(installed.dir);
  }, 900_000);
});
