import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { AssetId } from '@holdline/shared/content/sprite';
import { disableTypes, imageSize, types } from 'image-size';
import type { PackFolder } from './pack-folder.ts';
import { quote, Unreadable, type Report } from './report.ts';

const EXTENSIONS = {
  picture: ['.png', '.jpg', '.jpeg', '.gif', '.webp', '.svg', '.bmp'],
  sound: ['.ogg', '.mp3', '.wav', '.m4a', '.flac'],
};
export type AssetKind = keyof typeof EXTENSIONS;

// The library detects a format from the content. Turn off the other formats, so that their parsers never read a
// user's file.
disableTypes(types.filter((type) => !EXTENSIONS.picture.includes(`.${type}`)));

export interface Size {
  width: number;
  height: number;
}

export function contentHash(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 16);
}

export function isAssetPath(kind: AssetKind, path: string): boolean {
  return EXTENSIONS[kind].includes(posix.extname(path).toLowerCase());
}

/** The pictures and sounds that a pack refers to, each read once. */
export class Assets {
  readonly bytes = new Map<AssetId, Uint8Array>();
  private readonly sizes = new Map<AssetId | null, Size>();
  private readonly idsByPath = new Map<string, AssetId>();

  constructor(readonly folder: PackFolder) {}

  /** Returns null if the file is missing (a warning in `missing`) or unusable (an error in `report`). */
  add(kind: AssetKind, written: string, base: string, report: Report, missing = report): AssetId | null {
    return report.attempt(() => {
      const { path, exists, hint } = this.folder.locate(written, base, report);
      if (!isAssetPath(kind, path))
        throw new Unreadable(`${quote(written)} is not a ${kind}. Save it as one of ${EXTENSIONS[kind].join(' ')}.`);
      if (exists) return this.idsByPath.get(path) ?? this.read(kind, path, report);
      missing.warn(`the ${kind} ${quote(path)} is missing, so a placeholder stands in for it.${hint}`);
      return null;
    });
  }

  /** Where each file is, from the pack's folder. */
  paths(): Map<AssetId, string> {
    return new Map([...this.idsByPath].map(([path, id]) => [id, path]));
  }

  /** Undefined for a picture that is missing or damaged. */
  sizeOf(id: AssetId | null): Size | undefined {
    return this.sizes.get(id);
  }

  private read(kind: AssetKind, path: string, report: Report): AssetId {
    const bytes = this.folder.read(path);
    const id = contentHash(bytes) + posix.extname(path).toLowerCase();
    this.idsByPath.set(path, id);
    this.bytes.set(id, bytes);
    try {
      if (kind === 'picture') this.sizes.set(id, imageSize(bytes));
    } catch {
      report.warn(`${quote(path)} is damaged, or states no size, so browsers may not draw it. Export it again.`);
    }
    return id;
  }
}
