import { toSeconds } from '@holdline/shared/rules/time';
import { randomInt } from 'node:crypto';
import { matchMaker } from '@colyseus/core';
import { CODE_ALPHABET, CODE_LENGTH } from '@holdline/shared/protocol/code';
import { ROOM_NAME } from '@holdline/shared/protocol/constants';
import { Ticker } from '../rooms/ticker.ts';
import { askPlugins } from './plugin.ts';
import { refusalIn, Refused } from './refused.ts';
/** The rooms of this process, from opening to closing. */
export class LocalRooms {
    parts;
    ticker;
    isStopping = false;
    live = new Map();
    /** Rooms that are opening, or that have closed and whose observers are still at work. */
    changing = new Map();
    /** The parts include these rooms, and so can't be read until later. */
    constructor(parts, { settings, metrics }) {
        this.parts = parts;
        this.ticker = new Ticker(settings, (latenessMs, durationMs) => {
            metrics.latenessSeconds.observe(latenessMs / 1000);
            metrics.tickSeconds.observe(durationMs / 1000);
        });
        metrics.gauge('patch_interval_seconds', 'Time between the patches of a battle', () => toSeconds(this.ticker.ticksPerPatch));
        metrics.gauge('rooms', 'Live rooms', () => this.count);
    }
    get count() {
        return this.live.size;
    }
    get(code) {
        return this.live.get(code)?.room;
    }
    all() {
        return [...this.live.values()].map(({ room }) => room);
    }
    /** Waits while the room with this code is opening or closing. */
    async settled(code) {
        while (this.changing.has(code))
            await Promise.allSettled([this.changing.get(code)]);
    }
    /** Why no room can open here now. A saved match isn't new work, and comes back even while ticks run late. */
    refusal(isNewMatch = true) {
        const { settings, redis } = this.parts();
        if (this.isStopping || (redis && redis.status !== 'ready'))
            return 'unavailable';
        if (this.live.size + this.changing.size >= settings.maxRooms)
            return 'server_full';
        return isNewMatch && this.ticker.isOverloaded ? 'server_busy' : null;
    }
    async newCode() {
        const code = Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
        const isTaken = this.changing.has(code) ||
            (await matchMaker.driver.has(code)) ||
            (await askPlugins(this.parts().plugins, (plugin) => plugin.knowsCode?.(code)));
        return isTaken ? this.newCode() : code;
    }
    async openNew(code, options) {
        const loaded = this.parts().packs.current;
        if (options.level > loaded.pack.levels.length)
            throw new Refused('invalid');
        await this.open({ code, loaded, start: { options } });
    }
    async openRematch(lobby) {
        const loaded = this.parts().packs.current;
        try {
            return (await this.open({ code: await this.newCode(), loaded, start: { rematch: lobby } })).roomId;
        }
        catch (error) {
            if (!refusalIn(error))
                this.parts().log.error({ err: error }, 'A rematch could not open');
            return null;
        }
    }
    /** Throws `Refused` if there is no place for it. Gives the room that has this code already, if one does. */
    async open(order) {
        while (this.changing.has(order.code))
            await this.settled(order.code);
        const existing = this.get(order.code);
        if (existing)
            return existing;
        const refusal = this.refusal(!('saved' in order.start));
        if (refusal)
            throw new Refused(refusal);
        return this.track(order.code, this.create(order));
    }
    /** Called by a room as it closes. */
    retire(room, reason, finishing) {
        const { log, metrics } = this.parts();
        const match = room.roomId;
        const entry = this.live.get(match);
        this.live.delete(match);
        metrics.roomsClosed.inc({ reason });
        log.debug({ match, reason }, 'Match closed');
        const finished = finishing.catch((err) => log.error({ err, match }, 'A match did not close cleanly'));
        return this.track(match, finished.then(entry?.releasePack));
    }
    /** Closes every room, and waits for their observers. */
    async stop() {
        this.isStopping = true;
        while (this.live.size + this.changing.size > 0) {
            for (const room of this.all())
                void room.close('restarting');
            await Promise.allSettled(this.changing.values());
        }
    }
    async create(order) {
        const parts = this.parts();
        await matchMaker.handleCreateRoom(ROOM_NAME, { ...order, parts });
        const room = matchMaker.getLocalRoomById(order.code);
        this.live.set(order.code, { room, releasePack: parts.packs.hold(order.loaded) });
        room.begin();
        parts.log.debug({ match: order.code }, 'Match opened');
        return room;
    }
    track(code, change) {
        const tracked = change.finally(() => {
            if (this.changing.get(code) === tracked)
                this.changing.delete(code);
        });
        this.changing.set(code, tracked);
        return tracked;
    }
}
