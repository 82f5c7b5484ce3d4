import { parentPort, workerData } from 'node:worker_threads';
import { UserError } from '../user-error.ts';
import { BackendStore } from './backend-store.ts';
import { chooseBackend } from './backends/choose.ts';
import { Damaged } from './encoding.ts';
import type { StoreLocation } from './location.ts';
import type { Call, Reply } from './threaded-store.ts';

const backend = await chooseBackend(workerData as StoreLocation);
backend.claim?.();
const store = new BackendStore(backend);
store.onRepair((repair) => parentPort?.postMessage({ repair }));

async function answer({ id, method, args }: Call): Promise<Reply> {
  try {
    return { id, value: await Reflect.apply(store[method], store, args) };
  } catch (error) {
    const kind = error instanceof Damaged ? 'damaged' : error instanceof UserError ? 'user' : 'failure';
    return { id, error: { kind, message: error instanceof Error ? error.message : String(error) } };
  }
}

parentPort?.on('message', (call: Call) => void answer(call).then((reply) => parentPort?.postMessage(reply)));
