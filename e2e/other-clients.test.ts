// Runs what docs/clients.md tells its reader to run.
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { schema, t } from '@colyseus/schema';
import { Client } from 'colyseus.js';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { writeFiles } from '../packages/server/src/content/testing/scratch-pack.ts';
import { writeQuickPack } from '../packages/server/src/store/testing/quick-pack.ts';
import { HOLDLINE, ROOT, startMatch, startServer, TestClient, until } from './support/server.ts';

const PAGE = readFileSync(join(ROOT, 'docs/clients.md'), 'utf8');
const folder = mkdtempSync(join(tmpdir(), 'holdline-'));
let server;

beforeAll(async () => {
  const shipped = readFileSync(join(dirname(HOLDLINE), 'schema/match-state.ts'));
  writeFiles(folder, { 'node_modules/holdline/dist/schema/match-state.ts': shipped });
  server = await startServer({ args: ['--content', writeQuickPack(join(folder, 'pack'))] });
});
afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

/** Runs the page's command for a language, and returns the files that it wrote, joined. */
function generate(language: string) {
  const args = new RegExp(`^npx schema-codegen (.*--${language}.*)`, 'm').exec(PAGE)[1].split(' ');
  const codegen = join(ROOT, 'node_modules/@colyseus/schema/bin/schema-codegen');
  const printed = execFileSync(process.execPath, [codegen, ...args], { cwd: folder, encoding: 'utf8' });
  const names = [...printed.matchAll(/^generated.*: (.+)/gm)].map(([, name]) => name);
  return names.map((name) => readFileSync(join(folder, language, name), 'utf8')).join('\n');
}

/** Each class's fields, as `[index, name, type, child]`. */
function classesIn(code: string, heading: RegExp, field: RegExp, read) {
  const [, ...parts] = code.split(heading);
  const names = parts.filter((_, index) => index % 2 === 0);
  return Object.fromEntries(names.map((name, index) => [name, [...parts[2 * index + 1].matchAll(field)].map(read)]));
}

/** The same for the classes that the SDK has built from the server's handshake. Those have no names of their own. */
function expectHandshake(classes, name: string, Reflected) {
  const metadata = Reflected[Symbol.metadata];
  const fields = Object.keys(metadata).filter((key) => /^\d+$/.test(key));
  expect(classes[name], name).toEqual(
    fields.map((key) => {
      const { index, name: field, type } = metadata[key];
      if (typeof type === 'string') return [index, field, type, undefined];
      const [[kind, child]] = Object.entries(type);
      if (typeof child === 'string') return [index, field, kind, child];
      expectHandshake(classes, classes[name][index][3], child);
      return [index, field, kind, classes[name][index][3]];
    }),
  );
}

function toSchema(classes, name: string) {
  const builder = ([, field, type, child]) => [field, t[type](classes[child] ? toSchema(classes, child) : child)];
  return schema(Object.fromEntries(classes[name].map(builder)), name);
}

test("schema-codegen's C# and GDScript match the server's handshake, and decode its state", async () => {
  const csharp = generate('csharp');
  const classes = classesIn(
    csharp,
    /partial class (\w+)/,
    /Type\((\d+), "(\w+)"(?:, typeof\(.*<(\w+)>\))?(?:, "(\w+)")?\)\]\s+public \S+ @?(\w+)/g,
    ([, index, type, Child, primitive, name]) => [Number(index), name, type, primitive ?? Child],
  );
  for (const keyword of ['string @class', 'bool @public']) expect(csharp).toContain(keyword);
  const gdscript = classesIn(
    generate('gdscript'),
    /^class (\w+) extends/m,
    /Field\.new\("(\w+)", Colyseus\.Schema\.(\w+)(?:, Colyseus\.Schema\.(\w+)|, (\w+))?\)/g,
    ([, name, type, primitive, Child], index) => [index, name, type.toLowerCase(), primitive?.toLowerCase() ?? Child],
  );
  expect(gdscript).toEqual(classes);

  const host = await server.create();
  expectHandshake(classes, 'MatchState', host.state.constructor);
  const joining = new Client(server.url).joinById(host.code, { role: 'spectator' }, toSchema(classes, 'MatchState'));
  const typed = new TestClient(await joining);
  await startMatch(host);
  await host.request('startAction', { action: 'Action.Place', class: 'guard', spot: 4 });
  await until(() => host.state.entities.size > 1);
  await host.request('pause');
  await until(() => isDeepStrictEqual(typed.state.toJSON(), host.state.toJSON()));
  await typed.leave();
});

/** Stands in for the package, whose part is to call the script once for each client, and to draw the figures. */
const LOADTEST = `export async function cli(main) {
  const options = { endpoint: process.argv[2], roomName: 'match', numClients: 5 };
  for (let clientId = 0; clientId < options.numClients; clientId++) await main({ ...options, clientId });
}`;

test('the script for @colyseus/loadtest fills matches, starts them and places units', async () => {
  writeFiles(folder, {
    'load.mjs': /```js\n(.*?)```/s.exec(PAGE)[1],
    'node_modules/@colyseus/loadtest/package.json': { type: 'module', exports: './index.js' },
    'node_modules/@colyseus/loadtest/index.js': LOADTEST,
  });
  symlinkSync(join(ROOT, 'node_modules/colyseus.js'), join(folder, 'node_modules/@colyseus/sdk'), 'junction');
  const { version } = JSON.parse(readFileSync(join(ROOT, 'node_modules/colyseus.js/package.json'), 'utf8'));
  expect(PAGE).toContain(`@colyseus/sdk@${version} `);
  const [rooms, requests] = await Promise.all(['holdline_rooms', 'holdline_requests_total'].map(server.metric));
  const child = spawn(process.execPath, ['load.mjs', server.url], { cwd: folder, stdio: 'inherit' });
  onTestFinished(() => void child.kill());
  // Each client asks for its seat and gets ready. Any further request is a placement, in a match that runs.
  await until(async () => (await server.metric('holdline_requests_total')) >= requests + 3 * 5);
  expect(await server.metric('holdline_rooms')).toBe(rooms + 2);
});
