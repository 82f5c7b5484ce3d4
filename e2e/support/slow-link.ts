import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { closePagesAt } from './open-pages.ts';

const ONE_WAY_MS = 100;
const JITTER_MS = [0, 25, -25, 10, -15, 30, -30, 5];

/** A TCP proxy to a port on loopback. It adds 200 ms to a round trip, give or take 60, and can stall as Wi-Fi does. */
export async function slowLink(targetPort: number) {
  const sockets = new Set<Socket>();
  const pairs = new Map<Socket, Socket>();
  let open = Promise.resolve();
  let chunks = 0;

  function relay(from: Socket, to: Socket) {
    let queue = Promise.resolve();
    function later(deliver: () => void) {
      const delayMs = ONE_WAY_MS + JITTER_MS[chunks++ % JITTER_MS.length];
      const due = new Promise((resolve) => setTimeout(resolve, delayMs));
      queue = queue
        .then(() => due)
        .then(() => open)
        .then(deliver);
    }
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('close', () => later(() => to.end()));
    from.on('error', () => {});
  }

  const server = createServer((client) => {
    const upstream = connect(targetPort, '127.0.0.1');
    pairs.set(client, upstream);
    relay(client, upstream);
    relay(upstream, client);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();

  return {
    url: `http://127.0.0.1:${port}/`,
    /** Holds all traffic until `work` is done, then delivers it in order. */
    async stalled<Result>(work: () => Promise<Result>) {
      let resume;
      open = new Promise((resolve) => (resume = resolve));
      return work().finally(resume);
    },
    /** Ends every connection as when a phone sleeps: the server sees it at once, and the page when it next sends. */
    sever() {
      for (const [client, upstream] of pairs) {
        upstream.removeAllListeners('close').destroy();
        client.once('data', () => client.resetAndDestroy());
      }
      pairs.clear();
    },
    async [Symbol.asyncDispose]() {
      await closePagesAt(port);
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}
