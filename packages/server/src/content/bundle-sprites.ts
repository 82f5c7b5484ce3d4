import { isUtf8 } from 'node:buffer';
import type { AssetId } from '@holdline/shared/content/sprite';
import { isBundled, type SpriteBundle } from '@holdline/shared/content/sprite-bundle';
import { MEGABYTE } from './reading/limits.ts';

/** Bounds the work of one request. A client fetches each sprite that is left out by itself. */
export const MAX_BUNDLE_BYTES = 4 * MEGABYTE;

export async function bundleSprites(
  ids: readonly AssetId[],
  read: (id: AssetId) => Promise<Uint8Array | null>,
): Promise<SpriteBundle> {
  const bundle: SpriteBundle = {};
  let bytesRead = 0;
  for (const id of new Set(ids.filter(isBundled))) {
    const bytes = await read(id);
    bytesRead += bytes?.length ?? 0;
    if (bytesRead > MAX_BUNDLE_BYTES) break;
    // JSON can't carry a file in another encoding.
    if (bytes && isUtf8(bytes)) bundle[id] = new TextDecoder().decode(bytes);
  }
  return bundle;
}
