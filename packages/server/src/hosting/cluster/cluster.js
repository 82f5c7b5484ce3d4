import { matchMaker, requestFromIPC, subscribeIPC } from '@colyseus/core';
import { hostOf, isEveryAddress } from '../addresses.ts';
import { refusalIn, Refused } from '../refused.ts';
import { OwnedListings } from './owned-listings.ts';
import { PatientPresence } from './patient-presence.ts';
import { reportIn, signOut, SILENCE_MS } from './roster.ts';
const HEARTBEAT_MS = 1000;
/** A copy of a match that closed late may have taken its listing with it, so listings are checked this often. */
const BEATS_PER_RECONCILE = 5;
const ROOM_ANSWERS_WITHIN_MS = 1000;
/** Far longer than a stalled node would be left running. */
const CLAIM_SECONDS = 24 * 60 * 60;
const channelOf = (processId) => `holdline:node:${processId}`;
/** This node's dealings with the others. */
export class Cluster {
    parts;
    redis;
    presence;
    driver;
    nodes = new Map();
    address = { host: '', port: 0 };
    timer;
    /** When Redis last came back: the others need a moment to report in before their silence means anything. */
    reachableSinceMs = null;
    lastBeatMs = 0;
    beats = 0;
    isAway = false;
    /** Matches being opened on each node, which its report doesn't count yet. */
    placing = new Map();
    readingListings = null;
    constructor(parts, redis) {
        this.parts = parts;
        this.redis = redis;
        this.presence = new PatientPresence(redis);
        this.driver = new OwnedListings(redis);
        redis.on('close', () => {
            this.reachableSinceMs = null;
            // What ended this connection may have left the other one on a Redis that hears nothing.
            this.presence.reconnect();
        });
        redis.on('ready', () => void this.beat());
        parts.metrics.gauge('redis_up', 'Whether Redis answers', () => Number(this.isReachable));
    }
    get isReachable() {
        return this.reachableSinceMs !== null && this.presence.isListening;
    }
    async start({ address, port }) {
        // Of all its addresses, the one that reaches Redis is on the network that the nodes share.
        this.address = {
            host: hostOf(isEveryAddress(address) ? (this.redis.stream.localAddress ?? address) : address),
            port,
        };
        await this.presence.ready();
        await subscribeIPC(this.presence, channelOf(matchMaker.processId), (_, [code, options]) => this.openOnce(code, options));
        await this.beat();
        this.timer = setInterval(() => void this.beat(), HEARTBEAT_MS);
    }
    /** Reports that this node is stopping, so that it is sent no more matches. */
    async withdraw() {
        clearInterval(this.timer);
        await this.refresh().catch(() => undefined);
    }
    async stop() {
        await signOut(this.redis, matchMaker.processId).catch(() => undefined);
        this.presence.shutdown();
    }
    node(processId) {
        return this.nodes.get(processId);
    }
    /** Opens a new match on the node with the fewest. */
    async place(code, options) {
        await this.refresh();
        const load = ({ id, rooms }) => rooms + (this.placing.get(id) ?? 0);
        const [target] = [...this.nodes.values()].filter(({ refusal }) => !refusal).sort((a, b) => load(a) - load(b));
        if (!target || target.id === matchMaker.processId)
            return this.whilePlacing(target?.id, this.openOnce(code, options));
        try {
            await this.whilePlacing(target.id, requestFromIPC(this.presence, channelOf(target.id), 'open', [code, options]));
        }
        catch (error) {
            if (refusalIn(error) === 'invalid')
                throw error;
            await this.openOnce(code, options);
        }
    }
    /** A room that another node lists and answers for. A node that has just died is still listed. */
    async findRemote(code) {
        const record = await this.orUnavailable(this.driver.findOne({ roomId: code }));
        if (!record || record.processId === matchMaker.processId)
            return null;
        if (!this.nodes.has(record.processId))
            await this.refresh();
        if (!this.nodes.has(record.processId))
            return null;
        const asking = matchMaker.remoteRoomCall(code, 'isLive', undefined, ROOM_ANSWERS_WITHIN_MS);
        // During an upgrade, an older node answers with nothing.
        return (await asking.catch(() => false)) === false ? null : record;
    }
    async remoteSummaries() {
        // Callers that arrive together share one read.
        this.readingListings ??= Promise.all([this.driver.all(), this.refresh()])
            .then(([records]) => records)
            .catch(() => [])
            .finally(() => (this.readingListings = null));
        return (await this.readingListings).flatMap(({ processId, metadata }) => {
            const node = this.nodes.get(processId);
            return node && metadata && processId !== matchMaker.processId ? [{ ...metadata, node: node.name }] : [];
        });
    }
    get hasHeardEveryone() {
        return this.reachableSinceMs !== null && performance.now() - this.reachableSinceMs > SILENCE_MS;
    }
    /** An order that a stalled node reads late finds its code claimed, so one request never makes two matches. */
    async openOnce(code, options) {
        const refusal = this.parts.rooms.refusal();
        if (refusal)
            throw new Refused(refusal);
        const claim = this.redis.set(`holdline:claim:${code}`, matchMaker.processId, 'EX', CLAIM_SECONDS, 'NX');
        if (!(await this.orUnavailable(claim)))
            throw new Refused('unavailable');
        await this.parts.rooms.openNew(code, options);
        await this.refresh().catch(() => undefined);
    }
    async whilePlacing(id = matchMaker.processId, opening) {
        this.placing.set(id, (this.placing.get(id) ?? 0) + 1);
        await opening.finally(() => {
            const left = (this.placing.get(id) ?? 1) - 1;
            if (left > 0)
                this.placing.set(id, left);
            else
                this.placing.delete(id);
        });
    }
    async refresh() {
        const { rooms, settings, peers } = this.parts;
        const own = { id: matchMaker.processId, name: settings.nodeName ?? '', ...this.address };
        const nodes = await this.orUnavailable(reportIn(this.redis, { ...own, rooms: rooms.count, refusal: rooms.refusal() }));
        this.nodes = nodes;
        peers.note([...nodes.values()].filter(({ id }) => id !== own.id));
    }
    async beat() {
        const startMs = performance.now();
        try {
            await this.refresh();
            // After a silence of its own, this node may have been taken for dead and its records cleared.
            if (this.reachableSinceMs === null || startMs - this.lastBeatMs > SILENCE_MS - HEARTBEAT_MS) {
                this.reachableSinceMs = performance.now();
                this.driver.isStale = true;
            }
            this.lastBeatMs = startMs;
            this.noteAway(false);
            if (!this.driver.isStale && ++this.beats % BEATS_PER_RECONCILE !== 0)
                return;
            const maySweep = this.hasHeardEveryone;
            const own = () => this.parts.rooms.all().map((room) => room.record);
            await this.driver.reconcile(own, (id) => !maySweep || this.nodes.has(id));
        }
        catch {
            this.reachableSinceMs = null;
            this.noteAway(true);
        }
    }
    noteAway(isAway) {
        if (isAway === this.isAway || this.parts.rooms.isStopping)
            return;
        this.isAway = isAway;
        if (isAway)
            this.parts.log.error('Redis is away. New matches are refused, and none is saved, until it is back');
        else
            this.parts.log.info('Redis is back');
    }
    orUnavailable(command) {
        return command.catch(() => Promise.reject(new Refused('unavailable')));
    }
}
