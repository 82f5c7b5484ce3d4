import { encode, OPERATION } from '@colyseus/schema';
import {
  isPart,
  toJson,
  writeHeading,
  type ChangeLog,
  type Output,
  type Part,
  type ValueWriter,
} from './change-log.ts';

interface Change {
  operation: OPERATION;
  key: string;
  index: number;
}

/** The server's side of a `MapSchema`. A part that has been taken out of it must not be put in again. */
export class TrackedMap<Value> extends Map<string, Value> implements Part {
  $log: ChangeLog | null = null;
  $refId = 0;
  /** A key is sent once, with a number that stands for it from then on. */
  private readonly indexes = new Map<string, number>();
  private nextIndex = 0;
  private changes: Change[] | null = null;

  constructor(private readonly writeValue: ValueWriter) {
    super();
  }

  override set(key: string, value: Value): this {
    const before = this.get(key);
    if (value === before) return this;
    if (isPart(before)) this.delete(key);
    const isNew = !this.indexes.has(key);
    if (isNew) this.indexes.set(key, this.nextIndex++);
    this.note(isNew ? OPERATION.ADD : OPERATION.REPLACE, key);
    if (this.$log && isPart(value)) value.$attach(this.$log);
    return super.set(key, value);
  }

  override delete(key: string): boolean {
    const value = this.get(key);
    if (value === undefined) return false;
    if (isPart(value)) value.$detach();
    this.note(OPERATION.DELETE, key);
    this.indexes.delete(key);
    return super.delete(key);
  }

  override clear(): void {
    for (const key of this.keys()) this.delete(key);
  }

  toJSON(): Record<string, unknown> {
    return toJson(this);
  }

  $attach(log: ChangeLog): void {
    this.$log = log;
    this.$refId = log.newRefId();
    for (const [key, value] of this) {
      this.note(OPERATION.ADD, key);
      if (isPart(value)) value.$attach(log);
    }
  }

  $detach(): void {
    this.$log = null;
    for (const value of this.values()) if (isPart(value)) value.$detach();
  }

  $writeChanges(output: Output): void {
    writeHeading(this, output);
    for (const change of this.changes ?? []) {
      const isGone = this.indexes.get(change.key) !== change.index;
      if (!isGone || change.operation === OPERATION.DELETE) this.write(change, output);
    }
    this.changes = null;
  }

  $writeAll(output: Output): void {
    if (this.size > 0) writeHeading(this, output);
    for (const [key, index] of this.indexes) this.write({ operation: OPERATION.ADD, key, index }, output);
    for (const value of this.values()) if (isPart(value)) value.$writeAll(output);
  }

  private note(operation: OPERATION, key: string): void {
    if (!this.$log) return;
    if (!this.changes) this.$log.add(this);
    (this.changes ??= []).push({ operation, key, index: this.indexes.get(key) as number });
  }

  private write({ operation, key, index }: Change, output: Output): void {
    const { bytes } = output;
    bytes[output.offset++] = operation;
    encode.number(bytes, index, output);
    if (operation === OPERATION.ADD) encode.string(bytes, key, output);
    if (operation !== OPERATION.DELETE) this.writeValue(bytes, this.get(key) as never, output);
  }
}
