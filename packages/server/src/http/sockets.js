import { STATUS_CODES } from 'node:http';
import { WebSocketTransport } from '@colyseus/ws-transport';
const SOCKET_PATH = /^\/(?:[\w-]+\/)+(\w+)\?(.*)$/;
/** Hands Colyseus the upgrades that hold a reservation and are within their address's limit. */
export function acceptSockets(server, { settings, rooms, gate, metrics }) {
    function refusalStatus(request) {
        const [, code = '', query] = SOCKET_PATH.exec(request.url ?? '') ?? [];
        const sessionId = new URLSearchParams(query).get('sessionId') ?? '';
        if (!rooms.get(code)?.hasReservedSeat(sessionId))
            return 404;
        return gate.mayConnect(request) ? null : 429;
    }
    function filter(request) {
        const { socket } = request;
        const status = refusalStatus(request);
        if (status) {
            metrics.refusals.inc({ kind: 'socket', reason: status === 429 ? 'rate_limited' : 'invalid' });
            const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`;
            socket.on('error', () => socket.destroy()).end(head, () => socket.destroy());
            return false;
        }
        gate.countConnection(request, socket);
        metrics.watchSocket(socket);
        return true;
    }
    // Rooms ping only the clients that have gone quiet.
    return new WebSocketTransport({
        noServer: true,
        maxPayload: settings.maxMessageBytes,
        pingInterval: 0,
    }).attachToServer(server, {
        filter,
    });
}
