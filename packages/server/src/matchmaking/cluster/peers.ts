import type { NodeReport } from './heartbeat.ts';

/** Answers 200 if the node can write to Redis now. */
export const REACH_ROUTE = '/api/cluster/reach';
const ASK_WITHIN_MS = 1000;
/** A dead node may come back at the same address while this one is cut off from Redis. */
const REMEMBER_MS = 10 * 60_000;

/** The addresses of the other nodes, which this node asks directly when it cannot reach Redis. */
export class Peers {
  /** When a heartbeat from each address was last seen. */
  private readonly seenAtMs = new Map<string, number>();

  note(others: NodeReport[]): void {
    const nowMs = performance.now();
    for (const { host, port } of others) this.seenAtMs.set(`${host}:${port}`, nowMs);
    for (const [address, atMs] of this.seenAtMs) if (nowMs - atMs > REMEMBER_MS) this.seenAtMs.delete(address);
  }

  /** A node that doesn't answer in time counts as one that can't. */
  anyReachesRedis(): Promise<boolean> {
    const signal = AbortSignal.timeout(ASK_WITHIN_MS);
    const asked = [...this.seenAtMs.keys()].map(async (address) => {
      const response = await fetch(`http://${address}${REACH_ROUTE}`, { method: 'HEAD', redirect: 'error', signal });
      if (!response.ok) throw new Error(`${address} cannot reach Redis`);
      return true;
    });
    return Promise.any(asked).catch(() => false);
  }
}
