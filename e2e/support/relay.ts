import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

/** A TCP relay to a port on loopback, which can fail as networks do. */
export async function startRelay(targetPort: number) {
  const sockets = new Set<Socket>();
  /** The silenced sockets, each with its queued writes and close. */
  const silent = new Map<Socket, (() => void)[]>();
  let mode: 'open' | 'silent' | 'cut' = 'open';

  function pass(from: Socket, to: Socket) {
    const deliver = (send) => (silent.has(from) ? silent.get(from).push(send) : send());
    sockets.add(from.setNoDelay());
    if (mode === 'silent') silent.set(from, []);
    from.on('data', (chunk) => deliver(() => to.write(chunk)));
    from.on('close', () => (sockets.delete(from), deliver(() => to.end())));
    from.on('error', () => {});
  }

  const server = createServer((client) => {
    if (mode === 'cut') return void client.resetAndDestroy();
    const upstream = connect(targetPort, '127.0.0.1');
    pass(client, upstream);
    pass(upstream, client);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  function cut() {
    mode = 'cut';
    for (const socket of sockets) socket.destroy();
  }

  return {
    port: server.address().port,
    /** Ends every connection, and refuses new ones. */
    cut,
    /** Nothing passes, and nothing is closed. */
    silence() {
      mode = 'silent';
      for (const socket of sockets) if (!silent.has(socket)) silent.set(socket, []);
    },
    /** New connections work. The old ones deliver what they held or, with `newOnly`, stay silent for ever. */
    mend({ newOnly = false } = {}) {
      mode = 'open';
      for (const [socket, held] of silent) {
        if (newOnly) held.length = 0;
        if (newOnly && sockets.has(socket)) continue;
        silent.delete(socket);
        for (const send of held) send();
      }
    },
    /** Changes the target of new connections only, as a DNS change does. */
    pointAt: (port: number) => void (targetPort = port),
    async [Symbol.asyncDispose]() {
      cut();
      await once(server.close(), 'close');
    },
  };
}
