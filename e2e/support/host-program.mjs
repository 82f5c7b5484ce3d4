// A program that has a server inside it, and that its parent directs by messages. It never calls `process.exit`.
import { pathToFileURL } from 'node:url';

const listeners = () => process.eventNames().map((name) => `${String(name)} ${process.listenerCount(name)}`);
const [listenersBefore, consoleBefore] = [listeners(), { ...console }];
const { createServer } = await import(pathToFileURL(process.argv[2]).href);

const never = () => (process.send('hanging'), new Promise(() => {}));
const hooks = { onJoin: ({ auth }) => (auth === 'hang' ? never() : true), onChat: never };
let server;

const orders = {
  start: async (options) => ({ url: (server = await createServer({ ...options, hooks })).url }),
  close: async () => ({ closed: await server.close() }),
  /** What differs in the process since before the import, other than the channel to the parent. */
  changes: async () => ({
    listeners: listeners().filter((entry) => !listenersBefore.includes(entry) && !entry.startsWith('message ')),
    console: Object.keys(consoleBefore).filter((name) => console[name] !== consoleBefore[name]),
  }),
};

process.on('message', async ({ order, options }) => {
  process.send(await orders[order](options).catch((error) => ({ error: error.message })));
});
process.send({ isReady: true });
