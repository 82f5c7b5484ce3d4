import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { briefPack } from '../brief-pack.ts';
import { reach, refusalOf, until } from '../server.ts';

/** Runs the example in `dir`: a stranger is refused, a member wins a match, and the webhook gets its result. */
export async function expectMembersServer(dir: string) {
  copyFileSync(join(dir, 'node_modules/holdline/examples/members-server.mjs'), join(dir, 'members-server.mjs'));
  const pack = briefPack();
  const posted = [];
  const webhook = createServer(async (request, response) => (posted.push(await json(request)), response.end()));
  await once(webhook.listen(0, '127.0.0.1'), 'listening');

  const WEBHOOK_URL = `http://127.0.0.1:${webhook.address().port}/`;
  const env = { ...process.env, MEMBERS: 'ada:secret', PORT: '0', CONTENT: pack.dir, WEBHOOK_URL };
  const child = spawn(process.execPath, ['members-server.mjs'], {
    cwd: dir,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'close');
  onTestFinished(() => void (child.kill('SIGKILL'), webhook.close(), pack.remove()));
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  const [, url] = await until(() => /log in at (\S+\/)api\/login/.exec(output), 60_000);
  const server = reach(url);

  const logIn = (login: string) =>
    server.fetch('api/login', { headers: { authorization: `Basic ${btoa(login)}` }, redirect: 'manual' });
  expect((await logIn('ada:guess')).status).toBe(401);
  expect(await refusalOf(server.create())).toBe('denied');
  const auth = new URL((await logIn('ada:secret')).headers.get('location'), url).searchParams.get('auth');

  const ada = await server.create({ name: 'Ada', level: 2, auth });
  expect(await refusalOf(server.join(ada.code, { auth: 'a guess' }))).toBe('denied');
  await ada.request('ready');
  await until(() => posted.length > 0 && output.includes('Level 2 was won by Ada'), 60_000);
  expect(posted).toEqual([await server.json(`api/results/${ada.code}`)]);

  child.kill('SIGTERM');
  expect(await exited).toEqual([0, null]);
}
