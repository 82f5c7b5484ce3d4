import { subtle } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { parse } from 'node:path';
import type { AssetId } from '@holdline/shared/content/sprite';

/** Where a check found a picture or a sound. */
export interface MediaFile {
  id: AssetId;
  path: string;
  size: number;
}

/** Null unless the file still has the content that its id names, so nothing that a check hasn't seen is ever served. */
export async function readMedia({ id, path, size }: MediaFile): Promise<Uint8Array | null> {
  try {
    const stats = await stat(path);
    if (!stats.isFile() || stats.size !== size) return null;
    const bytes = await readFile(path);
    // Unlike `contentHash`, this hashes off the main thread.
    const hash = Buffer.from(await subtle.digest('SHA-256', bytes)).toString('hex');
    return hash.startsWith(parse(id).name) ? bytes : null;
  } catch {
    return null;
  }
}

/** Few enough that the server's other file work doesn't queue behind them. */
const FILES_AT_ONCE = 8;

/** Null if any of the files has changed. */
export async function readAllMedia(files: MediaFile[]): Promise<Map<AssetId, Uint8Array> | null> {
  const assets = new Map<AssetId, Uint8Array>();
  for (let from = 0; from < files.length; from += FILES_AT_ONCE) {
    const some = files.slice(from, from + FILES_AT_ONCE);
    for (const [id, bytes] of await Promise.all(some.map(async (file) => [file.id, await readMedia(file)] as const))) {
      if (!bytes) return null;
      assets.set(id, bytes);
    }
  }
  return assets;
}
