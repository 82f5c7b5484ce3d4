// The entry point of the store's thread.
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { connectThread } from '../thread-rpc.ts';
import { BackendStore } from './backend-store.ts';
import { chooseBackend } from './choose-backend.ts';
import type { StoreLocation } from './location.ts';
import { STORE_ERRORS } from './store.ts';
import type { StoreEvents } from './threaded-store.ts';

const backend = await chooseBackend(workerData as StoreLocation);
backend.claim?.();
const store = new BackendStore(backend);
const mainThread = connectThread<StoreEvents>(parentPort as MessagePort, store, STORE_ERRORS);
store.onRepair((repair) => void mainThread.repaired.asEvent(repair));
