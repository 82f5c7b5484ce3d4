import { Worker } from 'node:worker_threads';
import { UserError } from '../user-error.ts';
import { Damaged } from './encoding.ts';
const ERRORS = { damaged: Damaged, user: UserError, failure: Error };
function startWorker(workerData) {
    if (typeof BUNDLED !== 'undefined')
        return new Worker(new URL('store-worker.js', import.meta.url), { workerData });
    // Run from source, a thread has to load TypeScript for itself.
    const [tsx, entry] = [import.meta.resolve('tsx/esm/api'), new URL('worker.ts', import.meta.url).href];
    const code = `import(${JSON.stringify(tsx)}).then((tsx) => (tsx.register(), import(${JSON.stringify(entry)})))`;
    return new Worker(code, { workerData, eval: true });
}
/** The store, in a thread of its own: neither a slow disk nor compression can hold up a tick. */
export function threadedStore({ data, redis, leaseSeconds }) {
    const waiting = new Map();
    let worker = null;
    let nextId = 0;
    const listeners = [];
    function start() {
        let cause = new Error("The store's thread has stopped");
        return startWorker({ data, redis, leaseSeconds })
            .on('message', (message) => {
            if ('repair' in message)
                return listeners.forEach((listener) => listener(message.repair));
            const { id, value, error } = message;
            if (error)
                waiting.get(id)?.reject(new ERRORS[error.kind](error.message));
            else
                waiting.get(id)?.resolve(value);
            waiting.delete(id);
        })
            .on('error', (error) => (cause = error))
            .on('exit', () => {
            // The next call starts another.
            worker = null;
            for (const call of waiting.values())
                call.reject(cause);
            waiting.clear();
        });
    }
    function remote(method) {
        const call = (...args) => new Promise((resolve, reject) => {
            const id = nextId++;
            (worker ??= start()).postMessage({ id, method, args });
            waiting.set(id, { resolve, reject });
        });
        return call;
    }
    return {
        open: remote('open'),
        close: () => remote('close')().finally(() => worker?.terminate()),
        check: remote('check'),
        onRepair: (listener) => void listeners.push(listener),
        knows: remote('knows'),
        take: remote('take'),
        renew: remote('renew'),
        release: remote('release'),
        reportCrash: remote('reportCrash'),
        setAside: remote('setAside'),
        discard: remote('discard'),
        save: remote('save'),
        putPack: remote('putPack'),
        loadPack: remote('loadPack'),
        pack: remote('pack'),
        media: remote('media'),
        result: remote('result'),
        ownResult: remote('ownResult'),
        replay: remote('replay'),
        records: remote('records'),
        prune: remote('prune'),
    };
}
