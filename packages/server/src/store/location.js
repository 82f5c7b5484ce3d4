import { readlinkSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { DEFAULT_STORE_LIMITS } from './limits.ts';
/** A link is followed, since SQLite keeps its log beside the file itself. */
export function databasePath({ data }) {
    const path = resolve(data, 'holdline.db');
    try {
        return resolve(realpathSync(data), readlinkSync(path));
    }
    catch {
        return path;
    }
}
export function leaseMsOf({ leaseSeconds = DEFAULT_STORE_LIMITS.leaseSeconds, }) {
    return leaseSeconds * 1000;
}
