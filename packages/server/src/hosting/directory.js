import { matchMaker } from '@colyseus/core';
import { CODE_ALPHABET, CODE_LENGTH, normalizeCode } from '@holdline/shared/protocol/code';
import { askPlugins } from './plugin.ts';
import { refusalIn, Refused } from './refused.ts';
const CODE_PATTERN = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);
const MAX_LISTED_MATCHES = 200;
const ANNOUNCEMENTS = 'holdline:announcements';
/** Finds, creates and lists matches, on this node or, in a cluster, on any. What it can't do throws `Refused`. */
export class Directory {
    parts;
    cluster;
    waking = new Map();
    constructor(parts, cluster) {
        this.parts = parts;
        this.cluster = cluster;
    }
    async start() {
        await matchMaker.presence.subscribe(ANNOUNCEMENTS, ({ text, from }) => {
            if (from !== matchMaker.processId)
                this.announceHere(text);
        });
    }
    async create(options) {
        const { rooms } = this.parts;
        const refusal = rooms.refusal();
        // Another node may have the room that this one lacks.
        if (refusal === 'unavailable' || (refusal && !this.cluster))
            throw new Refused(refusal);
        const code = await rooms.newCode();
        await (this.cluster ? this.cluster.place(code, options) : rooms.openNew(code, options));
        return this.findOpened(code);
    }
    /** The live room whose code the caller typed, brought back from its save if need be. An ended one needs a token. */
    wake(typed, caller, token) {
        const code = normalizeCode(typed);
        return this.parts.gate.guess(caller, async () => {
            if (!CODE_PATTERN.test(code))
                throw new Refused('unknown_code');
            await this.parts.rooms.settled(code);
            const live = await this.find(code);
            if (live)
                return live;
            return this.restore(code, caller).catch((error) => {
                if (token && refusalIn(error) === 'ended')
                    return this.restore(code, caller, token);
                throw error;
            });
        });
    }
    /** Reserves a connection to the room, and gives its session id. */
    async admit(record, entrant) {
        const refusal = await this.ask(() => matchMaker.remoteRoomCall(record.roomId, 'refusalFor', [entrant]));
        if (refusal)
            throw new Refused(refusal);
        return (await this.ask(() => matchMaker.reserveSeatFor(record, entrant))).sessionId;
    }
    async giveUp({ roomId }, token) {
        await this.ask(() => matchMaker.remoteRoomCall(roomId, 'giveUp', [token]));
    }
    async close(code, reason) {
        await this.ask(() => matchMaker.remoteRoomCall(code, 'close', [reason]));
    }
    announce(text) {
        this.announceHere(text);
        matchMaker.presence.publish(ANNOUNCEMENTS, { text, from: matchMaker.processId });
    }
    /** Every live match. While Redis is away, those of this node. */
    async summaries() {
        const node = this.parts.settings.nodeName ?? '';
        const local = this.parts.rooms.all().map((room) => ({ ...room.summary, node }));
        return [...local, ...((await this.cluster?.remoteSummaries()) ?? [])];
    }
    /** Public matches that somebody is in; those with a seat to take come first, and lobbies first of those. */
    async publicListings() {
        const rank = ({ freeSeats, phase }) => (freeSeats === 0 ? 2 : Number(phase !== 'lobby'));
        return (await this.summaries())
            .filter(({ isPublic, botsOnly, connectedPlayers }) => isPublic && !botsOnly && connectedPlayers > 0)
            .map(({ listing }) => listing)
            .filter(({ phase }) => phase !== 'won' && phase !== 'lost')
            .sort((a, b) => rank(a) - rank(b))
            .slice(0, MAX_LISTED_MATCHES);
    }
    announceHere(text) {
        for (const room of this.parts.rooms.all())
            room.broadcast('announcement', { text });
    }
    async restore(code, caller, token) {
        const { rooms, plugins, gate } = this.parts;
        if (rooms.isStopping)
            throw new Refused('unavailable');
        const isLive = async () => (await this.find(code)) !== null;
        const attempt = () => askPlugins(plugins, (plugin) => plugin.wake?.(code, isLive, token));
        // All of a match's players come back at once, and share one attempt.
        const key = `${code} ${token ?? ''}`;
        const waking = this.waking.get(key) ?? gate.countRestore(caller, attempt).finally(() => this.waking.delete(key));
        this.waking.set(key, waking);
        if (!(await waking))
            throw new Refused('unknown_code');
        return this.findOpened(code);
    }
    async findOpened(code) {
        const record = await this.find(code);
        if (!record)
            throw new Refused('unavailable');
        return record;
    }
    /** Only a room that can be joined now. */
    async find(code) {
        const room = this.parts.rooms.get(code);
        if (room && (await room.isLive()))
            return room.record;
        return (await this.cluster?.findRemote(code)) ?? null;
    }
    /** Colyseus's error for a silent room quotes the call, tokens and all, so it goes no further. */
    async ask(call) {
        try {
            return await call();
        }
        catch (error) {
            throw new Refused(refusalIn(error) ?? 'unavailable');
        }
    }
}
