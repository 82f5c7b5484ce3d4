import { ClientState } from '@colyseus/core';
import { Allowance } from './allowance.ts';
const REQUEST_BURST_SECONDS = 2;
/** Refusing is cheap, so a connection is closed only when it is far past its rate. */
const FLOOD_FACTOR = 10;
const FLOOD_BURST_SECONDS = 10;
/** Until a client confirms its join, what it is sent piles up in the room, where the send buffer can't show it. */
const CONFIRM_WITHIN_MS = 30_000;
/** A link can die with no word to either end. Most clients speak every second, and so are never pinged. */
const PING_AFTER_SECONDS = 3;
const DEAD_AFTER_SECONDS = 9;
/** What one connection may ask of the server. */
export class ConnectionBudget {
    client;
    limits;
    requests;
    /** Frames of every kind, whether or not they make sense. */
    frames;
    openedMs = performance.now();
    silentSeconds = 0;
    constructor(client, limits) {
        this.client = client;
        this.limits = limits;
        const rate = limits.maxRequestsPerSecond;
        this.requests = new Allowance(rate, rate * REQUEST_BURST_SECONDS);
        this.frames = new Allowance(rate * FLOOD_FACTOR, rate * FLOOD_FACTOR * FLOOD_BURST_SECONDS);
        this.socket.on('pong', () => (this.silentSeconds = 0));
    }
    /** False if it is flooding. */
    takeFrame() {
        this.silentSeconds = 0;
        return this.frames.take();
    }
    /** Call once a second. */
    checkPulse() {
        if (++this.silentSeconds > DEAD_AFTER_SECONDS)
            this.socket.terminate();
        else if (this.silentSeconds % PING_AFTER_SECONDS === 0)
            this.socket.ping();
    }
    get socket() {
        return this.client.ref;
    }
    get isTooSlow() {
        if (this.socket.bufferedAmount > this.limits.maxSendBufferBytes)
            return true;
        return this.client.state === ClientState.JOINING && performance.now() - this.openedMs > CONFIRM_WITHIN_MS;
    }
}
