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
  initial(): unknown;
  write: ValueWriter;
}

const EVERY_FIELD = -1;

/** The server's side of a `Schema`: its values, and which of them have changed. */
export abstract class TrackedRecord implements Part {
  // Assigned in the constructor, since V8 is slow to define class fields on objects of many classes.
  declare $log: ChangeLog | null;
  declare $refId: number;
  /** A bit for each field. Those past the 31st share the last, and are sent together. */
  declare private $changed: number;

  constructor() {
    this.$log = null;
    this.$refId = this.$changed = 0;
  }

  toJSON(): Record<string, unknown> {
    return toJson(Object.entries(this.$values()));
  }

  $attach(log: ChangeLog): void {
    this.$log = log;
    this.$refId = log.newRefId();
    this.$changed = EVERY_FIELD;
    log.add(this);
    for (const part of this.$parts()) part.$attach(log);
  }

  $detach(): void {
    this.$log = null;
    for (const part of this.$parts()) part.$detach();
  }

  $writeChanges(output: Output): void {
    writeHeading(this, output);
    this.$write(this.$changed, output);
    this.$changed = 0;
  }

  $writeAll(output: Output): void {
    writeHeading(this, output);
    this.$write(EVERY_FIELD, output);
    for (const part of this.$parts()) part.$writeAll(output);
  }

  protected abstract $values(): Record<string, unknown>;
  protected abstract $parts(): Part[];
  protected abstract $write(bits: number, output: Output): void;
}

/**
 * Compiles a class for one schema, so that each value is a plain field of its record. Keeping the values in a list
 * instead costs a busy server a twentieth of its time, in cache misses and in numbers that each write allocates.
 * Only the names of the schema's own fields go into the source.
 */
export function recordClass(fields: readonly Field[]): new () => TrackedRecord {
  const slots = fields.map(({ name, initial }, index) => ({
    key: JSON.stringify(name),
    field: `fields[${index}]`,
    value: `this.$${index}`,
    bit: 1 << Math.min(index, 31),
    operation: OPERATION.ADD | index,
    holdsPart: isPart(initial()),
  }));
  const each = (write: (slot: (typeof slots)[number]) => string): string => slots.map(write).join('\n');

  const accessors = each(
    ({ key, value, bit }) => `
      get ${key}() { return ${value}; }
      set ${key}(next) {
        if (next === ${value}) return;
        ${value} = next;
        if (this.$changed === 0) this.$log?.add(this);
        this.$changed |= ${bit};
      }`,
  );
  const writes = each(
    ({ field, value, bit, operation }) => `
      if (bits & ${bit}) {
        output.bytes[output.offset++] = ${operation};
        ${field}.write(output.bytes, ${value}, output);
      }`,
  );
  const source = `
    return class extends TrackedRecord {
      constructor() { super(); ${each(({ value, field }) => `${value} = ${field}.initial();`)} }
      ${accessors}
      $values() { return { ${each(({ key, value }) => `${key}: ${value},`)} }; }
      $parts() { return [${each(({ value, holdsPart }) => (holdsPart ? `${value},` : ''))}]; }
      $write(bits, output) { ${writes} }
    }`;
  return new Function('TrackedRecord', 'fields', source)(TrackedRecord, fields) as new () => TrackedRecord;
}
