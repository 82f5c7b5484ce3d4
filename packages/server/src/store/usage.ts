import type { ListedFile } from './backends/backend.ts';

/** Returns whether the count has gone from none to some, or from some to none. */
function changeCount(counts: Map<string, number>, key: string, change: number): boolean {
  const before = counts.get(key) ?? 0;
  counts.set(key, before + change);
  return before === 0 || before + change === 0;
}

/** The size of a set of matches, with each file that they need counted once. */
export class Usage {
  bytes = 0;
  private readonly fileBytes: Map<string, number>;
  private readonly matchesOfPack = new Map<string, number>();
  private readonly usersOfFile = new Map<string, number>();

  constructor(
    files: ListedFile[],
    private readonly filesOfPack: Map<string, string[]>,
    alwaysNeeded: string[],
  ) {
    this.fileBytes = new Map(files.map(({ name, bytes }) => [name, bytes]));
    this.countFiles(alwaysNeeded, 1);
  }

  /** Adds a match, or takes it away. */
  count({ pack, bytes }: { pack: string; bytes: number }, change: 1 | -1): void {
    this.bytes += change * bytes;
    if (changeCount(this.matchesOfPack, pack, change)) this.countFiles(this.filesOfPack.get(pack) ?? [], change);
  }

  needs(file: string): boolean {
    return Boolean(this.usersOfFile.get(file));
  }

  private countFiles(names: string[], change: number): void {
    for (const name of names)
      if (changeCount(this.usersOfFile, name, change)) this.bytes += change * (this.fileBytes.get(name) ?? 0);
  }
}
