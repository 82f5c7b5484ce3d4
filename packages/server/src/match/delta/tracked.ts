import { encode, Metadata, type Data, type MapSchema, type Schema } from '@colyseus/schema';
import { writeReference, type ValueWriter } from './change-log.ts';
import { TrackedMap } from './tracked-map.ts';
import { recordClass, type Field, type TrackedRecord } from './tracked-record.ts';

// Colyseus's own `Schema` objects are general, and a write to one reaches into a dozen places in memory. With hundreds
// of battles in a process, that cost more than sending to them. These hold the same fields, and write the same wire
// format, for schemas made only of plain values and maps.

type TrackedValue<Value> =
  Value extends MapSchema<infer Item> ? TrackedMap<Item extends Schema ? Tracked<Item> : Item> : Value;

/** Has the fields of a schema, and notes which of them a write changes. */
export type Tracked<State> = TrackedRecord & { [Name in keyof Data<State>]: TrackedValue<Data<State>[Name]> };

type FieldType = string | { map: unknown };

function writerFor(type: unknown): ValueWriter {
  return typeof type === 'string' ? (encode[type as keyof typeof encode] as ValueWriter) : writeReference;
}

/** Gives a function that makes one, with the schema's defaults. */
export function trackedFactory<State extends Schema>(Shape: new () => State): () => Tracked<State> {
  const blank = new Shape();
  const types = Object.entries(Metadata.getFields(Shape) as Record<string, FieldType>);
  const fields = types.map(([name, type]): Field => {
    const write = writerFor(type);
    const byDefault = blank[name as keyof State];
    if (typeof type === 'string') return { name, write, initial: () => byDefault };
    if (!('map' in type)) throw new Error(`${Shape.name}.${name} must be a plain value or a map`);
    const writeItem = writerFor(type.map);
    return { name, write, initial: () => new TrackedMap(writeItem) };
  });
  const Shaped = recordClass(fields);
  return () => new Shaped() as Tracked<State>;
}
