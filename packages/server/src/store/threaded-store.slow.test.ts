import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../content/testing/scratch-pack.ts';
import { UserError } from '../user-error.ts';
import { Damaged } from './backends/encoding.ts';
import { runSql } from './testing/places.ts';
import { packOf, unloaded } from './testing/saves.ts';
import { threadedStore } from './threaded-store.ts';

function open(data = scratchFolder()) {
  const store = threadedStore({ data });
  onTestFinished(() => store.close());
  return store;
}

test("an error from the store's thread keeps its class and message", async () => {
  const data = scratchFolder();
  const store = open(data);
  const damaged = await store.loadPack('absent').catch((error) => error);
  expect([damaged.constructor, damaged.message]).toEqual([Damaged, 'its pack is missing']);

  const second = await open(data)
    .open()
    .catch((error) => error);
  expect([second.constructor, second.message]).toEqual([UserError, expect.stringContaining('Another Holdline server')]);

  runSql(data, 'DROP TABLE matches');
  const other = await store.knows('A').catch((error) => error);
  expect([other.constructor, other.message]).toEqual([Error, expect.stringContaining('no such table')]);
});

test('when the thread dies, its pending calls are rejected, and the next call starts a new thread', async () => {
  const store = open();
  await store.putPack(packOf('p'));
  await store.save([unloaded('A')]);

  const post = vi.spyOn(Worker.prototype, 'postMessage').mockImplementationOnce(function () {
    void this.terminate();
  });
  onTestFinished(() => post.mockRestore());
  await expect(store.knows('A')).rejects.toThrow('The thread has stopped');
  expect(await store.knows('A')).toBe(true);
});
