import type { Pack } from '@holdline/shared/content/pack';
import type { AssetId } from '@holdline/shared/content/sprite';
import { DEFAULT_PACK_ID } from '@holdline/shared/protocol/constants';
import type { PackListing } from '@holdline/shared/protocol/http';
import type { PackInfo } from '../content/data/pack-info.ts';
import type { PackLibrary, PackProblem } from '../content/library/pack-library.ts';
import type { LoadedPack } from '../content/load-pack.ts';
import type { CustomSteps } from '../sim/actions/abilities/custom/types.ts';

/** A pack that a new match can have, under its id and name on this server. */
export interface ServedPack {
  id: string;
  name: string;
  loaded: LoadedPack;
}

/** The packs for new matches, which are the default one and a library's, and those that live matches use. */
export class PackRegistry {
  private readonly inUse = new Map<string, { loaded: LoadedPack; users: number }>();

  /** `current` is the default pack, and `info` is how it is listed. `steps` are all that this server has. */
  constructor(
    public current: LoadedPack,
    public info: PackInfo & { name: string } = { name: DEFAULT_PACK_ID },
    private readonly library: PackLibrary | null = null,
    readonly steps: CustomSteps = {},
  ) {}

  /** The default pack comes first. */
  list(): PackListing[] {
    const { name, author, picture } = this.info;
    const first = { id: DEFAULT_PACK_ID, name, hash: this.current.pack.hash, author, picture: picture?.id };
    return [first, ...(this.library?.list() ?? [])];
  }

  /** The folders that are left out, and why. */
  problems(): PackProblem[] {
    return this.library?.problems() ?? [];
  }

  /** The newest version of a pack, or null if no good one has this id. Call `retain` to keep it in memory. */
  async open(id: string): Promise<ServedPack | null> {
    if (id === DEFAULT_PACK_ID) return { id, name: this.info.name, loaded: this.current };
    return this.library?.open(id, (hash) => this.find(hash)) ?? null;
  }

  /** Keeps serving a pack until the returned function is called. */
  retain(loaded: LoadedPack): () => void {
    const { hash } = loaded.pack;
    const entry = this.inUse.get(hash) ?? { loaded, users: 0 };
    this.inUse.set(hash, entry);
    entry.users++;
    return () => {
      if (--entry.users === 0) this.inUse.delete(hash);
    };
  }

  /** A pack that is in memory, with its media. */
  find(hash: string): LoadedPack | undefined {
    return hash === this.current.pack.hash ? this.current : this.inUse.get(hash)?.loaded;
  }

  /** Any pack that is listed or in use. */
  async readPack(hash: string): Promise<Pack | null> {
    return this.find(hash)?.pack ?? this.library?.pack(hash) ?? null;
  }

  /** A file of any pack that is listed or in use. */
  async readAsset(id: AssetId): Promise<Uint8Array | null> {
    if (id === this.info.picture?.id) return this.info.picture.bytes;
    const packs = [this.current, ...[...this.inUse.values()].map(({ loaded }) => loaded)];
    return packs.find(({ assets }) => assets.has(id))?.assets.get(id) ?? this.library?.media(id) ?? null;
  }
}
