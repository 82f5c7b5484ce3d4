import { posix } from 'node:path';
import type { Assets } from '../reading/assets.ts';
import { formatCount, LIMITS } from '../reading/limits.ts';
import { quote, Report, Unreadable } from '../reading/report.ts';
import type { Atlas } from './atlas.ts';
import { TagIndex } from './names.ts';
import { readAtlas } from './read-atlas.ts';

const ofPack = new WeakMap<Assets, Atlases>();

/** A pack's atlases, each read once. */
export class Atlases {
  private readonly files = new Map<string, { atlas: Atlas | null; problems: Report }>();
  private framesUsed = 0;

  private constructor(private readonly assets: Assets) {}

  static of(assets: Assets): Atlases {
    const atlases = ofPack.get(assets) ?? new Atlases(assets);
    ofPack.set(assets, atlases);
    return atlases;
  }

  /**
   * Returns null if the atlas is missing or broken. That is an error if the rules need it for timing, and otherwise a
   * warning, like a missing picture.
   */
  open(written: string, prefix: string | undefined, isNeeded: boolean, report: Report): TagIndex | null {
    const problems = report.detached();
    const atlas = problems.attemptAll(() => this.read(written, problems));
    if (isNeeded) report.merge(problems);
    else report.mergeAsWarnings(problems, 'The atlas is not used.');
    return atlas && new TagIndex(atlas, prefix);
  }

  /** A few words in an entry can stand for thousands of frames, and every player is sent them all. */
  countFrames(count: number): void {
    if (this.framesUsed + count > LIMITS.framesInPack)
      throw new Unreadable(
        `takes the pack past its limit of ${formatCount(LIMITS.framesInPack)} frames from strips and atlases. Use fewer, or set "atlas_prefix" where figures share an atlas.`,
      );
    this.framesUsed += count;
  }

  private read(written: string, report: Report): Atlas | null {
    const path = this.assets.folder.require(written, '', report);
    if (posix.extname(path).toLowerCase() !== '.json')
      throw new Unreadable(`${quote(written)} is not an atlas. Name the .json file that is exported with the picture.`);
    let file = this.files.get(path);
    if (!file) {
      const problems = new Report().inFile(path);
      file = { atlas: problems.attemptAll(() => readAtlas(path, this.assets, problems)), problems };
      this.files.set(path, file);
    }
    report.merge(file.problems);
    return file.atlas;
  }
}
