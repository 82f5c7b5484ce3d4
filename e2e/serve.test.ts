import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { startDuo } from '../packages/server/src/rooms/testing/play.ts';
import { joinRaw, postJson } from '../packages/server/src/rooms/testing/raw-socket.ts';
import { freePort, HOLDLINE, refusalOf, ROOT, startServer, until } from './support/server.ts';

const scratch = mkdtempSync(join(tmpdir(), 'holdline-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function serve(args: string[], env = {}) {
  const options = { cwd: scratch, env: { ...process.env, ...env }, encoding: 'utf8', timeout: 60_000 };
  return spawnSync(process.execPath, [HOLDLINE, 'serve', ...args], options);
}

function expectExplained({ status, stdout, stderr }, words: RegExp) {
  expect(stderr).toMatch(words);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect([status, stdout]).toEqual([1, '']);
}

describe("a host's mistake is explained", () => {
  test('a port in use, given by PORT', async () => {
    const other = createServer().listen(0);
    await once(other, 'listening');
    const { port } = other.address();
    expectExplained(
      serve([], { PORT: String(port), HOLDLINE_PORT: '' }),
      new RegExp(`Port ${port} is already in use.*--port`),
    );
    other.close();
  });

  test('a broken pack', () => {
    spawnSync(process.execPath, [HOLDLINE, 'init', 'pack'], { cwd: scratch });
    const path = join(scratch, 'pack/assets/data/player_data.json');
    writeFileSync(path, readFileSync(path, 'utf8').replace(/"hp": \d+/, '"hp": "lots"'));
    expectExplained(serve(['--content', 'pack']), /player_data\.json.*warrior\.hp/);
  });

  test.each([
    [['--port', '70000'], {}, /--port.*from 0 to 65535/],
    [[], { HOLDLINE_MAX_ROOMS: 'many' }, /HOLDLINE_MAX_ROOMS.*whole number/],
    [[], { HOLDLINE_WATCH: 'maybe' }, /on or off/],
    [['--redis', 'localhost:6379'], {}, /--redis takes a URL/],
    [['--password', ''], {}, /--password.*empty/],
    [['--private'], { HOLDLINE_PASSWORD: '' }, /^--private needs a password/],
    [[], { HOLDLINE_OPERATOR_KEY: '密钥' }, /^--operator-key takes ASCII/],
  ])('%j %j', (args, env, words) => expectExplained(serve(args, env), words));

  test('a Redis that is not there, without its password', async () => {
    const port = await freePort();
    const outcome = serve(['--redis', `redis://:hunter2@127.0.0.1:${port}`]);
    expectExplained(outcome, new RegExp(`Redis at 127.0.0.1:${port}`));
    expect(outcome.stderr).not.toContain('hunter2');
  });
});

test('every flag has an environment variable', () => {
  const help = serve(['--help']).stdout.replace(/\s+/g, ' ');
  const flags = [...help.matchAll(/ --([a-z-]+) [<[]/g)].map(([, flag]) => flag);
  expect(flags.length).toBeGreaterThan(20);
  for (const flag of flags) {
    expect(help).toContain(`env: HOLDLINE_${flag.toUpperCase().replaceAll('-', '_')})`);
  }
});

test('an empty environment variable counts as unset for the other commands too', () => {
  const env = { ...process.env, HOLDLINE_CONTENT: '' };
  const { stdout } = spawnSync(process.execPath, [HOLDLINE, 'check'], { cwd: scratch, env, encoding: 'utf8' });
  expect(stdout).toContain('The built-in pack is ready to play');
});

test('a repeated flag is warned of in every command, without its values', async () => {
  const warning = (flag: string) => `warning: ${flag} is given more than once. Only the last one counts.\n`;
  await using server = await startServer({ args: ['--password', 'barley', '--password=oats', '--password', 'sesame'] });
  await server.create({ password: 'sesame' });
  expect(server.output().match(/^warning.*\n/gm)).toEqual([warning('--password')]);
  expect(server.output()).not.toMatch(/barley|oats|sesame/);

  const args = [HOLDLINE, 'check', '--json', '--content', 'nowhere', '--content', join(ROOT, 'content')];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect([status, JSON.parse(stdout).ok, stderr]).toEqual([0, true, warning('--content')]);
});

test('the log says that an empty password is not set, at any log level', async () => {
  await using server = await startServer({ env: { HOLDLINE_PASSWORD: '', HOLDLINE_LOG_LEVEL: 'error' } });
  await until(() =>
    /Password: not set, so anyone.*Admin password: not set.*Operator key: not set/.test(server.output()),
  );
});

test('logs are JSON lines that hold no secret', async () => {
  const secrets = {
    HOLDLINE_PASSWORD: 'open-sesame',
    HOLDLINE_ADMIN_PASSWORD: 'root-of-all',
    HOLDLINE_OPERATOR_KEY: 'skeleton-key',
  };
  await using server = await startServer({ env: { ...secrets, HOLDLINE_LOG_LEVEL: 'debug', HOLDLINE_REDIS: '' } });
  const host = await server.create({ password: 'open-sesame' }, { 'x-holdline-key': 'skeleton-key' });
  const { token } = await host.request('seat');
  await host.request('chat', { text: 'between-friends' });
  await server.join(host.code, { token, password: 'open-sesame' });
  expect(await refusalOf(server.join(host.code, { token, password: 'near-miss' }))).toBe('password');
  await postJson(`${server.url}matchmake/create/match`, '{"password":"open-sesame",');
  await server.fetch('admin', { headers: { authorization: `Basic ${btoa(':root-of-all')}` } });
  await server.fetch(`api/replays/${host.code}`, { headers: { 'x-holdline-password': 'near-miss' } });
  await server.stop();

  const lines = server
    .output()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines[0].msg).toContain(`http://localhost:${server.port}/`);
  expect(lines[1].msg).toMatch(/^Password: set.*Admin password: set.*Operator key: set/);
  expect(lines.map(({ msg }) => msg)).toEqual(expect.arrayContaining(['Match opened', 'Match closed', 'Stopping']));
  for (const secret of [...Object.values(secrets), token, host.code, 'near-miss', 'between-friends']) {
    expect(server.output()).not.toContain(secret);
  }
});

test.each(['SIGTERM', 'SIGINT'])('%s tells the players and exits 0, whatever other sockets do', async (signal) => {
  await using server = await startServer();
  const { host } = await startDuo(server);
  (await joinRaw(server.url, host.code)).socket.pause();
  const halfSent = connect(server.port, '127.0.0.1').on('error', () => {});
  halfSent.write('POST /matchmake/create/match HTTP/1.1\r\n');

  server.child.kill(signal);
  await until(() => server.output().includes('Stopping'));
  // A second signal, as npm sends, changes nothing.
  expect(await server.stop(signal)).toBe(0);
  expect(await host.farewell()).toBe('restarting');
  expect(server.output()).not.toMatch(/"level":"(error|fatal)"/);
});

test('a signal to `npm start` reaches the server', async () => {
  const cwd = join(scratch, 'checkout');
  const { start } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).scripts;
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ scripts: { start } }));
  symlinkSync(dirname(HOLDLINE), join(cwd, 'dist'));

  await using server = await startServer({ command: ['npm', 'start', '--'], cwd });
  const host = await server.create();
  expect(await server.stop()).toBe(0);
  expect(await host.farewell()).toBe('restarting');
});
