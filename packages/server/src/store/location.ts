import { resolve } from 'node:path';
import { DEFAULT_STORE_LIMITS } from './limits.ts';

export interface StoreLocation {
  /** The folder of the SQLite file, which is used unless there is a Redis URL. */
  data: string;
  redis?: string;
  leaseSeconds?: number;
}

export function databasePath({ data }: StoreLocation): string {
  return resolve(data, 'holdline.db');
}

export function leaseMsOf({
  leaseSeconds = DEFAULT_STORE_LIMITS.leaseSeconds,
}: Pick<StoreLocation, 'leaseSeconds'>): number {
  return leaseSeconds * 1000;
}
