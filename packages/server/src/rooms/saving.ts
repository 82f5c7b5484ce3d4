import type { MatchResult } from '@holdline/shared/protocol/http';
import type { LoadedPack } from '../content/load-pack.ts';
import type { Log } from '../log.ts';
import { Refused } from '../refused.ts';
import { WorkBudgetExceeded } from '../sim/work-budget.ts';
import { firstLease } from '../store/backends/backend.ts';
import type { SavedMatch } from '../store/saved-match.ts';
import type { Saver } from '../store/saver.ts';
import type { Store } from '../store/store.ts';
import type { ObserveRoom } from './match-room.ts';
import type { CloseReason } from './observer.ts';

/** Told as a match ends. `saving` settles when the result is stored, or when the store has failed or stalled. */
export type OnEnded = (result: MatchResult, saving: Promise<unknown>) => void;

/** Saves and records each room's match. In a cluster, a new match that can't be saved does not open. */
export function saveRooms(store: Store, saver: Saver, log: Log, isCluster: boolean, onEnded?: OnEnded): ObserveRoom {
  async function finish(saved: SavedMatch, reason: CloseReason, error: unknown): Promise<void> {
    if (saved.isOver || saved.hasEnded || (reason !== 'crashed' && reason !== 'closed_by_admin')) {
      saved.finish();
      return saver.flush();
    }
    // A state that crashed is not saved, so that the match can resume from its previous save.
    await saver.forget(saved);
    if (reason !== 'crashed') return store.discard(saved.lease);
    // The rules are deterministic, so a battle that needed too much work would need it again.
    return error instanceof WorkBudgetExceeded ? store.setAside(saved.lease) : store.reportCrash(saved.lease);
  }

  return async (room, { code, restored }) => {
    const { match, runner, pack } = room;
    const onSaving = (ok: boolean): void => void room.broadcast('saving', { ok });
    // The delay lets the room first answer the requests that were waiting for the lease.
    const onLost = (): void => void setImmediate(() => void room.close('restarting'));
    const source = {
      match,
      stream: runner.stream,
      onSaving,
      onLost,
      get loaded(): LoadedPack {
        return pack.loaded;
      },
    };
    const saved = saver.track(restored?.lease ?? firstLease(code), source, restored);

    // A new match is saved before anyone learns its code. If that fails, a single server warns the players instead.
    const mayOpen = restored ? await saved.localLease.check() : (await saver.saveNow(saved)) || !isCluster;
    if (!mayOpen) {
      void saver.forget(saved);
      throw new Refused('unavailable');
    }

    const logHash = (message: string): void => {
      if (log.isLevelEnabled('debug')) log.debug({ match: code, hash: match.hash() }, message);
    };
    if (restored) logHash('Match restored');
    return {
      lease: saved.localLease,
      ticked: () => saved.ticked(),
      patched(patch) {
        const hadEnded = saved.hasEnded;
        saved.patched(patch);
        if (!hadEnded && saved.unsavedResult) onEnded?.(saved.unsavedResult, saver.flushInTime());
      },
      accepted: () => saved.changed(),
      flush: async () => void (await saver.saveNow(saved)),
      left: () => saved.changed(),
      joined(connection) {
        saved.changed();
        if (!saved.isSaving) room.clients.get(connection)?.send('saving', { ok: false });
      },
      closed(reason, error) {
        if (reason !== 'crashed') logHash('Match stopped');
        return finish(saved, reason, error);
      },
    };
  };
}
