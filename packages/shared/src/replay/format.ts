import { encode } from '@colyseus/schema';

/**
 * A replay file is gzip. Inside are `MAGIC`, one byte of `REPLAY_VERSION`, and then records to the end: a kind, a tick,
 * a length, and that many bytes. Numbers are in the schema library's encoding. A segment's tick is absolute, and any
 * other record's counts from the record before it.
 */
export const MAGIC = [...'HOLDLINE-REPLAY'].map((letter) => letter.charCodeAt(0));
export const REPLAY_VERSION = 1;

export const RecordKind = {
  /** Starts a fresh decoder: the state's version, the length of its reflection, the reflection, and a full state. */
  segment: 1,
  /** A state patch, as clients got it. */
  patch: 2,
  /** The waves begun and the leaks so far, so that a scrubber can be marked without decoding the match. */
  progress: 3,
} as const;
export type RecordKind = (typeof RecordKind)[keyof typeof RecordKind];

const MAX_NUMBER_BYTES = 9;
const FIRST_CAPACITY_BYTES = 4096;

export function replayHeader(): Uint8Array {
  return Uint8Array.of(...MAGIC, REPLAY_VERSION);
}

function encodeNumbers(...numbers: number[]): Uint8Array {
  const bytes = new Uint8Array(numbers.length * MAX_NUMBER_BYTES);
  const at = { offset: 0 };
  for (const number of numbers) encode.number(bytes, number, at);
  return bytes.subarray(0, at.offset);
}

/** Collects records. It copies what it is given, since an encoder reuses its buffer. */
export class RecordWriter {
  private bytes = new Uint8Array(FIRST_CAPACITY_BYTES);
  private readonly at = { offset: 0 };
  private lastTick = 0;

  get length(): number {
    return this.at.offset;
  }

  segment(tick: number, stateVersion: number, reflection: Uint8Array, fullState: Uint8Array): void {
    this.lastTick = 0;
    const lead = encodeNumbers(stateVersion, reflection.length);
    this.begin(RecordKind.segment, tick, lead.length + reflection.length + fullState.length);
    for (const part of [lead, reflection, fullState]) this.append(part);
  }

  patch(tick: number, patch: Uint8Array): void {
    this.begin(RecordKind.patch, tick, patch.length);
    this.append(patch);
  }

  progress(tick: number, wave: number, leaks: number): void {
    const counts = encodeNumbers(wave, leaks);
    this.begin(RecordKind.progress, tick, counts.length);
    this.append(counts);
  }

  /** The records written since the last call. */
  take(): Uint8Array {
    const taken = this.bytes.slice(0, this.at.offset);
    this.at.offset = 0;
    return taken;
  }

  private begin(kind: RecordKind, tick: number, length: number): void {
    const needed = this.at.offset + 1 + 2 * MAX_NUMBER_BYTES + length;
    if (needed > this.bytes.length) {
      const grown = new Uint8Array(Math.max(needed, 2 * this.bytes.length));
      grown.set(this.bytes);
      this.bytes = grown;
    }
    this.bytes[this.at.offset++] = kind;
    encode.number(this.bytes, tick - this.lastTick, this.at);
    encode.number(this.bytes, length, this.at);
    this.lastTick = tick;
  }

  private append(part: Uint8Array): void {
    this.bytes.set(part, this.at.offset);
    this.at.offset += part.length;
  }
}
