import type { AssetId } from '@holdline/shared/content/sprite';
import { DEFAULT_PACK_ID } from '@holdline/shared/protocol/constants';
import type { PackListing } from '@holdline/shared/protocol/http';
import type { LoadedPack } from '../content/load-pack.ts';

/** A pack that a new match can have, under its id and name on this server. */
export interface ServedPack {
  id: string;
  name: string;
  loaded: LoadedPack;
}

/** The pack for new matches, and the older packs that live matches still use. */
export class PackRegistry {
  private readonly inUse = new Map<string, { loaded: LoadedPack; users: number }>();

  constructor(public current: LoadedPack) {}

  /** The default pack comes first. */
  list(): PackListing[] {
    return [{ id: DEFAULT_PACK_ID, name: 'Holdline', hash: this.current.pack.hash }];
  }

  /** The newest good version of a pack, or null if none has this id. Call `retain` to keep it in memory. */
  async open(id: string): Promise<ServedPack | null> {
    return id === DEFAULT_PACK_ID ? { id, name: 'Holdline', loaded: this.current } : null;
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

  find(hash: string): LoadedPack | undefined {
    return hash === this.current.pack.hash ? this.current : this.inUse.get(hash)?.loaded;
  }

  findAsset(id: AssetId): Uint8Array | undefined {
    const packs = [this.current, ...[...this.inUse.values()].map(({ loaded }) => loaded)];
    return packs.find(({ assets }) => assets.has(id))?.assets.get(id);
  }
}
