import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Client } from 'colyseus.js';
import { expect, test } from 'vitest';
import { startTestServer, until } from './testing/server.ts';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

async function heapBytes() {
  for (let pass = 0; pass < 3; pass++) {
    await new Promise(setImmediate);
    collectGarbage();
  }
  return process.memoryUsage().heapUsed;
}

test('the heap is back at its baseline after 1,000 rooms', async () => {
  await using server = await startTestServer();
  const sdk = new Client(server.url);
  const rooms = [];

  async function playAndClose(count) {
    for (let played = 0; played < count; played++) {
      const connection = await sdk.create('match', { name: 'Bot', bot: true });
      connection.onMessage('*', () => {});
      await connection.request('ready');
      rooms.push(new WeakRef(server.room(connection.roomId)));
      await Promise.all([
        new Promise((left) => connection.onLeave(left)),
        server.room(connection.roomId).close('empty'),
      ]);
    }
  }
  const inParallel = async (count) => {
    await Promise.all(Array.from({ length: 10 }, () => playAndClose(count / 10)));
    await until(async () => (await server.metric('holdline_clients')) === 0);
  };

  await inParallel(200);
  const baseline = await heapBytes();
  await inParallel(1000);
  const growth = (await heapBytes()) - baseline;

  expect(rooms).toHaveLength(1200);
  expect(rooms.filter((room) => room.deref())).toHaveLength(0);
  // The slack is for compiled code, which is still growing.
  expect(growth).toBeLessThan(4_000_000);
}, 120_000);
