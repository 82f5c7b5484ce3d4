import { OPERATION } from '@colyseus/schema';
import { isPart, toJson, writeHeading, } from './change-log.ts';
const EVERY_FIELD = -1;
/** The server's side of a `Schema`: its values, and which of them have changed. */
export class TrackedRecord {
    constructor() {
        this.$log = null;
        this.$refId = this.$changed = 0;
    }
    toJSON() {
        return toJson(Object.entries(this.$values()));
    }
    $attach(log) {
        this.$log = log;
        this.$refId = log.newRefId();
        this.$changed = EVERY_FIELD;
        log.add(this);
        for (const part of this.$parts())
            part.$attach(log);
    }
    $detach() {
        this.$log = null;
        for (const part of this.$parts())
            part.$detach();
    }
    $writeChanges(output) {
        writeHeading(this, output);
        this.$write(this.$changed, output);
        this.$changed = 0;
    }
    $writeAll(output) {
        writeHeading(this, output);
        this.$write(EVERY_FIELD, output);
        for (const part of this.$parts())
            part.$writeAll(output);
    }
}
/**
 * Compiles a class for one schema, so that each value is a plain field of its record. Keeping the values in a list
 * instead costs a busy server a twentieth of its time, in cache misses and in numbers that each write allocates.
 * Only the names of the schema's own fields go into the source.
 */
export function recordClass(fields) {
    const slots = fields.map(({ name, initial }, index) => ({
        key: JSON.stringify(name),
        field: `fields[${index}]`,
        value: `this.$${index}`,
        bit: 1 << Math.min(index, 31),
        operation: OPERATION.ADD | index,
        holdsPart: isPart(initial()),
    }));
    const each = (write) => slots.map(write).join('\n');
    const accessors = each(({ key, value, bit }) => `
      get ${key}() { return ${value}; }
      set ${key}(next) {
        if (next === ${value}) return;
        ${value} = next;
        if (this.$changed === 0) this.$log?.add(this);
        this.$changed |= ${bit};
      }`);
    const writes = each(({ field, value, bit, operation }) => `
      if (bits & ${bit}) {
        output.bytes[output.offset++] = ${operation};
        ${field}.write(output.bytes, ${value}, output);
      }`);
    const source = `
    return class extends TrackedRecord {
      constructor() { super(); ${each(({ value, field }) => `${value} = ${field}.initial();`)} }
      ${accessors}
      $values() { return { ${each(({ key, value }) => `${key}: ${value},`)} }; }
      $parts() { return [${each(({ value, holdsPart }) => (holdsPart ? `${value},` : ''))}]; }
      $write(bits, output) { ${writes} }
    }`;
    return new Function('TrackedRecord', 'fields', source)(TrackedRecord, fields);
}
