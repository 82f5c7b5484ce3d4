// The thread that checks a library's packs.
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { connectThread } from '../../thread-rpc.ts';
import { fingerprintOf } from '../reading/fingerprint.ts';
import { digestPack, type Digester } from './digest.ts';

/** Each path is sent before it is read, so that the main thread knows what to watch even if this one never answers. */
const accesses = workerData as MessagePort;
const digester: Digester = {
  digest: (dir, steps) => digestPack(dir, steps, (path) => accesses.postMessage([path, fingerprintOf(path)])),
};
connectThread(parentPort as MessagePort, digester);
