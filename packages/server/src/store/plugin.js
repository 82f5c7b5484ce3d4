import { setTimeout as delay } from 'node:timers/promises';
import { Router } from 'express';
import { REACH_ROUTE } from '../hosting/cluster/peers.ts';
import { Refused } from '../hosting/refused.ts';
import { WorkBudgetExceeded } from '../sim/work-budget.ts';
import { answeringWith } from './answering.ts';
import { firstLease } from './backends/backend.ts';
import { Housekeeper } from './housekeeper.ts';
import { storeRoutes } from './routes.ts';
import { Saver } from './saver.ts';
import { threadedStore } from './threaded-store.ts';
import { withUnsaved } from './unsaved-reads.ts';
import { Waker } from './wake.ts';
/** A slow disk mustn't delay a new match. If its code was in use after all, the fence protects the older one. */
const CODE_CHECK_MS = 250;
/** Saves, records and wakes this server's matches, and serves what is left of them. */
export async function storePlugin(parts) {
    const { settings, log, peers } = parts;
    const store = threadedStore(settings);
    const housekeeper = new Housekeeper(store, settings, log);
    await housekeeper.start();
    const saver = new Saver(store, { ...settings, log, canOthersTake: () => peers.anyReachesRedis() });
    // A renewal finds out which live matches the store has lost, and they are then saved at once.
    store.onRepair(() => void saver.renewer.reachStore());
    const waker = new Waker(store, parts);
    const answering = answeringWith(log);
    const isCluster = parts.redis !== null;
    async function closed(kept, reason, error) {
        if (kept.isOver || kept.hasEnded || (reason !== 'crashed' && reason !== 'closed_by_admin')) {
            kept.finish();
            return saver.flush();
        }
        // The state that crashed is not saved: the last save is its best hope.
        await saver.forget(kept);
        if (reason !== 'crashed')
            return store.discard(kept.lease);
        // The rules are deterministic, so a battle that needed too much work would need it again.
        return error instanceof WorkBudgetExceeded ? store.setAside(kept.lease) : store.reportCrash(kept.lease);
    }
    async function observe(room) {
        const { roomId, match, loaded } = room;
        const { stream } = room.driver;
        const taken = waker.opening.get(roomId);
        const onSaving = (ok) => void room.broadcast('saving', { ok });
        // Requests that waited for the lease are answered first.
        const onLost = () => void setImmediate(() => void room.close('restarting'));
        const kept = saver.keep(taken?.lease ?? firstLease(roomId), { match, loaded, stream, onSaving, onLost }, taken);
        // A code is handed out only once it is stored. A single server plays on without, and tells whoever joins.
        const mayOpen = taken ? await kept.held.check() : (await saver.saveNow(kept)) || !isCluster;
        if (!mayOpen) {
            void saver.forget(kept);
            throw new Refused('unavailable');
        }
        const trace = (message) => {
            if (log.isLevelEnabled('debug'))
                log.debug({ match: roomId, hash: match.hash() }, message);
        };
        if (taken)
            trace('Match restored');
        return {
            lease: kept.held,
            patched: (patch) => kept.patched(patch),
            accepted: () => kept.changed(),
            flush: async () => void (await saver.saveNow(kept)),
            left: () => kept.changed(),
            joined(connection) {
                kept.changed();
                if (!kept.isSaving)
                    room.clients.get(connection)?.send('saving', { ok: false });
            },
            closed(reason, error) {
                if (reason !== 'crashed')
                    trace('Match stopped');
                return closed(kept, reason, error);
            },
        };
    }
    /** So that a match that has just ended is there to be read, even if saving has only now begun to work again. */
    async function settled(code) {
        const kept = saver.find(code);
        if (kept?.unsavedResult)
            kept.changed(0);
        if (kept)
            await saver.flushInTime();
    }
    async function wake(code, isLive, token) {
        const waiting = saver.find(code);
        if (!waiting)
            return answering(waker.wake(code, isLive, token), code);
        // A last save that is still waiting is newer than what the store would give.
        throw new Refused(waiting.hasEnded && !token ? 'ended' : 'unavailable');
    }
    const routes = Router().use(storeRoutes(withUnsaved(store, saver, isCluster), parts, answering, settled));
    if (isCluster) {
        routes.get(REACH_ROUTE, async (_, response) => {
            const ok = !parts.rooms.isStopping && (await saver.renewer.reachStore());
            response.status(ok ? 200 : 503).json({ ok });
        });
    }
    return {
        routes,
        observe,
        knowsCode: (code) => Promise.race([store.knows(code).catch(() => false), delay(CODE_CHECK_MS, false)]),
        wake,
        findPack: (hash) => answering(store.pack(hash)),
        findAsset: (id) => answering(store.media(id)),
        problems() {
            const problem = saver.problem ?? housekeeper.problem;
            return problem ? [`Matches are not being saved: ${problem}`] : [];
        },
        async stop() {
            housekeeper.stop();
            const unsaved = await saver.stop();
            if (unsaved > 0)
                log.error({ unsaved }, 'Some matches could not be saved, and will resume from an earlier save');
            await store.close();
        },
    };
}
