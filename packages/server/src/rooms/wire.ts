import type { Socket } from 'node:net';
import type { Client } from '@colyseus/core';
import * as ws from 'ws';

/** `ws` exports its framing, but its types leave that out. */
const { Sender } = ws as unknown as { Sender: { frame(data: Uint8Array, options: object): Uint8Array[] } };
const BINARY = { fin: true, opcode: 2, mask: false, readOnly: false, rsv1: false };

/** Or the first answers of a long round would wait for all of it. */
const MAX_HELD = 64;

const held: Socket[] = [];

/**
 * What is written to it leaves when this round of the event loop is done. A patch and an answer then share a packet,
 * and the kernel does its work for many rooms at once, without pushing the game's out of the processor's cache.
 */
function hold(socket: Socket): void {
  if (held.length === 0) setImmediate(release);
  socket.cork();
  held.push(socket);
}

function release(): void {
  for (const socket of held.splice(0)) socket.uncork();
}

/** The clients that have had a room's whole state, and so get its patches. */
export class Audience {
  private members: { webSocket: ws.WebSocket; socket: Socket }[] = [];

  add(client: Client): void {
    const webSocket = client.ref as ws.WebSocket & { _socket: Socket };
    this.members = [...this.members, { webSocket, socket: webSocket._socket }];
  }

  remove(client: Client): void {
    this.members = this.members.filter(({ webSocket }) => webSocket !== client.ref);
  }

  /**
   * Frames a copy of the message once, and gives each client one plain write. `send` would frame it for each, and write
   * it in two parts. It can't overtake what `send` was given, since `ws` queues only for compression, which is off.
   */
  broadcast(message: Uint8Array): void {
    if (held.length >= MAX_HELD) release();
    const frame = Buffer.concat(Sender.frame(message, BINARY));
    for (const { webSocket, socket } of this.members) {
      if (webSocket.readyState !== ws.WebSocket.OPEN) continue;
      hold(socket);
      socket.write(frame);
    }
  }
}
