import { statSync, type Stats } from 'node:fs';
import { stat } from 'node:fs/promises';

const ABSENT = 'absent';
/** A file's times advance in steps, so a second write this soon after the first may leave them as they were. */
const CLOCK_STEP_MS = 20;

function describe({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  const isFresh = Math.abs(Date.now() - ctimeMs) < CLOCK_STEP_MS;
  return [ino, size, mtimeMs, ctimeMs, isFresh ? 'fresh' : ''].join(' ');
}

/** A text that differs once a file has been edited, or a folder's entries have changed. */
export function fingerprintOf(path: string): string {
  try {
    return describe(statSync(path));
  } catch {
    return ABSENT;
  }
}

export function readFingerprint(path: string): Promise<string> {
  return stat(path).then(describe, () => ABSENT);
}
