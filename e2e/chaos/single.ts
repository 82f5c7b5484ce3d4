import { execFileSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import Database from 'libsql';
import { startRelay } from '../support/relay.ts';
import { reach, startServer, until } from '../support/server.ts';
import { LOSS } from './checker.ts';
import { startNode } from './node.ts';

/** One server on SQLite, which players reach through a relay. */
export async function startSingle({ checker, random, args, data }) {
  const node = await startNode(checker, { args, data });
  const relay = await startRelay(node.port);
  const database = join(data, 'holdline.db');
  const randomDelay = () => delay(random.between(200, 6000));
  const limitFiles = (size) => execFileSync('prlimit', ['--pid', String(node.process.child.pid), `--fsize=${size}:`]);

  const faults = {
    kill: { loss: LOSS.crash, inject: () => node.restart('SIGKILL') },
    'kill twice': {
      loss: LOSS.crash,
      async inject() {
        await node.restart('SIGKILL');
        // While matches are being restored, or just after.
        await delay(random.between(0, 600));
        checker.injectAgain();
        await node.restart('SIGKILL');
      },
    },
    stop: { loss: LOSS.nothing, inject: () => node.restart('SIGTERM') },
    freeze: {
      loss: LOSS.nothing,
      async inject() {
        node.signal('SIGSTOP');
        await randomDelay();
        node.signal('SIGCONT');
      },
    },
    'silent link to players': {
      loss: LOSS.nothing,
      async inject() {
        const newOnly = random.pick([true, false]);
        relay.silence();
        await randomDelay();
        // A request that was sent on a dead connection waits for its own timeout.
        if (newOnly) relay.cut();
        checker.noteDisruption();
        relay.mend();
      },
    },
    'full disk': {
      loss: LOSS.nothing,
      async inject() {
        limitFiles(1);
        await randomDelay();
        limitFiles('unlimited');
      },
    },
    'full disk, then kill': {
      loss: LOSS.unsaved,
      async inject({ allMarkedUnsaved }) {
        limitFiles(1);
        await allMarkedUnsaved();
        await node.restart('SIGKILL');
      },
    },
    'locked database': {
      loss: LOSS.nothing,
      async inject() {
        const blocker = new Database(database, { timeout: 5000 });
        blocker.exec('BEGIN IMMEDIATE');
        await randomDelay();
        blocker.exec('ROLLBACK');
        blocker.close();
      },
    },
    'data removed': {
      loss: LOSS.nothing,
      async inject() {
        const path = random.pick([data, data, database, `${database}-wal`]);
        rmSync(path, { recursive: true, maxRetries: 3 });
        await until(() => existsSync(path) && existsSync(database));
      },
    },
    'second server': {
      loss: LOSS.nothing,
      async inject() {
        const second = await startServer({ args, data }).catch(() => null);
        if (second) checker.violation('a second server started on the same folder');
        await second?.stop('SIGKILL');
      },
    },
  };

  const front = reach(`http://127.0.0.1:${relay.port}/`);
  return { nodes: [node], servers: () => [front], faults, close: () => relay[Symbol.asyncDispose]() };
}
