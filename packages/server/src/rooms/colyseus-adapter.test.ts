// Contract tests: each runs one function of the adapter on a plain Colyseus room, with the real SDK and a real socket.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { LocalDriver, LocalPresence, matchMaker, Room } from '@colyseus/core';
import { MatchState } from '@holdline/shared/state/match-state';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Client } from 'colyseus.js';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createLog } from '../log.ts';
import {
  createLocalRoom,
  handleEveryType,
  interceptFrames,
  replaceSerializer,
  startMatchMaker,
} from './colyseus-adapter.ts';
import { StateStream } from './state-stream.ts';
import { until } from './testing/clients.ts';

class PlainRoom extends Room {
  onCreate({ setUp }) {
    setUp(this);
  }
}

const http = createServer();
const driver = new LocalDriver();
let address;

beforeAll(async () => {
  await once(http.listen(0, '127.0.0.1'), 'listening');
  address = `127.0.0.1:${http.address().port}`;
  new WebSocketTransport({ noServer: true, pingInterval: 0 }).attachToServer(http);
  await startMatchMaker(new LocalPresence(), driver, createLog({ logLevel: 'silent' }), address);
  matchMaker.defineRoomType('plain', PlainRoom);
});
afterAll(() => void http.close());

async function open(setUp = () => {}) {
  const { room, record } = await createLocalRoom('plain', { setUp });
  onTestFinished(() => room.disconnect());
  const reservation = await matchMaker.reserveSeatFor(record, {});
  const client = await new Client(`http://${address}`).consumeSeatReservation(reservation);
  client.reconnection.enabled = false;
  return { room, record, client };
}

test('the matchmaker uses our driver and public address', async () => {
  const { record } = await open();
  expect(await driver.findOne({ roomId: record.roomId })).toMatchObject({ publicAddress: address });
});

test('a local room gets its options by reference, and its record follows its metadata', async () => {
  let created;
  const { room, record } = await open((room) => Object.assign((created = room), { roomId: 'OURS' }));
  await room.setMetadata({ wave: 2 });
  expect(room).toBe(created);
  expect(record).toMatchObject({ roomId: 'OURS', processId: matchMaker.processId, metadata: { wave: 2 } });
});

test('every frame is intercepted, and Colyseus handles only those that are delivered', async () => {
  let frames = 0;
  const received = [];
  const { client } = await open((room) => {
    room.onMessage('say', (_, text) => received.push(text));
    // The first frame confirms the join.
    interceptFrames(room, (_, deliver) => void (++frames !== 3 && deliver()));
  });
  await until(() => frames === 1);
  for (const text of ['first', 'dropped', 'last']) client.send('say', text);
  await until(() => received.includes('last'));
  expect([frames, received]).toEqual([4, ['first', 'last']]);
});

test('the interceptor can catch what a malformed frame makes Colyseus throw', async () => {
  const errors = [];
  const { client } = await open((room) =>
    interceptFrames(room, (_, deliver) => {
      try {
        deliver();
      } catch (error) {
        errors.push(error);
      }
    }),
  );
  // Colyseus quotes an unknown type in its close frame, where a long one does not fit.
  client.send('x'.repeat(200));
  await until(() => errors.length > 0);
  expect(errors).toEqual([expect.any(RangeError)]);
});

test('one handler gets the messages and answers the requests of every type', async () => {
  const calls = [];
  const { client } = await open((room) => handleEveryType(room, (_, type, payload) => calls.push([type, payload])));
  client.send('message', 1);
  expect([await client.request('anything', 2), await client.request('__proto__', 3)]).toEqual([2, 3]);
  expect(calls).toEqual([
    ['message', 1],
    ['anything', 2],
    ['__proto__', 3],
  ]);
});

test('a replaced serializer gives a joining client its schema and state, and our patches fit them', async () => {
  const state = Object.assign(new MatchState(), { wave: 3 });
  const stream = new StateStream(state, () => {});
  stream.sendPatch();
  const { client } = await open((room) =>
    replaceSerializer(room, {
      handshake: () => stream.handshake(),
      getFullState: (joiner) => (stream.subscribe(joiner), stream.getFullState()),
    }),
  );
  await until(() => client.state?.wave === 3);
  state.kills = 7;
  stream.sendPatch();
  await until(() => client.state.kills === 7);
  expect(client.state.toJSON()).toEqual(state.toJSON());
});

test.each(['server', 'client', 'shared'])('the %s package pins Colyseus to exact versions', (name) => {
  const { dependencies } = JSON.parse(readFileSync(new URL(`../../../${name}/package.json`, import.meta.url), 'utf8'));
  const versions = Object.keys(dependencies).flatMap((key) => (key.includes('colyseus') ? dependencies[key] : []));
  expect(versions).not.toEqual([]);
  for (const version of versions) expect(version).toMatch(/(^|@)\d+\.\d+\.\d+$/);
});
