import { setTimeout as delay } from 'node:timers/promises';
import { JOIN_REFUSALS } from '@holdline/shared/protocol/join-refusals';
import { withCode } from '../content/load-pack.ts';
import type { Log } from '../log.ts';
import { SNAPSHOT_VERSION } from '../match/snapshot.ts';
import { refusalIn, Refused } from '../refused.ts';
import type { LocalRooms } from '../rooms/local-rooms.ts';
import type { PackRegistry } from '../rooms/pack-registry.ts';
import { missingSteps } from '../sim/actions/abilities/custom/pack-steps.ts';
import type { Lease } from '../store/backends/backend.ts';
import type { RefuseOnFailure } from '../store/failures.ts';
import { snapshotOf } from '../store/saved-match.ts';
import type { Saver } from '../store/saver.ts';
import type { Resumable, Store } from '../store/store.ts';

const POLL_MS = 200;
/** After a Redis outage every lease gets a new period, so waiting for exactly one period would not be enough. */
const EXTRA_WAIT_MS = 2000;

export interface RestorerOptions {
  store: Store;
  saver: Saver;
  refuseOnFailure: RefuseOnFailure;
  rooms: LocalRooms;
  packs: PackRegistry;
  log: Log;
  leaseMs: number;
}

/** Restores saved matches as rooms on this node. */
export class MatchRestorer {
  constructor(private readonly options: RestorerOptions) {}

  /**
   * Returns false if the code is unknown. While another node has the lease, this waits until the lease expires or
   * `isLive` finds the room. An ended match is restored only for the token of one of its seats.
   */
  async restore(code: string, isLive: () => Promise<boolean>, token?: string): Promise<boolean> {
    const unsaved = this.options.saver.find(code);
    // The match's last save has not been written yet, so the store has an older state.
    const mayTellEnd = !token && unsaved?.source.match.state.delay === 0;
    if (unsaved) throw new Refused(unsaved.hasEnded && mayTellEnd ? 'ended' : 'unavailable');
    return this.options.refuseOnFailure(this.takeAndOpen(code, isLive, token), code);
  }

  private async takeAndOpen(code: string, isLive: () => Promise<boolean>, token?: string): Promise<boolean> {
    const { store, rooms, leaseMs } = this.options;
    const deadlineMs = performance.now() + leaseMs + EXTRA_WAIT_MS;
    while (performance.now() < deadlineMs && !rooms.isStopping) {
      const askedAtMs = performance.now();
      const result = await store.take(code, token);
      if (result.outcome === 'unknown') return false;
      if (result.outcome === 'ended') throw new Refused('ended');
      if (result.outcome === 'set_aside') throw new Refused('unrestorable');
      const opening =
        result.outcome === 'taken' ? this.open(result, result.lease, askedAtMs, token) : delay(POLL_MS).then(isLive);
      if (await opening) return true;
    }
    throw new Refused('unavailable');
  }

  /** Returns false if the save crashed the room as it opened. */
  private async open(save: Resumable, lease: Lease, askedAtMs: number, token?: string): Promise<boolean> {
    const { store, packs, rooms, log } = this.options;
    const { code } = lease;
    const { summary } = save;
    try {
      const snapshot = snapshotOf(save);
      if (snapshot.version > SNAPSHOT_VERSION) {
        log.warn(
          { match: code, version: snapshot.version },
          'A match was saved by a newer Holdline, and is left as it is',
        );
        throw new Refused('unrestorable');
      }
      const loaded = packs.find(summary.pack) ?? withCode(await store.loadPack(summary.pack), packs.steps);
      const steps = missingSteps(loaded.pack);
      // Its result and its replay need no code. Without a token, a delay may still be hiding the end.
      if (steps.length > 0 && token && summary.status === 'ended') throw new Refused('ended');
      if (steps.length > 0) {
        log.warn(
          { match: code, steps },
          'A match needs custom steps that this server lacks, or has with other fields, and is left as it is. See --steps',
        );
        throw new Refused('missing_step', `${JOIN_REFUSALS.missing_step} It needs: ${steps.join(', ')}.`);
      }
      return await rooms.open({ code, loaded, start: { snapshot }, restored: { lease, summary, askedAtMs } }).then(
        () => true,
        (err: unknown) => this.reportCrash(lease, err),
      );
    } catch (error) {
      await store.release(lease);
      throw error;
    }
  }

  private async reportCrash(lease: Lease, err: unknown): Promise<false> {
    if (refusalIn(err)) throw err;
    this.options.log.error({ err, match: lease.code }, 'A saved match could not be restored');
    await this.options.store.reportCrash(lease);
    return false;
  }
}
