import { matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { Refused } from '../refused.ts';
/** Where Colyseus's driver keeps its records. */
const RECORDS = 'roomcaches';
/** Writes a record, or deletes it if the new one is empty, unless another process owns it. */
const WRITE_IF_OWNER = `
local record = redis.call('HGET', KEYS[1], ARGV[1])
if record and cjson.decode(record).processId ~= ARGV[2] then return 0 end
if ARGV[3] == '' then redis.call('HDEL', KEYS[1], ARGV[1]) else redis.call('HSET', KEYS[1], ARGV[1], ARGV[3]) end
return 1`;
/**
 * Colyseus's Redis driver, made safe for matches that move between nodes: a node changes only the records that it
 * owns. Rooms never wait for those writes, and one that fails is put right by `reconcile`.
 */
export class OwnedListings extends RedisDriver {
    redis;
    /** Set when a write has failed. */
    isStale = false;
    constructor(redis) {
        super(redis);
        this.redis = redis;
    }
    async persist(record, isNew = false) {
        // Whoever could open the room owns its code, whatever a dead node left behind.
        if (isNew)
            await this.attempt(this.redis.hset(RECORDS, record.roomId, encode(record)));
        else
            void this.write(record.roomId, matchMaker.processId, encode(record));
        return true;
    }
    /** Colyseus counts clients and locks rooms through this. Seats are counted by the match, so nothing reads those. */
    async update() {
        return true;
    }
    async remove(code) {
        void this.write(code, matchMaker.processId, '');
        return true;
    }
    has(code) {
        return super.has(code).catch(() => Promise.reject(new Refused('unavailable')));
    }
    /** The driver's own `query` remembers a failure for ever. */
    async all() {
        return (await this.redis.hvals(RECORDS)).map((text) => JSON.parse(text));
    }
    /** Makes Redis hold this node's rooms and no others of its own, and none of a node that is gone. */
    async reconcile(own, isAlive) {
        const wasStale = this.isStale;
        this.isStale = false;
        const stored = await this.all();
        const current = new Map(own().map((record) => [record.roomId, record]));
        const writes = [];
        for (const { roomId, processId } of stored) {
            const isOwn = processId === matchMaker.processId;
            const isLive = isOwn ? matchMaker.getLocalRoomById(roomId) : isAlive(processId);
            if (!isLive)
                writes.push(this.write(roomId, processId, ''));
            else if (isOwn && !wasStale)
                current.delete(roomId);
        }
        for (const [code, record] of current)
            writes.push(this.write(code, matchMaker.processId, encode(record)));
        await Promise.all(writes);
    }
    write(code, owner, text) {
        return this.attempt(this.redis.eval(WRITE_IF_OWNER, 1, RECORDS, code, owner, text));
    }
    async attempt(command) {
        await command.catch(() => (this.isStale = true));
    }
}
/** Redis's JSON reader refuses half a surrogate pair, which a name may hold. */
function encode(record) {
    return JSON.stringify(record, (_, value) => typeof value === 'string' ? Buffer.from(value).toString() : value);
}
