import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, posix, sep, win32 } from 'node:path';
import { LIMITS, MEGABYTE } from './limits.ts';
import { quote, Unreadable, type Report } from './report.ts';
import { nearMatch } from './suggest.ts';

export interface Located {
  /** From the pack's folder, with forward slashes, and spelt as on disk as far as it exists. */
  path: string;
  exists: boolean;
  /** For a missing file, a sentence that offers a similar name beside it. */
  hint: string;
}

/**
 * All of a pack's files are read through this. It reads nothing outside the folder, and acts the same on every
 * system.
 */
export class PackFolder {
  private readonly root: string;
  private readonly listings = new Map<string, string[]>();
  private readonly knownInside = new Set<string>();
  private bytesRead = 0;

  /** `onAccess` is called with each file and folder just before it is read. */
  constructor(
    dir: string,
    private readonly onAccess?: (path: string) => void,
  ) {
    this.root = onDisk(dir, () => realpathSync(dir));
  }

  /** Resolves a path that a file in the folder `base` refers to. */
  locate(written: string, base: string, report: Report): Located {
    const wanted = posix.join(base, written.replaceAll('\\', '/'));
    if (win32.isAbsolute(written) || /^[a-z][a-z+]*:/i.test(written) || wanted.split('/')[0] === '..')
      throw new Unreadable(
        `${quote(written)} is outside the pack. Copy the file into the pack's folder and use a relative path.`,
      );
    if (/\p{Cc}/u.test(written))
      throw new Unreadable(`${quote(written)} has a single backslash. Write \\\\ or / between folders.`);

    let path = '';
    for (const name of wanted.split('/')) {
      const match = this.entryNamed(name, path);
      if (match === undefined) {
        const similar = nearMatch(name, this.list(path));
        return { path: wanted, exists: false, hint: similar ? ` Did you mean ${quote(similar)}?` : '' };
      }
      path = posix.join(path, match);
      this.refuseLinkToOutside(path);
    }
    if (path.normalize() !== wanted.normalize())
      report.warn(`${quote(written)} differs in letter case from the file ${quote(path)}. Spell them alike.`);
    return { path, exists: true, hint: '' };
  }

  /** Like `locate`, for a file that has to be there. */
  require(written: string, base: string, report: Report): string {
    const { path, exists, hint } = this.locate(written, base, report);
    if (!exists) throw new Unreadable(`there is no file ${quote(path)}.${hint || ' Add it, or correct the path.'}`);
    return path;
  }

  /** Takes a path from `locate`. */
  read(path: string, maxBytes = LIMITS.fileBytes): Buffer {
    this.onAccess?.(join(this.root, path));
    const stats = onDisk(path, () => statSync(join(this.root, path)));
    if (!stats.isFile()) throw new Unreadable(`${quote(path)} is not a file.`);
    if (stats.size > maxBytes)
      throw new Unreadable(`${quote(path)} is larger than the limit of ${maxBytes / MEGABYTE} MB a file.`);
    this.bytesRead += stats.size;
    if (this.bytesRead > LIMITS.packBytes)
      throw new Unreadable(`${quote(path)} takes the pack past its limit of ${LIMITS.packBytes / MEGABYTE} MB.`);
    return onDisk(path, () => readFileSync(join(this.root, path)));
  }

  /** The names in a folder that `locate` found. */
  list(path: string): string[] {
    let names = this.listings.get(path);
    if (!names) {
      const folder = join(this.root, path);
      this.onAccess?.(folder);
      names = onDisk(path, () => (statSync(folder).isDirectory() ? readdirSync(folder).sort() : []));
      this.listings.set(path, names);
    }
    return names;
  }

  /**
   * Ignores case and the form of accents, because Windows and macOS ignore case, and macOS stores accents
   * decomposed.
   */
  private entryNamed(name: string, folder: string): string | undefined {
    const names = this.list(folder);
    if (names.includes(name)) return name;
    const folded = name.normalize().toLowerCase();
    return names.find((other) => other.normalize().toLowerCase() === folded);
  }

  /** `locate` has already passed the folders on the way, so only the last name can lead out. */
  private refuseLinkToOutside(path: string): void {
    if (this.knownInside.has(path)) return;
    const full = join(this.root, path);
    const target = onDisk(path, () => (lstatSync(full).isSymbolicLink() ? realpathSync(full) : full));
    if (!(target + sep).startsWith(join(this.root, sep)))
      throw new Unreadable(`${quote(path)} is a link to somewhere outside the pack. Replace it with a copy.`);
    this.knownInside.add(path);
  }
}

export function onDisk<Result>(path: string, access: () => Result): Result {
  try {
    return access();
  } catch (error) {
    throw new Unreadable(`${quote(path)} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}
