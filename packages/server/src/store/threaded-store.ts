import type { Worker } from 'node:worker_threads';
import { startThread } from '../start-thread.ts';
import { connectThread } from '../thread-rpc.ts';
import type { Repair } from './backends/backend.ts';
import type { StoreLocation } from './location.ts';
import { STORE_ERRORS, type Store } from './store.ts';

/** What the store's thread can call in the main thread. */
export interface StoreEvents {
  repaired(repair: Repair): void;
}

/** Runs the store in its own thread, so that a slow disk or compression never delays a tick. */
export function threadedStore({ data, redis, leaseSeconds }: StoreLocation): Store {
  const listeners: StoreEvents['repaired'][] = [];
  const events: StoreEvents = { repaired: (repair) => listeners.forEach((listener) => listener(repair)) };
  let thread: { worker: Worker; store: Store } | null = null;
  let isClosed = false;

  /** Starts the thread on the first call, and again after it has died. */
  function remoteStore(): Store {
    if (!thread) {
      const workerData = { data, redis, leaseSeconds };
      const worker = startThread('store-worker', new URL('worker.ts', import.meta.url), { workerData }).on(
        'exit',
        () => (thread = null),
      );
      thread = { worker, store: connectThread<Store>(worker, events, STORE_ERRORS) };
    }
    return thread.store;
  }

  const local: Partial<Store> = {
    onRepair: (listener) => void listeners.push(listener),
    async close() {
      const last = thread;
      isClosed = true;
      await last?.store.close().finally(() => last.worker.terminate());
    },
  };
  // A late call must not start the thread again, which would lock the data folder and keep the process alive.
  const refuse = (): Promise<never> => Promise.reject(new Error('The store is closed'));
  return new Proxy(local, {
    get: (_, method: keyof Store) => local[method] ?? (isClosed ? refuse : remoteStore()[method]),
  }) as Store;
}
