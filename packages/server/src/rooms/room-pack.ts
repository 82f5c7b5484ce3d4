import type { LoadedPack } from '../content/load-pack.ts';
import type { PackChoice } from '../match/environment.ts';
import type { PackRegistry } from './pack-registry.ts';

/** A room's pack, which stays in memory until it is released, or the host chooses another. */
export class RoomPack {
  /** Null once the room has closed. */
  private releaseHeld: (() => void) | null;

  constructor(
    private readonly packs: PackRegistry,
    public loaded: LoadedPack,
  ) {
    this.releaseHeld = packs.retain(loaded);
  }

  async offer(id: string): Promise<PackChoice | null> {
    const served = await this.packs.open(id);
    return served && { pack: served.loaded.pack, name: served.name, use: () => this.use(served.loaded) };
  }

  release(): void {
    this.releaseHeld?.();
    this.releaseHeld = null;
  }

  private use(loaded: LoadedPack): void {
    const releaseOld = this.releaseHeld;
    if (!releaseOld) return;
    this.releaseHeld = this.packs.retain(loaded);
    this.loaded = loaded;
    releaseOld();
  }
}
