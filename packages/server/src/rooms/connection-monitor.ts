import { ClientState, type Client } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { TokenBucket } from '../token-bucket.ts';

const REQUEST_BURST_SECONDS = 2;
/** Refusing a request is cheap, so a connection is closed only when it sends this many times its limit. */
const FLOOD_FACTOR = 10;
const FLOOD_BURST_SECONDS = 10;
/** Until a client confirms its join, Colyseus queues its messages, and that queue has no limit. */
const CONFIRM_WITHIN_MS = 30_000;
/** A connection can die without either end being told. Most clients send every second, so they are never pinged. */
const PING_AFTER_SECONDS = 3;
const DEAD_AFTER_SECONDS = 9;

export interface ConnectionLimits {
  maxRequestsPerSecond: number;
  maxSendBufferBytes: number;
}

/** Limits the rate of one connection, and detects when it is dead or reads too slowly. */
export class ConnectionMonitor {
  private readonly requests: TokenBucket;
  /** Counts every frame, including malformed ones. */
  private readonly frames: TokenBucket;
  private readonly openedMs = performance.now();
  private silentSeconds = 0;

  constructor(
    private readonly client: Client,
    private readonly limits: ConnectionLimits,
  ) {
    const requestRate = limits.maxRequestsPerSecond;
    const frameRate = requestRate * FLOOD_FACTOR;
    this.requests = new TokenBucket(requestRate * REQUEST_BURST_SECONDS, 1000 / requestRate);
    this.frames = new TokenBucket(frameRate * FLOOD_BURST_SECONDS, 1000 / frameRate);
    this.socket.on('pong', () => (this.silentSeconds = 0));
  }

  get isTooSlow(): boolean {
    if (this.socket.bufferedAmount > this.limits.maxSendBufferBytes) return true;
    return this.client.state === ClientState.JOINING && performance.now() - this.openedMs > CONFIRM_WITHIN_MS;
  }

  /** Counts a frame. Returns false if the client is flooding. */
  takeFrame(): boolean {
    this.silentSeconds = 0;
    return this.frames.take(performance.now());
  }

  /** Counts a request. Returns false if the client is over its rate. */
  takeRequest(): boolean {
    return this.requests.take(performance.now());
  }

  /** Pings a silent client, and drops one that stays silent. Call once a second. */
  checkAlive(): void {
    if (++this.silentSeconds > DEAD_AFTER_SECONDS) this.socket.terminate();
    else if (this.silentSeconds % PING_AFTER_SECONDS === 0) this.socket.ping();
  }

  private get socket(): WebSocket {
    return this.client.ref as WebSocket;
  }
}
