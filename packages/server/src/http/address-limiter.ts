import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { DAY_MS } from '../durations.ts';
import { refusalIn, Refused } from '../refused.ts';
import { addressOf, isDirectLoopback, isDirectOperator, parseProxyTrust, type ProxyTrust } from './caller.ts';
import { Quota } from './quota.ts';

export interface AddressLimits {
  maxApiCallsPerMinute: number;
  maxCreationsPerMinute: number;
  maxTournamentsPerDay: number;
  maxGuessesPerMinute: number;
  maxConnectionsPerAddress: number;
  trustProxy?: string;
  operatorKey?: string;
}

/** Enforces the limits on each client address. Its methods throw `Refused` when the caller is over a limit. */
export class AddressLimiter {
  private readonly trust: ProxyTrust;
  private readonly calls: Quota;
  private readonly creations: Quota;
  private readonly tournaments: Quota;
  private readonly guesses: Quota;
  private readonly restores: Quota;
  private readonly connections = new Map<string, number>();

  constructor(private readonly limits: AddressLimits) {
    this.trust = parseProxyTrust(limits.trustProxy);
    this.calls = new Quota(limits.maxApiCallsPerMinute);
    this.creations = new Quota(limits.maxCreationsPerMinute);
    this.tournaments = new Quota(limits.maxTournamentsPerDay, DAY_MS);
    this.guesses = new Quota(limits.maxGuessesPerMinute);
    // After a restart, each of an address's connections may need to restore a match.
    this.restores = new Quota(limits.maxConnectionsPerAddress);
  }

  countCall(request: IncomingMessage): void {
    spend(this.calls, this.limitedAddress(request));
  }

  countCreation(request: IncomingMessage): void {
    spend(this.creations, this.limitedAddress(request));
  }

  /** Counts the tournament and all of its matches, or nothing. */
  countTournament(request: IncomingMessage, matches: number): void {
    const address = this.limitedAddress(request);
    if (!address) return;
    const taken: Quota[] = [];
    for (const quota of [this.tournaments, ...Array<Quota>(matches).fill(this.creations)]) {
      if (!quota.take(address)) {
        for (const each of taken) each.refund(address);
        throw new Refused('rate_limited');
      }
      taken.push(quota);
    }
  }

  /** Stops one address from filling the server with its old saves. A restore that fails is not counted. */
  async countRestore(request: IncomingMessage, restore: () => Promise<boolean>): Promise<boolean> {
    const address = this.limitedAddress(request);
    spend(this.restores, address);
    let isRestored = false;
    try {
      return (isRestored = await restore());
    } finally {
      if (address && !isRestored) this.restores.refund(address);
    }
  }

  /**
   * Runs a check of a code or password, and counts a guess if it throws `unknown_code` or `password`. After too many
   * wrong guesses a right one is refused too, so that the answer reveals nothing.
   */
  async guess<Found>(request: IncomingMessage, attempt: () => Found | Promise<Found>): Promise<Found> {
    const address = this.limitedAddress(request);
    const refuseIfSpent = (): void => {
      if (address && this.guesses.isSpent(address)) throw new Refused('rate_limited');
    };
    refuseIfSpent();
    let found: Found;
    try {
      found = await attempt();
    } catch (error) {
      const reason = refusalIn(error);
      if (reason === 'unknown_code' || reason === 'password') spend(this.guesses, address);
      throw error;
    }
    // Guesses that arrive together all pass the first check.
    refuseIfSpent();
    return found;
  }

  mayConnect(request: IncomingMessage): boolean {
    const address = this.limitedAddress(request);
    return !address || (this.connections.get(address) ?? 0) < this.limits.maxConnectionsPerAddress;
  }

  countConnection(request: IncomingMessage, socket: Duplex): void {
    const address = this.limitedAddress(request);
    if (!address) return;
    this.connections.set(address, (this.connections.get(address) ?? 0) + 1);
    socket.once('close', () => {
      const left = (this.connections.get(address) ?? 1) - 1;
      if (left > 0) this.connections.set(address, left);
      else this.connections.delete(address);
    });
  }

  /** Returns null for a caller that is exempt from the limits. */
  limitedAddress(request: IncomingMessage): string | null {
    const isExempt = isDirectLoopback(request) || isDirectOperator(request, this.limits.operatorKey);
    return isExempt ? null : addressOf(request, this.trust);
  }
}

function spend(quota: Quota, address: string | null): void {
  if (address && !quota.take(address)) throw new Refused('rate_limited');
}
