import { once } from 'node:events';
import { RedisClient } from '../../redis-client.ts';
import { migrate } from './migrate.ts';
import { atVersion, backUpScript, PREFIX, REDIS_STEPS, scriptsFor } from './redis-scripts.ts';
/** Every change is a Lua script, so that checking the fence and writing are one step. */
export class RedisBackend {
    leaseMs;
    steps;
    redis;
    firstAttempt;
    /** Set when the connection ends: the next may be to a replica, or to a Redis that lost its last second. */
    mayHaveLostWrites = false;
    constructor(url, leaseMs, steps = REDIS_STEPS) {
        this.leaseMs = leaseMs;
        this.steps = steps;
        this.redis = new RedisClient(url).on('close', () => (this.mayHaveLostWrites = true));
        this.firstAttempt = Promise.race([once(this.redis, 'ready'), once(this.redis, 'close')]).catch(() => null);
        for (const [name, lua] of scriptsFor(steps.length))
            this.redis.defineCommand(`store_${name}`, { lua, numberOfKeys: 0 });
    }
    async open() {
        await this.firstAttempt;
        const version = Number(await this.client.get(`${PREFIX}format`));
        await migrate({
            place: 'The data in Redis',
            version,
            steps: this.steps,
            backUp: async () => void (await this.client.eval(backUpScript(version), 0)),
            apply: async (step, reached) => {
                await this.client.eval(atVersion(reached - 1, `${step}\nredis.call('SET', P..'format', ${reached})`), 0);
            },
        });
    }
    close() {
        this.redis.disconnect();
    }
    async acquire(code) {
        const fence = await this.run('acquire', [code, this.leaseMs]);
        return fence && Number(fence);
    }
    async renew(leases) {
        const pairs = leases.flatMap(({ code, fence }) => [code, fence]);
        const statuses = (await this.run('renew', [this.leaseMs, ...pairs])).map(String);
        if (!this.mayHaveLostWrites)
            return statuses;
        this.mayHaveLostWrites = false;
        return statuses.map((status) => (status === 'held' ? 'missing' : status));
    }
    async release({ code, fence }) {
        await this.run('release', [code, fence]);
    }
    write(writes) {
        return Promise.all(writes.map(async ({ body, journal, chunks, files, ...fields }) => {
            const head = JSON.stringify({
                ...fields,
                leaseMs: this.leaseMs,
                hasBody: body !== null,
                hasJournal: journal !== null,
                chunkCount: chunks.length,
            });
            const args = [head, body ?? '', journal ?? '', ...chunks.flat(), ...files.flat()];
            return String(await this.run('write', args));
        }));
    }
    async read(code, withChunks) {
        const [summary, body, journal, flat] = await this.run('read', [code, String(withChunks)]);
        if (!summary)
            return null;
        const chunks = flat.flatMap((bytes, index) => (index % 2 ? [[Number(flat[index - 1]), bytes]] : []));
        return { summary: String(summary), body, journal, chunks: chunks.sort(([a], [b]) => a - b) };
    }
    async has(codes) {
        return (await this.run('has', codes)).map(Boolean);
    }
    async list() {
        // A scan may give a member twice.
        const matches = new Map();
        let cursor = '0';
        do {
            const [next, rows] = await this.run('list', [cursor]);
            for (const [name, fence, summary, leased, bodyBytes] of rows) {
                const code = String(name);
                matches.set(code, {
                    code,
                    fence: Number(fence),
                    summary: summary && String(summary),
                    leased: leased === 1,
                    bodyBytes,
                });
            }
            cursor = String(next);
        } while (cursor !== '0');
        return [...matches.values()];
    }
    async remove(matches) {
        for (const { code, fence } of matches)
            await this.run('remove', [code, fence]);
    }
    async putFiles(files) {
        for (const file of files)
            await this.run('putFile', file);
    }
    async readFiles(names) {
        return names.length === 0 ? [] : this.client.hmgetBuffer(`${PREFIX}files`, ...names);
    }
    async listFiles() {
        const rows = await this.run('listFiles', []);
        return rows.map(([name, bytes]) => ({ name: String(name), bytes }));
    }
    async removeFiles(names, putBeforeMs) {
        for (const name of names)
            await this.run('removeFile', [name, putBeforeMs]);
    }
    get client() {
        if (this.redis.status !== 'ready')
            throw new Error(`Redis cannot be reached (${this.redis.lastFailure})`);
        return this.redis;
    }
    run(name, args) {
        const commands = this.client;
        // ioredis would send any other kind of byte array as text.
        const values = args.map((arg) => typeof arg === 'object' ? Buffer.from(arg.buffer, arg.byteOffset, arg.length) : arg);
        return commands[`store_${name}Buffer`](values).catch((error) => {
            // Its own words are about an option that a host can't set.
            throw error.name === 'MaxRetriesPerRequestError' ? new Error('the connection to Redis was lost') : error;
        });
    }
}
