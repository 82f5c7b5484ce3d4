/**
 * The keys, all under one prefix:
 * - `format`: the version of this layout.
 * - `matches`: the set of codes. `match:CODE`: fence, final, summary, body and journal.
 * - `chunks:CODE`: the recording, by number.
 * - `leases`: each leased code, scored by when its lease runs out.
 * - `reached`: when any node last renewed or asked for a lease. It may be absent.
 * - `files`: bytes by name. `file-times`: when each was put.
 */
export const PREFIX = 'holdline:store:';

/** `REDIS_STEPS[n]` is the Lua that takes the keys from version n to n + 1. An empty Redis needs no setting up, and version 2 changed no key. */
export const REDIS_STEPS: readonly string[] = ['', ''];

/** Times come from Redis, so nodes need not agree on the time. */
const COMMON = `
local P = '${PREFIX}'
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local function whole(number) return string.format('%.0f', number) end
local function fenceOf(code) return tonumber(redis.call('HGET', P..'match:'..code, 'fence')) or -math.huge end
local function isSaved(code) return redis.call('HEXISTS', P..'match:'..code, 'summary') == 1 end
local function leasedUntil(code) return tonumber(redis.call('ZSCORE', P..'leases', code)) end
local function own(code, fence)
  redis.call('HSET', P..'match:'..code, 'fence', fence)
  redis.call('SADD', P..'matches', code)
end
local function extend(code, leaseMs) redis.call('ZADD', P..'leases', whole(now + leaseMs), code) end
-- While nobody reached Redis nobody could renew, so each holder gets a whole period to show that it is alive.
-- It gets five seconds at least, since it may need half of that to find that its connection is dead.
local function forgiveOutage(leaseMs)
  local reached = tonumber(redis.call('GET', P..'reached')) or now
  redis.call('SET', P..'reached', whole(now))
  if now - reached <= math.max(leaseMs / 2, 1000) then return end
  for _, code in ipairs(redis.call('ZRANGEBYSCORE', P..'leases', whole(reached), whole(now + leaseMs))) do
    extend(code, math.max(leaseMs, 5000))
  end
end
local function putFile(name, bytes)
  redis.call('HSET', P..'files', name, bytes)
  redis.call('ZADD', P..'file-times', whole(now), name)
end
`;

const SCRIPTS = {
  acquire: `
    local code, leaseMs = ARGV[1], tonumber(ARGV[2])
    forgiveOutage(leaseMs)
    if (leasedUntil(code) or 0) > now then return false end
    -- The clock keeps fences rising even if Redis has lost its last writes.
    local fence = whole(math.max(now, fenceOf(code) + 1))
    own(code, fence)
    extend(code, leaseMs)
    return fence`,

  renew: `
    forgiveOutage(tonumber(ARGV[1]))
    local statuses = {}
    for at = 2, #ARGV, 2 do
      local code, fence, stored = ARGV[at], ARGV[at + 1], fenceOf(ARGV[at])
      if tonumber(fence) < stored then statuses[#statuses + 1] = 'fenced' else
        if tonumber(fence) > stored then own(code, fence) end
        extend(code, tonumber(ARGV[1]))
        statuses[#statuses + 1] = isSaved(code) and 'held' or 'missing'
      end
    end
    return statuses`,

  release: `if tonumber(ARGV[2]) >= fenceOf(ARGV[1]) then redis.call('ZREM', P..'leases', ARGV[1]) end`,

  write: `
    local write = cjson.decode(ARGV[1])
    local match, chunks = P..'match:'..write.code, P..'chunks:'..write.code
    if write.fence < fenceOf(write.code) then return 'fenced' end
    if write.replace or redis.call('HGET', match, 'final') ~= 'true' then
      if not write.hasBody and not isSaved(write.code) then return 'missing' end
      if write.needs ~= cjson.null and redis.call('HEXISTS', P..'files', write.needs) == 0 then return 'needs_file' end
      own(write.code, whole(write.fence))
      redis.call('HSET', match, 'summary', write.summary, 'final', tostring(write.final))
      if write.hasBody then redis.call('HSET', match, 'body', ARGV[2]) end
      if write.hasJournal then redis.call('HSET', match, 'journal', ARGV[3]) end
      if write.replace then redis.call('UNLINK', chunks) end
      local firstFile = 4 + 2 * write.chunkCount
      for at = 4, firstFile - 1, 2 do redis.call('HSET', chunks, ARGV[at], ARGV[at + 1]) end
      for at = firstFile, #ARGV, 2 do putFile(ARGV[at], ARGV[at + 1]) end
    elseif write.final and write.hasJournal then
      redis.call('HSET', match, 'journal', ARGV[3])
    end
    if write.release then redis.call('ZREM', P..'leases', write.code) else extend(write.code, write.leaseMs) end
    return 'saved'`,

  read: `
    local match = redis.call('HMGET', P..'match:'..ARGV[1], 'summary', 'body', 'journal')
    local chunks = ARGV[2] == 'true' and redis.call('HGETALL', P..'chunks:'..ARGV[1]) or {}
    return { match[1], match[2] or '', match[3] or '', chunks }`,

  has: `
    local found = {}
    for at, code in ipairs(ARGV) do found[at] = isSaved(code) and 1 or 0 end
    return found`,

  list: `
    local page, rows = redis.call('SSCAN', P..'matches', ARGV[1], 'COUNT', 500), {}
    for at, code in ipairs(page[2]) do
      local match = redis.call('HMGET', P..'match:'..code, 'fence', 'summary')
      local bodyBytes = redis.call('HSTRLEN', P..'match:'..code, 'body')
      rows[at] = { code, match[1], match[2], (leasedUntil(code) or 0) > now and 1 or 0, bodyBytes }
    end
    return { page[1], rows }`,

  remove: `
    local code = ARGV[1]
    if tonumber(ARGV[2]) < fenceOf(code) then return end
    redis.call('UNLINK', P..'match:'..code, P..'chunks:'..code)
    redis.call('SREM', P..'matches', code)
    redis.call('ZREM', P..'leases', code)`,

  putFile: `putFile(ARGV[1], ARGV[2])`,

  listFiles: `
    local rows = {}
    for at, name in ipairs(redis.call('HKEYS', P..'files')) do
      rows[at] = { name, redis.call('HSTRLEN', P..'files', name) }
    end
    return rows`,

  removeFile: `
    if (tonumber(redis.call('ZSCORE', P..'file-times', ARGV[1])) or 0) >= tonumber(ARGV[2]) then return end
    redis.call('HDEL', P..'files', ARGV[1])
    redis.call('ZREM', P..'file-times', ARGV[1])`,
};
export type ScriptName = keyof typeof SCRIPTS;

/** Each script checks the version, since a newer node may migrate the data while this one runs. */
export function scriptsFor(version: number): [name: string, lua: string][] {
  const guard = `
    local format = redis.call('GET', P..'format')
    if not format then redis.call('SET', P..'format', ${version})
    elseif tonumber(format) ~= ${version} then
      return redis.error_reply('ERR a newer Holdline has moved the data to format version '..format)
    end`;
  return Object.entries(SCRIPTS).map(([name, lua]) => [name, `${COMMON}${guard}\n${lua}`]);
}

/** Of several nodes that start together, only the first finds the old version. */
export function atVersion(version: number, lua: string): string {
  return `${COMMON}\nif (tonumber(redis.call('GET', P..'format')) or 0) == ${version} then\n${lua}\nend`;
}

export function backUpScript(version: number): string {
  return atVersion(
    version,
    // A Redis user may not be allowed KEYS.
    `local cursor = '0'
     repeat
       local page = redis.call('SCAN', cursor, 'MATCH', P..'*', 'COUNT', 1000)
       for _, key in ipairs(page[2]) do
         redis.call('COPY', key, 'holdline:v${version}-backup:'..string.sub(key, #P + 1), 'REPLACE')
       end
       cursor = page[1]
     until cursor == '0'`,
  );
}
