import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { Checker } from './checker.ts';

/** No real pack is known to hang the loader or to fill its heap, so this one does what the folder is called. */
const WORKER = `
const { parentPort, workerData } = require('node:worker_threads');
import(${JSON.stringify(pathToFileURL(createRequire(import.meta.url).resolve('birpc')).href)}).then(({ createBirpc }) => {
  function digest(dir) {
    workerData.postMessage([dir + '/file', 'print']);
    if (dir === 'hangs') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    for (const heap = []; dir === 'greedy'; ) heap.push({ at: heap.length });
    return { hash: dir };
  }
  createBirpc({ digest }, { post: (data) => parentPort.postMessage(data), on: (listener) => parentPort.on('message', listener) });
});`;

function startChecker(options = {}) {
  const resourceLimits = { maxOldGenerationSizeMb: 32 };
  const startWorker = (port) =>
    new Worker(WORKER, { eval: true, workerData: port, transferList: [port], resourceLimits });
  const checker = new Checker({ startWorker, ...options });
  onTestFinished(() => checker.stop());
  return checker;
}

test('a pack that fills the heap is broken, its files are known, and the next one is checked', async () => {
  const checker = startChecker();
  const [greedy, good] = await Promise.all([checker.check('greedy'), checker.check('good')]);
  expect(greedy.verdict).toEqual({ errors: [expect.stringContaining('memory')] });
  expect([...greedy.fingerprints]).toEqual([['greedy/file', 'print']]);
  expect(good.verdict).toEqual({ hash: 'good' });
});

test('others pass a pack that hangs', async () => {
  const checker = startChecker({ slowMs: 10 });
  const first = await Promise.race([checker.check('hangs'), checker.check('good')]);
  expect(first.verdict).toEqual({ hash: 'good' });
});

test('a pack that hangs is given up', async () => {
  const { verdict } = await startChecker({ timeoutMs: 100 }).check('hangs');
  expect(verdict).toEqual({ errors: [expect.stringContaining('more than 0.1 s')] });
});

test('a hurried check comes next', async () => {
  const checker = startChecker({ slowMs: 60_000 });
  const order = [];
  const checks = [...'abcd'].map((dir) => checker.check(dir).then(() => order.push(dir)));
  checker.hurry('d');
  await Promise.all(checks);
  expect(order.join('')).toBe('adbc');
});
