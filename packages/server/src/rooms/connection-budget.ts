import { ClientState, type Client } from '@colyseus/core';
import type { WebSocket } from 'ws';
import type { Limits } from '../hosting/settings.ts';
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
  readonly requests: Allowance;
  /** Frames of every kind, whether or not they make sense. */
  private readonly frames: Allowance;
  private readonly openedMs = performance.now();
  private silentSeconds = 0;

  constructor(
    private readonly client: Client,
    private readonly limits: Limits,
  ) {
    const rate = limits.maxRequestsPerSecond;
    this.requests = new Allowance(rate, rate * REQUEST_BURST_SECONDS);
    this.frames = new Allowance(rate * FLOOD_FACTOR, rate * FLOOD_FACTOR * FLOOD_BURST_SECONDS);
    this.socket.on('pong', () => (this.silentSeconds = 0));
  }

  /** False if it is flooding. */
  takeFrame(): boolean {
    this.silentSeconds = 0;
    return this.frames.take();
  }

  /** Call once a second. */
  checkPulse(): void {
    if (++this.silentSeconds > DEAD_AFTER_SECONDS) this.socket.terminate();
    else if (this.silentSeconds % PING_AFTER_SECONDS === 0) this.socket.ping();
  }

  private get socket(): WebSocket {
    return this.client.ref as WebSocket;
  }

  get isTooSlow(): boolean {
    if (this.socket.bufferedAmount > this.limits.maxSendBufferBytes) return true;
    return this.client.state === ClientState.JOINING && performance.now() - this.openedMs > CONFIRM_WITHIN_MS;
  }
}
