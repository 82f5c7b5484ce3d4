import { OPERATION } from '@colyseus/schema';
import {
  isPart,
  toJson,
  writeHeading,
  type ChangeLog,
  type Output,
  type Part,
  type ValueWriter,
} from './change-log.ts';

export interface Field {
  name: string;
  write: ValueWriter;
}

const EVERY_FIELD = -1;

/** A bit for each field. Those past the 31st share the last, and are sent together. */
function bitOf(index: number): number {
  return 1 << (index < 31 ? index : 31);
}

/** The server's side of a `Schema`: its values in one list, and which of them have changed. */
export class TrackedRecord implements Part {
  // Assigned in the constructor, since V8 is slow to define class fields on objects of many classes.
  declare $log: ChangeLog | null;
  declare $refId: number;
  declare private $changed: number;
  declare private readonly $fields: readonly Field[];
  declare protected readonly $values: unknown[];

  constructor(fields: readonly Field[], values: unknown[]) {
    this.$log = null;
    this.$refId = this.$changed = 0;
    this.$fields = fields;
    this.$values = values;
  }

  toJSON(): Record<string, unknown> {
    return toJson(this.$fields.map(({ name }, index) => [name, this.$values[index]]));
  }

  $attach(log: ChangeLog): void {
    this.$log = log;
    this.$refId = log.newRefId();
    this.$changed = EVERY_FIELD;
    log.add(this);
    for (const value of this.$values) if (isPart(value)) value.$attach(log);
  }

  $detach(): void {
    this.$log = null;
    for (const value of this.$values) if (isPart(value)) value.$detach();
  }

  $writeChanges(output: Output): void {
    this.$write(this.$changed, output);
    this.$changed = 0;
  }

  $writeAll(output: Output): void {
    this.$write(EVERY_FIELD, output);
    for (const value of this.$values) if (isPart(value)) value.$writeAll(output);
  }

  protected $set(index: number, value: unknown): void {
    const values = this.$values;
    if (values[index] === value) return;
    values[index] = value;
    const changed = this.$changed;
    if (changed === 0) this.$log?.add(this);
    this.$changed = changed | bitOf(index);
  }

  private $write(bits: number, output: Output): void {
    const { $fields: fields, $values: values } = this;
    const { bytes } = output;
    writeHeading(this, output);
    for (let index = 0; index < fields.length; index++) {
      if ((bits & bitOf(index)) === 0) continue;
      bytes[output.offset++] = OPERATION.ADD | index;
      (fields[index] as Field).write(bytes, values[index] as never, output);
    }
  }
}
