import { matchMaker, type IRoomCache } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import type { Redis } from 'ioredis';
import { Refused } from '../../refused.ts';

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
 * owns. Rooms never wait for those writes, and one that fails is repaired by `reconcile`.
 */
export class ListingDriver extends RedisDriver {
  /** Set when a write has failed. */
  isStale = false;

  constructor(private readonly redis: Redis) {
    super(redis);
  }

  override async persist(record: IRoomCache, isNew = false): Promise<boolean> {
    // This node has the match's lease, so it may overwrite a record that a dead node left behind.
    if (isNew) await this.attempt(this.redis.hset(RECORDS, record.roomId, encode(record)));
    else void this.write(record.roomId, matchMaker.processId, encode(record));
    return true;
  }

  /** Colyseus calls this to store client counts and locks. Nothing reads those, because the match counts its seats. */
  override async update(): Promise<boolean> {
    return true;
  }

  override async remove(code: string): Promise<boolean> {
    void this.write(code, matchMaker.processId, '');
    return true;
  }

  override has(code: string): Promise<boolean> {
    return super.has(code).catch(() => Promise.reject(new Refused('unavailable')));
  }

  /** Replaces the driver's `query`, which caches a failure for ever. */
  async all(): Promise<IRoomCache[]> {
    return (await this.redis.hvals(RECORDS)).map((text) => JSON.parse(text) as IRoomCache);
  }

  /** Writes this node's missing records, and removes the records of its closed rooms and of dead nodes. */
  async reconcile(own: () => IRoomCache[], isAlive: (processId: string) => boolean): Promise<void> {
    const wasStale = this.isStale;
    this.isStale = false;
    const stored = await this.all();
    const current = new Map(own().map((record) => [record.roomId, record]));
    const writes: Promise<void>[] = [];
    for (const { roomId, processId } of stored) {
      const isOwn = processId === matchMaker.processId;
      const isLive = isOwn ? matchMaker.getLocalRoomById(roomId) : isAlive(processId);
      if (!isLive) writes.push(this.write(roomId, processId, ''));
      else if (isOwn && !wasStale) current.delete(roomId);
    }
    for (const [code, record] of current) writes.push(this.write(code, matchMaker.processId, encode(record)));
    await Promise.all(writes);
  }

  private write(code: string, owner: string, text: string): Promise<void> {
    return this.attempt(this.redis.eval(WRITE_IF_OWNER, 1, RECORDS, code, owner, text));
  }

  private async attempt(command: Promise<unknown>): Promise<void> {
    await command.catch(() => (this.isStale = true));
  }
}

/** Redis's JSON reader refuses half a surrogate pair, which a name may hold. */
function encode(record: IRoomCache): string {
  return JSON.stringify(record, (_, value: unknown) =>
    typeof value === 'string' ? Buffer.from(value).toString() : value,
  );
}
