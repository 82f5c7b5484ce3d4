import { z } from 'zod';
import { isRecord } from '../read-json.ts';
import { quote } from '../report.ts';
import { nearMatch, suggestion } from '../suggest.ts';
import { schemaFor } from '../validate.ts';
import { references } from './fields.ts';
function fold(word) {
    return word.normalize('NFKC').trim().toLowerCase();
}
/**
 * Walks a value beside its schema, before validation, so that one bad number hides no other problem.
 * It warns of unknown keys, checks references, and gives the value back tidied: choices in
 * their own letter case, and no keys that say "none".
 */
export function inspect(wrapped, value, report, check) {
    const schema = schemaFor(wrapped, value);
    const kind = references.get(schema)?.kind;
    if (kind && typeof value === 'string' && value)
        check(kind, value, report);
    if (schema instanceof z.ZodArray && Array.isArray(value))
        return value.map((item, index) => inspect(schema.element, item, report.at(index), check));
    if (schema instanceof z.ZodEnum && typeof value === 'string')
        return schema.options.find((option) => fold(`${option}`) === fold(value)) ?? value;
    if (!isRecord(value))
        return value;
    const kept = {};
    for (const [key, item] of Object.entries(value)) {
        if (schema instanceof z.ZodRecord) {
            if (item === null && !(schema.valueType instanceof z.ZodNullable))
                continue;
            inspect(schema.keyType, key, report.at(key), check);
            kept[key] = inspect(schema.valueType, item, report.at(key), check);
        }
        else if (schema instanceof z.ZodObject) {
            const field = Object.hasOwn(schema.shape, key) ? schema.shape[key] : undefined;
            if (!field)
                warnOfUnknownKey(key, Object.keys(schema.shape), value, report);
            else if (item !== null && !(item === '' && references.has(schemaFor(field, item))))
                kept[key] = inspect(field, item, report.at(key), check);
        }
        else
            return value;
    }
    return kept;
}
function warnOfUnknownKey(key, known, entry, report) {
    if (key === '$schema' || report.hasAllWarnings)
        return;
    const unused = known.filter((name) => !Object.hasOwn(entry, name));
    const match = nearMatch(key, unused);
    report
        .at(key)
        .warn(`this key is unknown and does nothing. ${match ? `Did you mean ${quote(match)}?` : suggestion(key, known)}`);
}
