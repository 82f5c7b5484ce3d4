// Contract tests for the two classes that extend Colyseus's Redis packages, and so depend on their inner workings.
import { matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { REDIS, startRedis } from '../../../../../e2e/support/redis.ts';
import { ListingDriver } from './listing-driver.ts';
import { ResilientPresence } from './resilient-presence.ts';

describe.skipIf(!REDIS)("Colyseus's Redis packages", () => {
  function connect({ url }) {
    const client = new Redis(url).on('error', () => {});
    onTestFinished(() => client.disconnect());
    return client;
  }

  test("our driver and the library's read each other's records", async () => {
    await using redis = await startRedis();
    const [ours, theirs] = [new ListingDriver(connect(redis)), new RedisDriver(connect(redis))];
    const record = (roomId) => ({ roomId, name: 'match', processId: matchMaker.processId ?? 'node' });
    await ours.persist(record('AAAAAA'), true);
    await theirs.persist(record('BBBBBB'), true);
    expect(await theirs.findOne({ roomId: 'AAAAAA' })).toMatchObject(record('AAAAAA'));
    expect((await ours.all()).map(({ roomId }) => roomId).sort()).toEqual(['AAAAAA', 'BBBBBB']);
  });

  test('our presence watches the connection that the library subscribes on', async () => {
    await using redis = await startRedis();
    const presence = new ResilientPresence(connect(redis));
    onTestFinished(() => presence.shutdown());
    const heard = [];
    const subscribers = () => redis.call('CLIENT', 'LIST', 'TYPE', 'pubsub').then((list) => list.match(/^id=\d+/gm));
    await presence.ready();
    await presence.subscribe('topic', (message) => heard.push(message));
    const [before] = await subscribers();
    presence.reconnect();
    await expect.poll(subscribers, { timeout: 20_000 }).toEqual([expect.not.stringMatching(`^${before}$`)]);
    await presence.publish('topic', 'hello');
    await expect.poll(() => heard, { timeout: 20_000 }).toEqual(['hello']);
    expect(presence.isListening).toBe(true);
  });
});
