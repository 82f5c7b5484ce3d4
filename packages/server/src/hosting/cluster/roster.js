const NODES = 'holdline:nodes';
/** A node that has said nothing for this long is taken for dead. */
export const SILENCE_MS = 5000;
/** Redis's clock judges silence, so the nodes' clocks needn't agree. */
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
/** Says how this node is doing, and gives every living node by id. */
export async function reportIn(redis, own) {
    const texts = (await redis.eval(REPORT, 1, NODES, own.id, JSON.stringify(own), SILENCE_MS));
    return new Map(texts.map((text) => JSON.parse(text)).map((node) => [node.id, node]));
}
export async function signOut(redis, id) {
    await redis.hdel(NODES, id);
}
