import type { Backend } from './backends/backend.ts';
import { isPackDamaged } from './packs.ts';

const RECHECK_MS = 10 * 60_000;

/**
 * Finds out whether the packs of live matches are still whole in the store. While a match is live the server has its
 * pack, and can store it again.
 */
export class PackChecks {
  private readonly wholeUntilMs = new Map<string, number>();

  async damagedAmong(backend: Backend, hashes: Set<string>): Promise<Set<string>> {
    const damaged = new Set<string>();
    for (const [hash, untilMs] of this.wholeUntilMs) if (untilMs < performance.now()) this.wholeUntilMs.delete(hash);
    for (const hash of hashes) {
      if (this.wholeUntilMs.has(hash)) continue;
      if (await isPackDamaged(backend, hash)) damaged.add(hash);
      else this.trust(hash);
    }
    return damaged;
  }

  trust(hash: string): void {
    this.wholeUntilMs.set(hash, performance.now() + RECHECK_MS);
  }

  forget(): void {
    this.wholeUntilMs.clear();
  }
}
