import { isUtf8 } from 'node:buffer';
import { bundledIds } from '@holdline/shared/content/sprite-bundle';
import { MEGABYTE } from './limits.ts';
/** Bounds the work of one request. Clients fetch what is left out file by file. */
export const MAX_BUNDLE_BYTES = 4 * MEGABYTE;
export async function bundleSprites(pack, read) {
    const bundle = {};
    let bytesRead = 0;
    for (const id of bundledIds(pack)) {
        const bytes = await read(id);
        bytesRead += bytes?.length ?? 0;
        if (bytesRead > MAX_BUNDLE_BYTES)
            break;
        // JSON can't carry a file in another encoding.
        if (bytes && isUtf8(bytes))
            bundle[id] = new TextDecoder().decode(bytes);
    }
    return bundle;
}
