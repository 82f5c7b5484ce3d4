import { encode, type Iterator } from '@colyseus/schema';

/** In a schema patch, this byte and a reference id say which part the operations after them belong to. */
const SWITCH_TO_STRUCTURE = 255;

/** A buffer, and how much of it has been written. */
export interface Output extends Iterator {
  readonly bytes: Uint8Array;
}

export type ValueWriter = (bytes: Uint8Array, value: never, output: Output) => void;

/** A record or a map of a state. These members begin with `$`, to keep clear of the schema's fields. */
export interface Part {
  /** Null while it is outside any state that is being sent, and then it notes no changes. */
  $log: ChangeLog | null;
  $refId: number;
  /** Joins a state, with all that it holds. The whole of it is news. */
  $attach(log: ChangeLog): void;
  $detach(): void;
  /** Writes its own changes, and forgets them. */
  $writeChanges(output: Output): void;
  /** Writes all of itself, and then the parts that it holds. */
  $writeAll(output: Output): void;
  toJSON(): Record<string, unknown>;
}

/** Every other value in a state is a number, a string or a boolean. */
export function isPart(value: unknown): value is Part {
  return typeof value === 'object';
}

export function toJson(values: Iterable<[string, unknown]>): Record<string, unknown> {
  return Object.fromEntries(Array.from(values, ([key, value]) => [key, isPart(value) ? value.toJSON() : value]));
}

export function writeReference(bytes: Uint8Array, part: Part, output: Output): void {
  encode.number(bytes, part.$refId, output);
}

export function writeHeading(part: Part, output: Output): void {
  output.bytes[output.offset++] = SWITCH_TO_STRUCTURE;
  writeReference(output.bytes, part, output);
}

/** The parts of one state that have changed since its last patch. */
export class ChangeLog {
  /** A new part comes after the one that holds it, as a decoder needs. */
  private changed: Part[] = [];
  private refCount = 0;

  constructor(private readonly root: Part) {
    root.$attach(this);
  }

  get hasChanges(): boolean {
    return this.changed.length > 0;
  }

  newRefId(): number {
    return this.refCount++;
  }

  /** Call it at a part's first change since the last patch. */
  add(part: Part): void {
    this.changed.push(part);
  }

  writePatch(output: Output): void {
    for (const part of this.changed) if (part.$log) part.$writeChanges(output);
    this.changed = [];
  }

  /** Later patches fit it only if there are no changes to write. */
  writeFullState(output: Output): void {
    this.root.$writeAll(output);
  }
}
