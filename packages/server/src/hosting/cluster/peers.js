/** Answers 200 if the node can write to Redis now. */
export const REACH_ROUTE = '/api/cluster/reach';
const ASK_WITHIN_MS = 1000;
/** A node that has left the roster may come back at the same address while this one is cut off. */
const REMEMBER_MS = 10 * 60_000;
/** The other nodes as last known, to be asked directly when this one cannot reach Redis. */
export class Peers {
    /** When each address was last on the roster. */
    seenAtMs = new Map();
    note(others) {
        const nowMs = performance.now();
        for (const { host, port } of others)
            this.seenAtMs.set(`${host}:${port}`, nowMs);
        for (const [address, atMs] of this.seenAtMs)
            if (nowMs - atMs > REMEMBER_MS)
                this.seenAtMs.delete(address);
    }
    /** A node that doesn't answer in time counts as one that can't. */
    anyReachesRedis() {
        const signal = AbortSignal.timeout(ASK_WITHIN_MS);
        const asked = [...this.seenAtMs.keys()].map(async (address) => {
            const response = await fetch(`http://${address}${REACH_ROUTE}`, { method: 'HEAD', redirect: 'error', signal });
            if (!response.ok)
                throw new Error(`${address} cannot reach Redis`);
            return true;
        });
        return Promise.any(asked).catch(() => false);
    }
}
