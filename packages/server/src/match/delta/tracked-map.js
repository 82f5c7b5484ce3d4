import { encode, OPERATION } from '@colyseus/schema';
import { isPart, toJson, writeHeading, } from './change-log.ts';
/** The server's side of a `MapSchema`. A part that has been taken out of it must not be put in again. */
export class TrackedMap extends Map {
    writeValue;
    $log = null;
    $refId = 0;
    changes = null;
    /** Every key that has held a plain value, so keep those to a known few. */
    plainKeys = null;
    constructor(writeValue) {
        super();
        this.writeValue = writeValue;
    }
    set(key, value) {
        const before = this.get(key);
        if (value === before)
            return this;
        if (isPart(before))
            this.delete(key);
        this.note(this.has(key) ? OPERATION.REPLACE : OPERATION.ADD, key, value);
        if (this.$log && isPart(value))
            value.$attach(this.$log);
        return super.set(key, value);
    }
    delete(key) {
        const value = this.get(key);
        if (value === undefined)
            return false;
        if (isPart(value))
            value.$detach();
        this.note(OPERATION.DELETE, key, value);
        return super.delete(key);
    }
    clear() {
        for (const key of this.keys())
            this.delete(key);
    }
    toJSON() {
        return toJson(this);
    }
    $attach(log) {
        this.$log = log;
        this.$refId = log.newRefId();
        for (const [key, value] of this) {
            this.note(OPERATION.ADD, key, value);
            if (isPart(value))
                value.$attach(log);
        }
    }
    $detach() {
        this.$log = null;
        for (const value of this.values())
            if (isPart(value))
                value.$detach();
    }
    $writeChanges(output) {
        writeHeading(this, output);
        for (const change of this.changes ?? []) {
            // A part that came and went since the last patch has no fields to show.
            const isGone = isPart(change.value) && !change.value.$log;
            if (!isGone || change.operation === OPERATION.DELETE)
                this.write(change, output);
        }
        this.changes = null;
    }
    $writeAll(output) {
        if (this.size > 0)
            writeHeading(this, output);
        for (const [key, value] of this)
            this.write({ operation: OPERATION.ADD, key, value }, output);
        for (const value of this.values())
            if (isPart(value))
                value.$writeAll(output);
    }
    note(operation, key, value) {
        if (!this.$log)
            return;
        const change = { operation, key, value };
        if (this.changes)
            this.changes.push(change);
        else {
            this.changes = [change];
            this.$log.add(this);
        }
    }
    write({ operation, key, value }, output) {
        const { bytes } = output;
        bytes[output.offset++] = operation;
        encode.number(bytes, this.indexOf(key, value), output);
        if (operation === OPERATION.ADD)
            encode.string(bytes, key, output);
        if (operation !== OPERATION.DELETE)
            this.writeValue(bytes, value, output);
    }
    /** A key is sent only as it is added, with a number that stands for it from then on. */
    indexOf(key, value) {
        if (isPart(value))
            return value.$refId;
        this.plainKeys ??= [];
        if (!this.plainKeys.includes(key))
            this.plainKeys.push(key);
        return this.plainKeys.indexOf(key);
    }
}
