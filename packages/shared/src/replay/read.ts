import { decode } from '@colyseus/schema';
import { STATE_VERSION } from './adapt.ts';
import { MAGIC, RecordKind, REPLAY_VERSION } from './format.ts';

const HEADER_BYTES = MAGIC.length + 1;

export class UnreadableReplay extends Error {
  constructor(readonly reason: 'damaged' | 'newer') {
    super(reason === 'newer' ? 'The replay was recorded by a newer Holdline.' : 'The replay is damaged.');
  }
}

/** A stretch of the state stream that can be decoded without anything before it. */
export interface Segment {
  tick: number;
  stateVersion: number;
  reflection: Uint8Array;
  fullState: Uint8Array;
  patches: { tick: number; bytes: Uint8Array }[];
}

export interface Mark {
  kind: 'wave' | 'leak';
  tick: number;
  /** The wave's number, or the leaks so far. */
  count: number;
}

export interface Replay {
  /** In order of tick, and never empty. */
  segments: Segment[];
  marks: Mark[];
  firstTick: number;
  lastTick: number;
}

/** Indexes a replay file that has been through gunzip. No state is decoded yet. */
export function readReplay(file: Uint8Array): Replay {
  if (!MAGIC.every((byte, index) => file[index] === byte)) throw new UnreadableReplay('damaged');
  if ((file[MAGIC.length] ?? 0) > REPLAY_VERSION) throw new UnreadableReplay('newer');

  const replay: Replay = { segments: [], marks: [], firstTick: 0, lastTick: 0 };
  for (const { kind, tick, body } of recordsOf(file)) {
    const segment = replay.segments.at(-1);
    if (kind === RecordKind.segment) addSegment(replay, tick, body);
    else if (kind === RecordKind.patch && segment) segment.patches.push({ tick, bytes: body });
    else if (kind === RecordKind.progress && segment) addMarks(replay.marks, tick, body);
    else throw new UnreadableReplay('damaged');
    replay.lastTick = tick;
  }

  const [first] = replay.segments;
  if (!first) throw new UnreadableReplay('damaged');
  return { ...replay, firstTick: first.tick };
}

/** A replay file that has been through gunzip, up to its first record at or after `tick`. Null if nothing is left. */
export function replayBefore(file: Uint8Array, tick: number): Uint8Array | null {
  for (const record of recordsOf(file))
    if (record.tick >= tick) return record.offset > HEADER_BYTES ? file.subarray(0, record.offset) : null;
  return file;
}

function* recordsOf(file: Uint8Array): Generator<{ offset: number; kind?: number; tick: number; body: Uint8Array }> {
  const at = { offset: HEADER_BYTES };
  for (let tick = 0; at.offset < file.length;) {
    const offset = at.offset++;
    const kind = file[offset];
    tick = readCount(file, at) + (kind === RecordKind.segment ? 0 : tick);
    yield { offset, kind, tick, body: readBytes(file, at) };
  }
}

function addSegment(replay: Replay, tick: number, body: Uint8Array): void {
  const at = { offset: 0 };
  const stateVersion = readCount(body, at);
  if (stateVersion > STATE_VERSION) throw new UnreadableReplay('newer');
  const reflection = readBytes(body, at);
  // A match restored from an earlier save records some ticks twice. The later recording replaces the earlier one.
  if (tick < replay.lastTick) {
    replay.segments = replay.segments.filter((segment) => segment.tick <= tick);
    replay.marks = replay.marks.filter((mark) => mark.tick <= tick);
  }
  replay.segments.push({ tick, stateVersion, reflection, fullState: body.subarray(at.offset), patches: [] });
}

function addMarks(marks: Mark[], tick: number, body: Uint8Array): void {
  const at = { offset: 0 };
  for (const kind of ['wave', 'leak'] as const) {
    const count = readCount(body, at);
    if (count > (marks.findLast((mark) => mark.kind === kind)?.count ?? 0)) marks.push({ kind, tick, count });
  }
}

function readCount(bytes: Uint8Array, at: { offset: number }): number {
  const count: unknown = decode.number(bytes, at);
  if (typeof count !== 'number' || !Number.isInteger(count) || count < 0 || at.offset > bytes.length)
    throw new UnreadableReplay('damaged');
  return count;
}

function readBytes(bytes: Uint8Array, at: { offset: number }): Uint8Array {
  const length = readCount(bytes, at);
  at.offset += length;
  if (at.offset > bytes.length) throw new UnreadableReplay('damaged');
  return bytes.subarray(at.offset - length, at.offset);
}
