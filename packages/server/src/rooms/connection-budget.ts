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

/** What one connection may ask of the server. */
export class ConnectionBudget {
  readonly requests: Allowance;
  /** Frames of every kind, whether or not they make sense. */
  readonly frames: Allowance;
  private readonly openedMs = performance.now();

  constructor(
    private readonly client: Client,
    private readonly limits: Limits,
  ) {
    const rate = limits.maxRequestsPerSecond;
    this.requests = new Allowance(rate, rate * REQUEST_BURST_SECONDS);
    this.frames = new Allowance(rate * FLOOD_FACTOR, rate * FLOOD_FACTOR * FLOOD_BURST_SECONDS);
  }

  get isTooSlow(): boolean {
    if ((this.client.ref as WebSocket).bufferedAmount > this.limits.maxSendBufferBytes) return true;
    return this.client.state === ClientState.JOINING && performance.now() - this.openedMs > CONFIRM_WITHIN_MS;
  }
}
