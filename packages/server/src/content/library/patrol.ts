import { isAssetPath } from '../reading/assets.ts';
import type { PackEntry } from './pack-entry.ts';

/** Goes round some of the packs' files, a fixed number at each step, so that its cost doesn't grow with the library. */
class Round {
  private waiting: PackEntry[] = [];
  private current: { entry: PackEntry; paths: string[] } | null = null;

  constructor(
    private readonly filesPerStep: number,
    private readonly includes: (path: string) => boolean,
  ) {}

  async step(entries: PackEntry[]): Promise<void> {
    if (!this.current && this.waiting.length === 0) this.waiting = [...entries];
    for (let left = this.filesPerStep; left > 0;) {
      this.current ??= this.nextPack();
      if (!this.current) return;
      const { entry, paths } = this.current;
      const some = paths.splice(0, left);
      left -= some.length;
      if (paths.length === 0) this.current = null;
      if (!entry.isStale) await entry.look(some);
    }
  }

  private nextPack(): Round['current'] {
    const entry = this.waiting.shift();
    return entry ? { entry, paths: [...entry.fingerprints.keys()].filter(this.includes) } : null;
  }
}

const isMedia = (path: string): boolean => isAssetPath('picture', path) || isAssetPath('sound', path);

/**
 * Notices edits by polling, since file events are lost when an editor saves by renaming, and on some mounts. Folders
 * and data files are few and tell of nearly every change, so their round is the quicker one.
 */
export class Patrol {
  private readonly rounds = [new Round(300, (path) => !isMedia(path)), new Round(200, isMedia)];

  async step(entries: PackEntry[]): Promise<void> {
    for (const entry of entries)
      // A pack is checked after a step in which it didn't change, because a copy or a save takes many writes.
      if (entry.isStale && !entry.isChecking && !(await entry.look())) void entry.check();
    for (const round of this.rounds) await round.step(entries);
  }
}
