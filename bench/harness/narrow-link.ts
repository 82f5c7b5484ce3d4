import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export interface LinkShape {
  downBitsPerSecond: number;
  upBitsPerSecond: number;
  roundTripMs: number;
}

const PACKET_BYTES = 1460;
/** TCP's and IP's, in each packet. */
const HEADER_BYTES = 40;

/** One direction of a link. Its connections take turns, a packet each. */
class Direction {
  bytes = 0;
  /** Null stands for the end of the stream. */
  private readonly queues = new Map<Socket, (Buffer | null)[]>();
  private freeAtMs = 0;
  private isSending = false;

  constructor(
    private readonly bitsPerSecond: number,
    private readonly delayMs: number,
  ) {}

  carry(from: Socket, to: Socket): void {
    from.on('data', (chunk: Buffer) => {
      this.bytes += chunk.length;
      for (let at = 0; at < chunk.length; at += PACKET_BYTES) this.queue(to, chunk.subarray(at, at + PACKET_BYTES));
    });
    from.on('close', () => this.queue(to, null));
  }

  private queue(to: Socket, packet: Buffer | null): void {
    const queue = this.queues.get(to) ?? [];
    queue.push(packet);
    this.queues.set(to, queue);
    if (this.isSending) return;
    this.isSending = true;
    this.freeAtMs = Math.max(this.freeAtMs, performance.now());
    this.sendNext();
  }

  private sendNext(): void {
    const [turn] = this.queues;
    if (!turn) return void (this.isSending = false);
    const [to, queue] = turn;
    const packet = queue.shift();
    this.queues.delete(to);
    if (queue.length > 0) this.queues.set(to, queue);
    this.freeAtMs += (((packet?.length ?? 0) + HEADER_BYTES) * 8000) / this.bitsPerSecond;
    // Timed by the link's own clock, so that a late timer costs no bandwidth.
    setTimeout(
      () => {
        setTimeout(() => (packet ? to.write(packet) : to.end()), this.delayMs);
        this.sendNext();
      },
      Math.max(this.freeAtMs - performance.now(), 0),
    );
  }
}

export interface NarrowLink extends AsyncDisposable {
  port: number;
  /** What has been asked for, and sent to the client, so far. */
  traffic(): { requests: number; bytes: number };
}

/** A TCP proxy to a port on loopback. Unlike a browser's own throttling, it delays handshakes and socket frames too. */
export async function narrowLink(targetPort: number, shape: LinkShape): Promise<NarrowLink> {
  const down = new Direction(shape.downBitsPerSecond, shape.roundTripMs / 2);
  const up = new Direction(shape.upBitsPerSecond, shape.roundTripMs / 2);
  const sockets = new Set<Socket>();
  let requests = 0;

  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ port: targetPort, host: '127.0.0.1', noDelay: true });
    for (const socket of [client, upstream]) sockets.add(socket.on('error', () => {}));
    down.carry(upstream, client);
    // TCP's handshake takes a round trip.
    setTimeout(() => {
      up.carry(client, upstream);
      client.on('data', (chunk: Buffer) => (requests += Number(/^(GET|POST) \//.test(chunk.toString('latin1')))));
    }, shape.roundTripMs);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  return {
    port: (server.address() as AddressInfo).port,
    traffic: () => ({ requests, bytes: down.bytes }),
    async [Symbol.asyncDispose]() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}
