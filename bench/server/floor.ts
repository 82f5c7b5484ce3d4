import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import type { BenchServer, ServerOptions } from './contract.ts';

/** Short enough to keep each patch close to its recorded time. */
const INTERVAL_MS = 10;
/** The size of a response that holds `{ ok: true }`. */
const ANSWER = Buffer.alloc(10);

/** Sends recorded patches at their recorded times, in a loop, and answers each request. The URL's path is the room's index. */
export async function start({ recordings = [] }: ServerOptions): Promise<BenchServer> {
  const rooms = recordings.map((recording) => ({ ...recording, sockets: [] as WebSocket[], sent: 0 }));
  const server = new WebSocketServer({ port: 0, host: '127.0.0.1' });
  server.on('connection', (socket, { url = '' }) => {
    rooms[Number(url.slice(1))]?.sockets.push(socket);
    socket.on('message', () => socket.send(ANSWER));
  });

  const startMs = performance.now();
  setInterval(() => {
    const nowMs = performance.now() - startMs;
    for (const room of rooms) {
      const { frames, durationMs, sockets } = room;
      for (let frame; (frame = frames[room.sent % frames.length]); room.sent++) {
        if (Math.floor(room.sent / frames.length) * durationMs + frame.atMs > nowMs) break;
        for (const socket of sockets) socket.send(frame.bytes);
      }
    }
  }, INTERVAL_MS);

  await once(server, 'listening');
  return { port: (server.address() as AddressInfo).port };
}
