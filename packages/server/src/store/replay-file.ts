import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { RecordKind, replayHeader } from '@holdline/shared/replay/format';
import { replayBefore } from '@holdline/shared/replay/read';
import type { Chunk } from './backends/backend.ts';
import { Damaged, unseal } from './backends/encoding.ts';

/** The number of the chunk that holds an ended match's whole file, compressed, in place of all the others. */
export const WHOLE_FILE = -1;

/** Null if nothing was recorded. Compression runs in the thread pool, so saves go on meanwhile. */
export async function replayFile(chunks: Chunk[]): Promise<Uint8Array | null> {
  const [first] = chunks;
  if (!first) return null;
  if (first[0] === WHOLE_FILE) return unseal(first[1]);

  const parts: Uint8Array[] = [];
  let expected: number | null = null;
  for (const [number, sealed] of chunks) {
    const records = unseal(sealed);
    // After an outage some chunks may be missing, and patches mean nothing until the next full state.
    if (number !== expected && records[0] !== RecordKind.segment) continue;
    parts.push(records);
    expected = number + 1;
  }
  if (parts.length === 0) throw new Damaged('its recording has no beginning');
  return promisify(gzip)(Buffer.concat([replayHeader(), ...parts]));
}

/** The part of a replay file before this tick, or null if there is none. */
export async function cutReplayFile(file: Uint8Array, tick: number): Promise<Uint8Array | null> {
  const whole = await promisify(gunzip)(file);
  const part = replayBefore(whole, tick);
  if (!part) return null;
  return part.length === whole.length ? file : promisify(gzip)(part);
}
