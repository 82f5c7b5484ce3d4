import { setTimeout as delay } from 'node:timers/promises';
import type { ServerParts, ServerPlugin } from '../hosting/plugin.ts';
import { Refused } from '../hosting/refused.ts';
import type { MatchRoom } from '../rooms/match-room.ts';
import type { CloseReason, RoomObserver } from '../rooms/observer.ts';
import { answeringWith } from './answering.ts';
import { firstLease } from './backends/backend.ts';
import { Housekeeper } from './housekeeper.ts';
import type { KeptMatch } from './kept-match.ts';
import { storeRoutes } from './routes.ts';
import { Saver } from './saver.ts';
import { threadedStore } from './threaded-store.ts';
import { Waker } from './wake.ts';

/** A slow disk mustn't delay a new match. If its code was in use after all, the fence protects the older one. */
const CODE_CHECK_MS = 250;
/** Nor may it keep a party from its next match. */
const FLUSH_MS = 1000;

/** Saves, records and wakes this server's matches, and serves what is left of them. */
export async function storePlugin(parts: ServerParts): Promise<ServerPlugin> {
  const { settings, log } = parts;
  const store = threadedStore(settings);
  const housekeeper = new Housekeeper(store, settings, log);
  await housekeeper.start();
  const saver = new Saver(store, { ...settings, log });
  const waker = new Waker(store, parts);
  const answering = answeringWith(log);

  async function closed(kept: KeptMatch, reason: CloseReason): Promise<void> {
    if (kept.isOver || kept.hasEnded || (reason !== 'crashed' && reason !== 'closed_by_admin')) {
      kept.finish();
      return saver.flush();
    }
    // The state that crashed is not saved: the last save is its best hope.
    await saver.forget(kept);
    await (reason === 'crashed' ? store.reportCrash(kept.lease) : store.discard(kept.lease));
  }

  function observe(room: MatchRoom): RoomObserver {
    const { roomId, match, loaded } = room;
    const { stream } = room.driver;
    const taken = waker.opening.get(roomId);
    const onSaving = (ok: boolean): void => void room.broadcast('saving', { ok });
    const onFenced = (): void => void room.close('restarting');
    const kept = saver.keep(
      taken?.lease ?? firstLease(roomId),
      { match, loaded, stream, onSaving, onFenced },
      taken?.summary,
    );
    const trace = (message: string): void => {
      if (log.isLevelEnabled('debug')) log.debug({ match: roomId, hash: match.hash() }, message);
    };
    if (taken) trace('Match restored');
    return {
      patched: (patch) => kept.patched(patch),
      accepted: () => kept.changed(),
      async flush() {
        kept.changed(0);
        await Promise.race([saver.flush(), delay(FLUSH_MS)]);
      },
      left: () => kept.changed(),
      joined(connection) {
        kept.changed();
        if (!kept.isSaving) room.clients.get(connection)?.send('saving', { ok: false });
      },
      closed(reason) {
        if (reason !== 'crashed') trace('Match stopped');
        return closed(kept, reason);
      },
    };
  }

  return {
    routes: storeRoutes(store, parts, answering, async (code) => (saver.holds(code) ? saver.flush() : undefined)),
    observe,
    knowsCode: (code) => Promise.race([store.knows(code).catch(() => false), delay(CODE_CHECK_MS, false)]),
    // A last save that is still waiting is newer than what the store would give.
    wake: (code, isLive, token) =>
      saver.holds(code) ? Promise.reject(new Refused('unavailable')) : answering(waker.wake(code, isLive, token), code),
    findPack: (hash) => answering(store.pack(hash)),
    findAsset: (id) => answering(store.media(id)),
    problems() {
      const problem = saver.problem ?? housekeeper.problem;
      return problem ? [`Matches are not being saved: ${problem}`] : [];
    },
    async stop() {
      housekeeper.stop();
      const unsaved = await saver.stop();
      if (unsaved > 0) log.error({ unsaved }, 'Some matches could not be saved, and will resume from an earlier save');
      await store.close();
    },
  };
}
