import { STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { Socket } from 'node:net';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Metrics } from '../metrics.ts';
import type { LocalRooms } from '../rooms/local-rooms.ts';
import type { AddressLimiter } from './address-limiter.ts';

const SOCKET_PATH = /^\/(?:[\w-]+\/)+(\w+)\?(.*)$/;

/**
 * Passes a WebSocket upgrade to Colyseus only if it has a reservation and is within its address's limit. Returns a
 * function that cuts the sockets that are still open.
 */
export function acceptSockets(
  server: Server,
  rooms: LocalRooms,
  limiter: AddressLimiter,
  metrics: Metrics,
  maxMessageBytes: number,
): () => void {
  const open = new Set<Socket>();

  function refusalStatus(request: IncomingMessage): number | null {
    const [, code = '', query] = SOCKET_PATH.exec(request.url ?? '') ?? [];
    const sessionId = new URLSearchParams(query).get('sessionId') ?? '';
    if (!rooms.get(code)?.hasReservedSeat(sessionId)) return 404;
    return limiter.mayConnect(request) ? null : 429;
  }

  function filter(request: IncomingMessage): boolean {
    const { socket } = request;
    const status = refusalStatus(request);
    if (status) {
      metrics.refusals.inc({ kind: 'socket', reason: status === 429 ? 'rate_limited' : 'invalid' });
      const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`;
      socket.on('error', () => socket.destroy()).end(head, () => socket.destroy());
      return false;
    }
    limiter.countConnection(request, socket);
    metrics.watchSocket(socket);
    open.add(socket.once('close', () => open.delete(socket)));
    return true;
  }

  // Colyseus's pings are off, because `ConnectionMonitor` pings only the clients that are silent.
  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: maxMessageBytes,
    pingInterval: 0,
  }).attachToServer(server, { filter });
  return () => {
    transport.shutdown();
    for (const socket of open) socket.destroy();
  };
}
