import type { AssetId } from '@holdline/shared/content/sprite';
import type { LoadedPack } from '../content/load-pack.ts';

/** The pack that new matches get, and the older ones that live matches still hold. */
export class PackShelf {
  private readonly held = new Map<string, { loaded: LoadedPack; holders: number }>();

  constructor(public current: LoadedPack) {}

  /** Keeps a pack served until the returned function is called. */
  hold(loaded: LoadedPack): () => void {
    const { hash } = loaded.pack;
    const entry = this.held.get(hash) ?? { loaded, holders: 0 };
    this.held.set(hash, entry);
    entry.holders++;
    return () => {
      if (--entry.holders === 0) this.held.delete(hash);
    };
  }

  find(hash: string): LoadedPack | undefined {
    return hash === this.current.pack.hash ? this.current : this.held.get(hash)?.loaded;
  }

  findAsset(id: AssetId): Uint8Array | undefined {
    const packs = [this.current, ...[...this.held.values()].map(({ loaded }) => loaded)];
    return packs.find(({ assets }) => assets.has(id))?.assets.get(id);
  }
}
