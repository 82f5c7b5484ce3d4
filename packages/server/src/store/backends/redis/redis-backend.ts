import { once } from 'node:events';
import { RedisClient } from '../../../redis-client.ts';
import type {
  Backend,
  Chunk,
  Lease,
  LeaseStatus,
  ListedFile,
  ListedMatch,
  StoredFile,
  StoredMatch,
  Write,
  WriteStatus,
} from '../backend.ts';
import { migrate } from '../migrate.ts';
import { atVersion, backUpScript, PREFIX, REDIS_STEPS, scriptsFor, type ScriptName } from './scripts.ts';

type Argument = string | number | Uint8Array;

/** Every change is a Lua script, so that checking the fence and writing are one step. */
export class RedisBackend implements Backend {
  private readonly redis: RedisClient;
  private readonly firstAttempt: Promise<unknown>;
  /** Set when the connection ends: the next may be to a replica, or to a Redis that lost its last second. */
  private mayHaveLostWrites = false;

  constructor(
    url: string,
    private readonly leaseMs: number,
    private readonly steps = REDIS_STEPS,
  ) {
    this.redis = new RedisClient(url).on('close', () => (this.mayHaveLostWrites = true));
    this.firstAttempt = Promise.race([once(this.redis, 'ready'), once(this.redis, 'close')]).catch(() => null);
    for (const [name, lua] of scriptsFor(steps.length))
      this.redis.defineCommand(`store_${name}`, { lua, numberOfKeys: 0 });
  }

  /** For reading data that older nodes may still be using, which a migration would stop. All versions have the same keys. */
  static async unmigrated(url: string, leaseMs: number): Promise<RedisBackend> {
    const probe = new RedisBackend(url, leaseMs);
    const version = await probe.storedVersion().finally(() => probe.close());
    return new RedisBackend(url, leaseMs, REDIS_STEPS.slice(0, version || undefined));
  }

  async open(): Promise<void> {
    const version = await this.storedVersion();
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

  close(): void {
    this.redis.disconnect();
  }

  async acquire(code: string): Promise<number | null> {
    const fence = await this.run<Buffer | null>('acquire', [code, this.leaseMs]);
    return fence && Number(fence);
  }

  async renew(leases: Lease[]): Promise<LeaseStatus[]> {
    const pairs = leases.flatMap(({ code, fence }) => [code, fence]);
    const statuses = (await this.run<Buffer[]>('renew', [this.leaseMs, ...pairs])).map(String) as LeaseStatus[];
    if (!this.mayHaveLostWrites) return statuses;
    this.mayHaveLostWrites = false;
    return statuses.map((status) => (status === 'held' ? 'missing' : status));
  }

  async release({ code, fence }: Lease): Promise<void> {
    await this.run('release', [code, fence]);
  }

  write(writes: Write[]): Promise<WriteStatus[]> {
    return Promise.all(
      writes.map(async ({ body, journal, chunks, files, ...fields }) => {
        const head = JSON.stringify({
          ...fields,
          leaseMs: this.leaseMs,
          hasBody: body !== null,
          hasJournal: journal !== null,
          chunkCount: chunks.length,
        });
        const args = [head, body ?? '', journal ?? '', ...chunks.flat(), ...files.flat()];
        return String(await this.run('write', args)) as WriteStatus;
      }),
    );
  }

  async read(code: string, withChunks: boolean): Promise<StoredMatch | null> {
    type Reply = [Buffer | null, Buffer, Buffer, Buffer[]];
    const [summary, body, journal, flat] = await this.run<Reply>('read', [code, String(withChunks)]);
    if (!summary) return null;
    const chunks = flat.flatMap((bytes, index): Chunk[] => (index % 2 ? [[Number(flat[index - 1]), bytes]] : []));
    return { summary: String(summary), body, journal, chunks: chunks.sort(([a], [b]) => a - b) };
  }

  async has(codes: string[]): Promise<boolean[]> {
    return (await this.run<number[]>('has', codes)).map(Boolean);
  }

  async list(): Promise<ListedMatch[]> {
    type Page = [Buffer, [Buffer, Buffer | null, Buffer | null, number, number][]];
    // A scan may give a member twice.
    const matches = new Map<string, ListedMatch>();
    let cursor = '0';
    do {
      const [next, rows] = await this.run<Page>('list', [cursor]);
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

  async remove(matches: Lease[]): Promise<void> {
    for (const { code, fence } of matches) await this.run('remove', [code, fence]);
  }

  async putFiles(files: StoredFile[]): Promise<void> {
    for (const file of files) await this.run('putFile', file);
  }

  async readFiles(names: string[]): Promise<(Uint8Array | null)[]> {
    return names.length === 0 ? [] : this.client.hmgetBuffer(`${PREFIX}files`, ...names);
  }

  async listFiles(): Promise<ListedFile[]> {
    const rows = await this.run<[Buffer, number][]>('listFiles', []);
    return rows.map(([name, bytes]) => ({ name: String(name), bytes }));
  }

  async removeFiles(names: string[], putBeforeMs: number): Promise<void> {
    for (const name of names) await this.run('removeFile', [name, putBeforeMs]);
  }

  private async storedVersion(): Promise<number> {
    await this.firstAttempt;
    return Number(await this.client.get(`${PREFIX}format`));
  }

  private get client(): RedisClient {
    if (this.redis.status !== 'ready') throw new Error(`Redis cannot be reached (${this.redis.lastFailure})`);
    return this.redis;
  }

  private run<Reply>(name: ScriptName, args: Argument[]): Promise<Reply> {
    const commands = this.client as unknown as Record<`store_${ScriptName}Buffer`, (args: unknown[]) => Promise<Reply>>;
    // ioredis would send any other kind of byte array as text.
    const values = args.map((arg) =>
      typeof arg === 'object' ? Buffer.from(arg.buffer, arg.byteOffset, arg.length) : arg,
    );
    return commands[`store_${name}Buffer`](values).catch((error: Error) => {
      // The library's message is about an option that an operator can't set.
      throw error.name === 'MaxRetriesPerRequestError' ? new Error('the connection to Redis was lost') : error;
    });
  }
}
