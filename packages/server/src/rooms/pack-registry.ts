import type { AssetId } from '@holdline/shared/content/sprite';
import type { LoadedPack } from '../content/load-pack.ts';

/** The pack for new matches, and the older packs that live matches still use. */
export class PackRegistry {
  private readonly inUse = new Map<string, { loaded: LoadedPack; users: number }>();

  constructor(public current: LoadedPack) {}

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
