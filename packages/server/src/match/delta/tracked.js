import { encode, Metadata } from '@colyseus/schema';
import { writeReference } from './change-log.ts';
import { TrackedMap } from './tracked-map.ts';
import { recordClass } from './tracked-record.ts';
function writerFor(type) {
    return typeof type === 'string' ? encode[type] : writeReference;
}
/** Gives a function that makes one, with the schema's defaults. */
export function trackedFactory(Shape) {
    const blank = new Shape();
    const types = Object.entries(Metadata.getFields(Shape));
    const fields = types.map(([name, type]) => {
        const write = writerFor(type);
        const byDefault = blank[name];
        if (typeof type === 'string')
            return { name, write, initial: () => byDefault };
        if (!('map' in type))
            throw new Error(`${Shape.name}.${name} must be a plain value or a map`);
        const writeItem = writerFor(type.map);
        return { name, write, initial: () => new TrackedMap(writeItem) };
    });
    const Shaped = recordClass(fields);
    return () => new Shaped();
}
