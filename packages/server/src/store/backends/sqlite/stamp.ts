import { statSync, type BigIntStats } from 'node:fs';

/** The status of a file at one moment, if it existed. File numbers on Windows need all of 64 bits. */
export type Stamp = BigIntStats | undefined;

export function stampOf(path: string): Stamp {
  try {
    return statSync(path, { bigint: true, throwIfNoEntry: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOTDIR') return undefined;
    throw error;
  }
}

export function isSameFile(before: Stamp, after: Stamp): boolean {
  return after !== undefined && before?.ino === after.ino && before.dev === after.dev;
}
