import * as ws from 'ws';
// Writes leave in batches, so that the kernel does its work for many rooms at once, without pushing the game's out of
// the processor's cache.
/** `ws` exports its framing, but its types leave that out. */
const { Sender } = ws;
const BINARY = { fin: true, opcode: 2, mask: false, readOnly: false, rsv1: false };
/** Or the first answers of a long round would wait for all of it. */
const MAX_HELD = 64;
const held = [];
const posted = [];
function hold(members) {
    if (held.length >= MAX_HELD)
        release();
    for (const { socket } of members) {
        if (held.length === 0)
            setImmediate(release);
        socket.cork();
        held.push(socket);
    }
}
function release() {
    for (const socket of held.splice(0))
        socket.uncork();
}
/** It can't overtake what `send` was given, since `ws` queues only for compression, which is off. */
function write(members, frame) {
    for (const { webSocket, socket } of members)
        if (webSocket.readyState === ws.WebSocket.OPEN)
            socket.write(frame);
}
/** Runs work that posts messages, and sends them. What is held goes first, so that no answer waits for the work. */
export function sendingPosted(work) {
    release();
    work();
    for (const { members, frame } of posted.splice(0))
        write(members, frame);
}
/** The clients that have had a room's whole state, and so get its patches. */
export class Audience {
    members = [];
    add(client) {
        const webSocket = client.ref;
        this.members = [...this.members, { webSocket, socket: webSocket._socket }];
    }
    remove(client) {
        this.members = this.members.filter(({ webSocket }) => webSocket !== client.ref);
    }
    /** Frames a copy of the message once, for one plain write each. `send` would frame it for each, and write two parts. */
    broadcast(message, delivery) {
        const { members } = this;
        const frame = Buffer.concat(Sender.frame(message, BINARY));
        if (delivery === 'posted')
            return void posted.push({ members, frame });
        hold(members);
        write(members, frame);
    }
}
