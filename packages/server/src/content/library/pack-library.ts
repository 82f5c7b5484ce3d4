import { join, resolve } from 'node:path';
import type { Pack } from '@holdline/shared/content/pack';
import type { AssetId } from '@holdline/shared/content/sprite';
import type { PackListing } from '@holdline/shared/protocol/http';
import type { Log } from '../../log.ts';
import type { CustomSteps } from '../../sim/actions/abilities/custom/types.ts';
import { formsOf } from '../custom-steps.ts';
import { withCode, type LoadedPack } from '../load-pack.ts';
import { quote } from '../reading/report.ts';
import { Checker, type CheckerOptions } from './checker.ts';
import { unzipPack, type Digest } from './digest.ts';
import { readAllMedia, readMedia } from './media.ts';
import { PackEntry } from './pack-entry.ts';
import { Patrol } from './patrol.ts';
import { Shelf } from './shelf.ts';
import { readSubfolders, requireSubfolders, type Subfolders } from './subfolders.ts';

export interface LibraryOptions extends CheckerOptions {
  steps?: CustomSteps;
  pollMs?: number;
  lingerMs?: number;
}

export interface PackProblem {
  id: string;
  errors: string[];
}

/** A pack may be edited between its check and the reading of its media. */
const OPEN_ATTEMPTS = 3;

const BY_NAME = new Intl.Collator('en', { numeric: true });

function listingOf(id: string, { name = id, hash, author, picture }: Digest): PackListing {
  return { id, name, hash, author, picture: picture?.id };
}

/**
 * The packs in a folder's subfolders. It keeps an index of them up to date, and reads a pack only when it is asked
 * for. A caller's text is only ever a key into the index, and never part of a path.
 */
export class PackLibrary {
  /** Settles when every folder that was there at first has been checked. */
  readonly firstScan: Promise<unknown>;
  private readonly dir: string;
  private readonly steps: CustomSteps;
  private readonly entries = new Map<string, PackEntry>();
  private readonly checker: Checker;
  private readonly patrol = new Patrol();
  /** For the menus, which show a pack's levels before any match has it. */
  private readonly browsed: Shelf<Pack>;
  /** It keeps nothing, since the match that a pack is opened for does. */
  private readonly opened = new Shelf<LoadedPack>({ size: 0, lingerMs: 0, restMs: 50 });
  private ignored = new Map<string, string>();
  private scanning: Promise<void> = Promise.resolve();
  private nextScan: Promise<void> | null = null;
  private isUnreadable = false;
  private isStopped = false;
  private timer?: NodeJS.Timeout;

  /** Throws a `UserError` if `dir` is no folder of packs. The first check has begun when it returns. */
  constructor(
    dir: string,
    private readonly log: Log,
    { pollMs = 1000, lingerMs = 30_000, steps = {}, ...checkerOptions }: LibraryOptions = {},
  ) {
    this.dir = resolve(dir);
    this.steps = steps;
    this.checker = new Checker({ ...checkerOptions, steps: formsOf(steps) });
    this.browsed = new Shelf({ size: 4, lingerMs, restMs: 150 });
    this.update(requireSubfolders(this.dir));
    this.firstScan = Promise.all([...this.entries.values()].map((entry) => entry.check()));
    this.pollEvery(pollMs);
  }

  /** The good packs, by name. */
  list(): PackListing[] {
    return [...this.entries.values()]
      .flatMap(({ id, version }) => (version ? listingOf(id, version) : []))
      .sort((a, b) => BY_NAME.compare(a.name, b.name) || BY_NAME.compare(a.id, b.id));
  }

  problems(): PackProblem[] {
    return [...this.entries.values()].flatMap(({ id, errors }) => (errors.length > 0 ? { id, errors } : []));
  }

  /**
   * Reads a pack as its folder has it now, with its media. Null if it is broken or not there. `inMemory` spares the
   * reading of one that the caller already has.
   */
  async open(
    id: string,
    inMemory: (hash: string) => LoadedPack | undefined = () => undefined,
  ): Promise<{ id: string; name: string; loaded: LoadedPack } | null> {
    await this.scan();
    const entry = this.entryOf(id);
    for (let attempt = 0; entry && attempt < OPEN_ATTEMPTS; attempt++) {
      await entry.refresh();
      const { version } = entry;
      if (!version) return null;
      const loaded = inMemory(version.hash) ?? (await this.opened.get(version.hash, () => load(version, this.steps)));
      if (loaded) return { id: entry.id, name: version.name ?? entry.id, loaded };
      entry.isStale = true;
    }
    return null;
  }

  /** A listed pack, without its media. */
  async pack(hash: string): Promise<Pack | null> {
    const version = this.versions().find((each) => each.hash === hash);
    return version ? this.browsed.get(hash, () => unzipPack(version)) : null;
  }

  /** One file of a listed pack, from the disk. */
  async media(id: AssetId): Promise<Uint8Array | null> {
    for (const { media, picture } of this.versions()) {
      const file = picture?.id === id ? picture : media.get(id);
      const bytes = file && (await readMedia(file));
      if (bytes) return bytes;
    }
    return null;
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
    for (const entry of this.entries.values()) entry.remove();
    this.entries.clear();
    this.checker.stop();
    this.browsed.clear();
  }

  private versions(): Digest[] {
    return [...this.entries.values()].flatMap(({ version }) => version ?? []);
  }

  /** macOS stores accents decomposed, and a typed id has them composed. */
  private entryOf(id: string): PackEntry | undefined {
    return this.entries.get(id) ?? [...this.entries.values()].find((each) => each.id.normalize() === id.normalize());
  }

  private pollEvery(pollMs: number): void {
    if (this.isStopped) return;
    this.timer = setTimeout(async () => {
      await this.patrol.step([...this.entries.values()]);
      await this.scan();
      this.pollEvery(pollMs);
    }, pollMs).unref();
  }

  /** Lists the folder anew. Callers share the next listing, since the one under way may have missed what they want. */
  private scan(): Promise<void> {
    this.nextScan ??= this.scanning = this.scanning.then(async () => {
      this.nextScan = null;
      const found = await readSubfolders(this.dir).catch((error: NodeJS.ErrnoException) => error);
      if (this.isStopped) return;
      if (found instanceof Error && !this.isUnreadable)
        this.log.warn(`The folder of packs, ${this.dir}, cannot be read (${found.code}).`);
      this.isUnreadable = found instanceof Error;
      if (!(found instanceof Error)) this.update(found);
      else if (found.code === 'ENOENT') this.update({ ids: [], ignored: new Map() });
    });
    return this.nextScan;
  }

  private update({ ids, ignored }: Subfolders): void {
    for (const [name, why] of ignored)
      if (!this.ignored.has(name)) this.log.info(`${quote(name)} in ${this.dir} is ignored: ${why}`);
    this.ignored = ignored;
    const present = new Set(ids);
    for (const [id, entry] of this.entries) {
      if (present.has(id)) continue;
      if (entry.version) this.log.info({ packId: id }, 'A pack was removed. Its matches go on');
      entry.remove();
      this.entries.delete(id);
    }
    for (const id of ids)
      if (!this.entries.has(id)) this.entries.set(id, new PackEntry(id, join(this.dir, id), this.checker, this.log));
  }
}

async function load(version: Digest, steps: CustomSteps): Promise<LoadedPack | null> {
  const [pack, assets] = await Promise.all([unzipPack(version), readAllMedia([...version.media.values()])]);
  return assets && withCode({ pack, assets }, steps);
}
