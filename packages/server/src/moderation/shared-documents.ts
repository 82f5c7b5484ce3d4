import { setTimeout as delay } from 'node:timers/promises';
import type { Presence } from '@colyseus/core';
import type { Log } from '../log.ts';
import type { DocumentKind, StoredDocument } from '../store/documents.ts';
import type { Store } from '../store/store.ts';

export const REREAD_MS = 30_000;
export const RETRY_MS = 3000;
/** Neither the start nor the operator waits longer than this for a store that hangs. */
const PATIENCE_MS = 5000;
const ENDED = '.ended';

export interface SharedEntry {
  id: string;
  /** Milliseconds since 1970. */
  expiresAt: number;
  /** Of two copies of an entry, the one with the higher revision wins. */
  revision?: number;
}

export interface DocumentServices {
  store: Pick<Store, 'putDocument' | 'documents' | 'removeDocuments'>;
  log: Log;
}

export type Channel = Pick<Presence, 'publish' | 'subscribe'>;

/** An entry, or with a null body the mark that one has ended. */
type Document<Entry> = StoredDocument<Entry | null>;

const revisionOf = ({ body }: Document<SharedEntry>): number => body?.revision ?? 0;

/**
 * Entries that every node has in memory, and that outlive a restart. A change is published at once. Each node also
 * compares its copy with the store now and then, and gives each side what it lacks, which makes up for a lost message
 * and for a failed write.
 *
 * An entry that ends early leaves a mark, under a name of its own, until it would have expired. So neither a late
 * write from another node nor an older backup can bring it back.
 */
export class SharedDocuments<Entry extends SharedEntry> {
  /** Why the store could not be used the last time, if it could not. */
  problem: string | null = null;
  /** It is told of each entry that is new to this node, wherever that came from. */
  onAdded: (entry: Entry) => void = () => undefined;
  private readonly documents = new Map<string, Document<Entry>>();
  private channel: Channel | null = null;
  private timer: NodeJS.Timeout | undefined;
  private isStopped = false;

  constructor(
    private readonly kind: DocumentKind,
    private readonly services: DocumentServices,
  ) {}

  async start(channel: Channel): Promise<void> {
    this.channel = channel;
    await channel.subscribe(this.topic, (document: Document<Entry>) => this.merge(document));
    await patiently(this.reconcile());
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
  }

  all(): Entry[] {
    const nowMs = Date.now();
    return [...this.documents.values()].flatMap(({ body, expiresAt }) => (body && expiresAt > nowMs ? [body] : []));
  }

  get(id: string): Entry | null {
    const document = this.documents.get(id);
    return document && document.expiresAt > Date.now() ? document.body : null;
  }

  /** It holds on this node before this returns. The promise says whether the store has it yet. */
  put(entry: Entry): Promise<boolean> {
    return this.change({ kind: this.kind, id: entry.id, expiresAt: entry.expiresAt, body: entry });
  }

  end({ id, expiresAt }: Entry): Promise<boolean> {
    return this.change({ kind: this.kind, id: id + ENDED, expiresAt, body: null });
  }

  private get topic(): string {
    return `holdline:documents:${this.kind}`;
  }

  private async change(document: Document<Entry>): Promise<boolean> {
    if (!this.merge(document)) return true;
    return patiently(this.attempt(() => this.write(document)));
  }

  /** Returns whether it was news. */
  private merge(document: Document<Entry>): boolean {
    const { id, body } = document;
    const known = this.documents.get(id);
    if (this.documents.has(id + ENDED) || (known && revisionOf(known) >= revisionOf(document))) return false;
    this.documents.set(id, document);
    if (!body) this.documents.delete(id.slice(0, -ENDED.length));
    else if (!known) this.onAdded(body);
    return true;
  }

  /** Each try tells the other nodes too, since an outage of Redis loses the message along with the write. */
  private async write(document: Document<Entry>): Promise<void> {
    if (this.isStopped) return;
    this.channel?.publish(this.topic, document);
    await this.services.store.putDocument(document);
    if (!document.body) await this.remove([document.id.slice(0, -ENDED.length)]);
  }

  private async remove(ids: string[]): Promise<void> {
    // A call to a store that has closed would open it again.
    if (!this.isStopped && ids.length > 0) await this.services.store.removeDocuments(this.kind, ids);
  }

  private async reconcile(): Promise<void> {
    this.reconcileIn(REREAD_MS);
    const nowMs = Date.now();
    for (const [id, { expiresAt }] of this.documents) if (expiresAt <= nowMs) this.documents.delete(id);
    await this.attempt(async () => {
      const stored = (await this.services.store.documents(this.kind)) as Document<Entry>[];
      // The marks go first, so that nobody is told of an entry that has ended.
      for (const document of stored) if (!document.body) this.merge(document);
      for (const document of stored) this.merge(document);
      const revisions = new Map(stored.map((document) => [document.id, revisionOf(document)]));
      for (const document of this.documents.values())
        if (revisionOf(document) > (revisions.get(document.id) ?? -1)) await this.write(document);
      await this.remove([...revisions.keys()].filter((id) => this.documents.has(id + ENDED)));
      this.problem = null;
    });
  }

  private reconcileIn(delayMs: number): void {
    clearTimeout(this.timer);
    if (!this.isStopped) this.timer = setTimeout(() => void this.reconcile(), delayMs).unref();
  }

  private async attempt(work: () => Promise<void>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      const { message: cause } = error as Error;
      if (!this.isStopped && this.problem === null)
        this.services.log.error({ cause }, `The store cannot be used, so ${this.kind}s are kept only in memory`);
      this.problem = cause;
      this.reconcileIn(RETRY_MS);
      return false;
    }
  }
}

function patiently<Result>(work: Promise<Result>): Promise<Result | false> {
  return Promise.race([work, delay(PATIENCE_MS, false as const, { ref: false })]);
}
