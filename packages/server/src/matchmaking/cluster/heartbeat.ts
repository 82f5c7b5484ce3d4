import type { Redis } from 'ioredis';
import type { JoinRefusal } from '@holdline/shared/protocol/join-refusals';

const NODES = 'holdline:nodes';
/** A node with no heartbeat for this long counts as dead. */
export const SILENCE_MS = 5000;

/** This uses Redis's clock, so the nodes' clocks need not agree. */
const REPORT = `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local own = cjson.decode(ARGV[2])
own.heardMs = now
redis.call('HSET', KEYS[1], ARGV[1], cjson.encode(own))
local living = {}
for _, text in ipairs(redis.call('HVALS', KEYS[1])) do
  local node = cjson.decode(text)
  if now - node.heardMs > tonumber(ARGV[3]) then redis.call('HDEL', KEYS[1], node.id) else table.insert(living, text) end
end
return living`;

export interface NodeReport {
  /** Colyseus's process id. */
  id: string;
  name: string;
  /** Its address on the cluster's own network, written as the host of a URL. */
  host: string;
  port: number;
  rooms: number;
  /** Why it refuses new matches, or null. */
  refusal: JoinRefusal | null;
}

/** Stores this node's report, and returns the report of every live node by id. */
export async function sendHeartbeat(redis: Redis, own: NodeReport): Promise<Map<string, NodeReport>> {
  const texts = (await redis.eval(REPORT, 1, NODES, own.id, JSON.stringify(own), SILENCE_MS)) as string[];
  return new Map(texts.map((text) => JSON.parse(text) as NodeReport).map((node) => [node.id, node]));
}

export async function deregister(redis: Redis, id: string): Promise<void> {
  await redis.hdel(NODES, id);
}
