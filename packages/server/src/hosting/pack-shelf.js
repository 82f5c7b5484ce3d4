/** The pack that new matches get, and the older ones that live matches still hold. */
export class PackShelf {
    current;
    held = new Map();
    constructor(current) {
        this.current = current;
    }
    /** Keeps a pack served until the returned function is called. */
    hold(loaded) {
        const { hash } = loaded.pack;
        const entry = this.held.get(hash) ?? { loaded, holders: 0 };
        this.held.set(hash, entry);
        entry.holders++;
        return () => {
            if (--entry.holders === 0)
                this.held.delete(hash);
        };
    }
    find(hash) {
        return hash === this.current.pack.hash ? this.current : this.held.get(hash)?.loaded;
    }
    findAsset(id) {
        const packs = [this.current, ...[...this.held.values()].map(({ loaded }) => loaded)];
        return packs.find(({ assets }) => assets.has(id))?.assets.get(id);
    }
}
