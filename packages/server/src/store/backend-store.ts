import type { Pack } from '@holdline/shared/content/pack';
import type { AssetId } from '@holdline/shared/content/sprite';
import type { Claim, MatchResult, OwnResult, Records } from '@holdline/shared/protocol/http';
import type { LoadedPack } from '../content/load-pack.ts';
import type {
  Backend,
  Chunk,
  Lease,
  LeaseStatus,
  Repair,
  StoredMatch,
  Write,
  WriteStatus,
} from './backends/backend.ts';
import { packText, parseSummary, seal, unlessDamaged, unpackText, type Summary } from './backends/encoding.ts';
import {
  documentName,
  documentNames,
  putDocument,
  readDocuments,
  type DocumentKind,
  type StoredDocument,
} from './documents.ts';
import { ownResultIn, resultIn } from './ended-match.ts';
import { isHeldBack, shownUntil } from './hold-back.ts';
import type { Retention } from './limits.ts';
import { PackChecks } from './pack-checks.ts';
import { loadStoredPack, packFile, putPack, readMedia, readPack } from './packs.ts';
import { entryFile, readRecords } from './records.ts';
import { cutReplayFile, replayFile, WHOLE_FILE } from './replay-file.ts';
import { prune } from './retention.ts';
import type { Resumable, Save, Store, LeaseResult } from './store.ts';
import { upgradedPack } from './stored-pack.ts';

const MAX_CRASHES = 2;

/** A write that changes only the summary, and leaves the match free to be taken. */
export function summaryWrite({ code, fence }: Lease, summary: Summary): Write {
  const final = summary.status === 'ended';
  const nothingElse = { body: null, journal: null, chunks: [], replace: false, needs: null, files: [] };
  return { code, fence, summary: JSON.stringify(summary), final, release: true, ...nothingElse };
}

function encodeContents(contents: Save['contents']): Pick<Write, 'body' | 'journal'> {
  if ('journalJson' in contents) return { body: null, journal: packText(contents.journalJson) };
  const snapshot = packText(contents.snapshotJson);
  if (contents.status === 'ended') return { body: packText(JSON.stringify(contents.result)), journal: snapshot };
  return { body: snapshot, journal: new Uint8Array() };
}

function setsRecords({ mode, players, expedition }: MatchResult): boolean {
  return mode !== 'practice' && expedition?.isOver !== false && players.some((player) => !player.bot);
}

function toWrite(save: Save): Write {
  const { contents, pack, botsOnly, crashes, nextChunk, replayBytes, delay, isBooked, release } = save;
  const counts = contents.status === 'ended' && !botsOnly && setsRecords(contents.result);
  const summary = {
    status: contents.status,
    pack,
    botsOnly,
    savedAt: Date.now(),
    crashes,
    nextChunk,
    replayBytes,
    delay,
    isBooked,
  };
  return {
    ...summaryWrite(save, summary),
    ...encodeContents(contents),
    chunks: save.chunks.map(([number, bytes]): Chunk => [number, seal(bytes)]),
    needs: packFile(pack),
    files: counts ? [entryFile({ result: contents.result, public: contents.public })] : [],
    release,
  };
}

/** Implements `Store` on a back end. It compresses data, and SQLite blocks, so the server runs it in a worker thread. */
export class BackendStore implements Store {
  private opening: Promise<Backend> | null = null;
  /** Replays are assembled one at a time, so that only one is ever in memory. */
  private replayQueue: Promise<unknown> = Promise.resolve();
  private readonly packChecks = new PackChecks();

  constructor(private readonly rawBackend: Backend) {
    this.onRepair(() => this.packChecks.forget());
  }

  async open(): Promise<void> {
    await this.backend();
  }

  async close(): Promise<void> {
    await this.replayQueue;
    await this.rawBackend.close();
  }

  async check(): Promise<void> {
    if (this.rawBackend.check) await (await this.backend()).check?.();
  }

  onRepair(listener: (repair: Repair) => void): void {
    this.rawBackend.onRepair?.(listener);
  }

  async knows(code: string): Promise<boolean> {
    return (await (await this.backend()).has([code])).includes(true);
  }

  async take(code: string, token?: string): Promise<LeaseResult> {
    const backend = await this.backend();
    // The first read avoids leasing a match that can't be played. The second sees the previous holder's last write.
    const before = await this.readResumable(code, token);
    if ('outcome' in before) return before;
    const fence = await backend.acquire(code);
    if (fence === null) return { outcome: 'held' };
    const lease = { code, fence };
    const found = await this.readResumable(code, token);
    if (!('outcome' in found)) return { outcome: 'taken', lease, ...found };
    await backend.release(lease);
    return found;
  }

  async renew(leases: Lease[]): Promise<LeaseStatus[]> {
    return (await this.backend()).renew(leases);
  }

  async release(lease: Lease): Promise<void> {
    await (await this.backend()).release(lease);
  }

  reportCrash(lease: Lease): Promise<void> {
    return this.countCrash(lease, MAX_CRASHES);
  }

  setAside(lease: Lease): Promise<void> {
    return this.countCrash(lease, 1);
  }

  async discard(lease: Lease): Promise<void> {
    await (await this.backend()).remove([lease]);
  }

  async save(saves: Save[]): Promise<WriteStatus[]> {
    const backend = await this.backend();
    const damaged = await this.packChecks.damagedAmong(backend, new Set(saves.map(({ pack }) => pack)));
    const written = await backend.write(saves.filter(({ pack }) => !damaged.has(pack)).map(toWrite));
    const statuses = saves.map(({ pack }) => (damaged.has(pack) ? null : written.shift()) ?? 'needs_file');
    for (const [index, { code, fence, contents, chunks }] of saves.entries()) {
      // If this fails the chunks stay as they are, and still make the same replay.
      if (contents.status === 'ended' && chunks.length > 0 && statuses[index] === 'saved')
        void this.enqueue(() => this.compact({ code, fence }));
    }
    return statuses;
  }

  async putPack(loaded: LoadedPack): Promise<void> {
    await putPack(await this.backend(), loaded);
    this.packChecks.trust(loaded.pack.hash);
  }

  async loadPack(hash: string): Promise<LoadedPack> {
    return loadStoredPack(await this.backend(), hash);
  }

  async pack(hash: string): Promise<Pack | null> {
    const stored = await readPack(await this.backend(), hash);
    return stored && upgradedPack(stored);
  }

  async media(id: AssetId): Promise<Uint8Array | null> {
    return readMedia(await this.backend(), id);
  }

  async result(code: string): Promise<MatchResult | null> {
    const match = await this.readEnded(code);
    return match && resultIn(match);
  }

  async ownResult({ code, token }: Claim): Promise<OwnResult> {
    const match = await this.readEnded(code);
    return match && ownResultIn(match, token);
  }

  replay(code: string, isWhole = false): Promise<Uint8Array | null> {
    return this.enqueue(async () => {
      const match = await (await this.backend()).read(code, true);
      const file = match && (await replayFile(match.chunks));
      const delay = file && !isWhole && parseSummary(match.summary).delay;
      return delay ? cutReplayFile(file, shownUntil(delay, Date.now())) : file;
    });
  }

  async records(): Promise<Records> {
    return readRecords(await this.backend());
  }

  async putDocument(document: StoredDocument): Promise<void> {
    await putDocument(await this.backend(), document);
  }

  async document(kind: DocumentKind, id: string): Promise<StoredDocument | null> {
    return (await readDocuments(await this.backend(), [documentName({ kind, id })], Date.now()))[0] ?? null;
  }

  async documents(kind: DocumentKind): Promise<StoredDocument[]> {
    const backend = await this.backend();
    return readDocuments(backend, documentNames(await backend.listFiles(), kind), Date.now());
  }

  async removeDocuments(kind: DocumentKind, ids: string[]): Promise<void> {
    const names = ids.map((id) => documentName({ kind, id }));
    await (await this.backend()).removeFiles(names, Number.MAX_SAFE_INTEGER);
  }

  async prune(limits: Retention, nowMs: number): Promise<number> {
    return prune(await this.backend(), limits, nowMs);
  }

  private async countCrash(lease: Lease, maxCrashes: number): Promise<void> {
    const backend = await this.backend();
    const match = await backend.read(lease.code, false);
    if (!match) return backend.release(lease);
    const summary = parseSummary(match.summary);
    if (++summary.crashes >= maxCrashes) summary.status = 'set_aside';
    await backend.write([summaryWrite(lease, summary)]);
  }

  private async readEnded(code: string): Promise<StoredMatch | null> {
    const match = await (await this.backend()).read(code, false);
    return match && parseSummary(match.summary).status === 'ended' ? match : null;
  }

  private async readResumable(code: string, token: string | undefined): Promise<LeaseResult | Resumable> {
    const match = await (await this.backend()).read(code, false);
    if (!match) return { outcome: 'unknown' };
    const summary = parseSummary(match.summary);
    // While its end is held back, a match must open for anybody, as one that is still going would.
    const isOpenTo = (): boolean =>
      ownResultIn(match, token)?.standing === 'seated' || (Boolean(summary.delay) && isHeldBack(resultIn(match)));
    if (summary.status === 'ended' && isOpenTo()) {
      return { summary, snapshotJson: unpackText(match.journal), journalJson: null };
    }
    if (summary.status === 'ended' || summary.status === 'set_aside') return { outcome: summary.status };
    // If only the journal is damaged, the match loses some seconds and no more.
    const journalJson = match.journal.length > 0 ? unlessDamaged(() => unpackText(match.journal)) : null;
    return { summary, snapshotJson: unpackText(match.body), journalJson };
  }

  /** Chunks are too small to compress well one by one, so they are stored plain until the match ends. */
  private async compact(lease: Lease): Promise<void> {
    const backend = await this.backend();
    const match = await backend.read(lease.code, true);
    const file = match && (await replayFile(match.chunks));
    if (!file) return;
    const summary = { ...parseSummary(match.summary), replayBytes: file.length };
    await backend.write([{ ...summaryWrite(lease, summary), chunks: [[WHOLE_FILE, seal(file)]], replace: true }]);
  }

  private enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.replayQueue.then(work);
    this.replayQueue = result.then(
      () => null,
      () => null,
    );
    return result;
  }

  private backend(): Promise<Backend> {
    this.opening ??= Promise.resolve(this.rawBackend.open()).then(
      () => this.rawBackend,
      (error: unknown) => {
        this.opening = null;
        throw error;
      },
    );
    return this.opening;
  }
}
