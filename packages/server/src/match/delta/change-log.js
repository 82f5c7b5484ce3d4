import { encode } from '@colyseus/schema';
/** In a schema patch, this byte and a reference id say which part the operations after them belong to. */
const SWITCH_TO_STRUCTURE = 255;
/** Every other value in a state is a number, a string or a boolean. */
export function isPart(value) {
    return typeof value === 'object';
}
export function toJson(values) {
    return Object.fromEntries(Array.from(values, ([key, value]) => [key, isPart(value) ? value.toJSON() : value]));
}
export function writeReference(bytes, part, output) {
    encode.number(bytes, part.$refId, output);
}
export function writeHeading(part, output) {
    output.bytes[output.offset++] = SWITCH_TO_STRUCTURE;
    writeReference(output.bytes, part, output);
}
/** The parts of one state that have changed since its last patch. */
export class ChangeLog {
    root;
    /** A new part comes after the one that holds it, as a decoder needs. */
    changed = [];
    refCount = 0;
    constructor(root) {
        this.root = root;
        root.$attach(this);
    }
    get hasChanges() {
        return this.changed.length > 0;
    }
    newRefId() {
        return this.refCount++;
    }
    /** Call it at a part's first change since the last patch. */
    add(part) {
        this.changed.push(part);
    }
    writePatch(output) {
        for (const part of this.changed)
            if (part.$log)
                part.$writeChanges(output);
        this.changed = [];
    }
    /** Later patches fit it only if there are no changes to write. */
    writeFullState(output) {
        this.root.$writeAll(output);
    }
}
