import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import type { BenchServer, ServerOptions } from './contract.ts';

/** As often as the real ticker wakes. */
const TURN_MS = 10;
/** As long as `{ok: true}` is in a response. */
const ANSWER = Buffer.alloc(10);

/** Sends recorded patches at their recorded times, over and over, and answers each request. A path is a room's number. */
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
  }, TURN_MS);

  await once(server, 'listening');
  return { port: (server.address() as AddressInfo).port };
}
