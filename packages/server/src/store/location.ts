import { readlinkSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { DEFAULT_STORE_LIMITS } from './limits.ts';

export interface StoreLocation {
  /** The folder of the SQLite file, which is used unless there is a Redis URL. */
  data: string;
  redis?: string;
  leaseSeconds?: number;
}

/** A link is followed, since SQLite keeps its log beside the file itself. */
export function databasePath({ data }: StoreLocation): string {
  const path = resolve(data, 'holdline.db');
  try {
    return resolve(realpathSync(data), readlinkSync(path));
  } catch {
    return path;
  }
}

export function leaseMsOf({
  leaseSeconds = DEFAULT_STORE_LIMITS.leaseSeconds,
}: Pick<StoreLocation, 'leaseSeconds'>): number {
  return leaseSeconds * 1000;
}
