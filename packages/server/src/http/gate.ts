import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { refusalIn, Refused } from '../hosting/refused.ts';
import type { Settings } from '../hosting/settings.ts';
import { addressOf, isDirectLoopback, isDirectOperator, parseProxyTrust, type ProxyTrust } from './caller.ts';

const perMinute = (points: number): RateLimiterMemory => new RateLimiterMemory({ points, duration: 60 });

/** The limits on each address. Past one, its methods throw `Refused`. */
export class Gate {
  private readonly trust: ProxyTrust;
  private readonly calls: RateLimiterMemory;
  private readonly creations: RateLimiterMemory;
  private readonly guesses: RateLimiterMemory;
  private readonly restores: RateLimiterMemory;
  private readonly connections = new Map<string, number>();

  constructor(private readonly settings: Settings) {
    this.trust = parseProxyTrust(settings.trustProxy);
    this.calls = perMinute(settings.maxApiCallsPerMinute);
    this.creations = perMinute(settings.maxCreationsPerMinute);
    this.guesses = perMinute(settings.maxGuessesPerMinute);
    // After a restart, each of an address's connections may need a match brought back.
    this.restores = perMinute(settings.maxConnectionsPerAddress);
  }

  countCall(request: IncomingMessage): Promise<void> {
    return this.spend(this.calls, request);
  }

  countCreation(request: IncomingMessage): Promise<void> {
    return this.spend(this.creations, request);
  }

  /** Or one address could fill the server from its own old saves. Only a restore that succeeds stays counted. */
  async countRestore(request: IncomingMessage, restore: () => Promise<boolean | null>): Promise<boolean | null> {
    let restored: boolean | null = null;
    try {
      await this.spend(this.restores, request);
      return (restored = await restore());
    } finally {
      const address = this.limitedAddress(request);
      if (address && !restored) await this.restores.reward(address);
    }
  }

  /**
   * Runs a look-up by code or password, which throws `Refused` for `unknown_code` or `password` if that was wrong.
   * After too many of those even a right one is refused, or the refusals would tell them apart.
   */
  async guess<Found>(request: IncomingMessage, attempt: () => Found | Promise<Found>): Promise<Found> {
    const address = this.limitedAddress(request);
    if (!address) return attempt();
    const refuseIfSpent = async (): Promise<void> => {
      if ((await this.guesses.get(address))?.remainingPoints === 0) throw new Refused('rate_limited');
    };
    await refuseIfSpent();
    let found: Found;
    try {
      found = await attempt();
    } catch (error) {
      const reason = refusalIn(error);
      if (reason === 'unknown_code' || reason === 'password') await this.spend(this.guesses, request);
      throw error;
    }
    // Guesses sent together all pass the first check.
    await refuseIfSpent();
    return found;
  }

  mayConnect(request: IncomingMessage): boolean {
    const address = this.limitedAddress(request);
    return !address || (this.connections.get(address) ?? 0) < this.settings.maxConnectionsPerAddress;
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

  /** Null for a caller that no limit applies to. */
  private limitedAddress(request: IncomingMessage): string | null {
    const isExempt = isDirectLoopback(request) || isDirectOperator(request, this.settings.operatorKey);
    return isExempt ? null : addressOf(request, this.trust);
  }

  private async spend(limiter: RateLimiterMemory, request: IncomingMessage): Promise<void> {
    const address = this.limitedAddress(request);
    if (address) await limiter.consume(address).catch(() => Promise.reject(new Refused('rate_limited')));
  }
}
