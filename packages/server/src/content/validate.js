import { z } from 'zod';
import { count } from './limits.ts';
import { isRecord } from './read-json.ts';
import { quote } from './report.ts';
import { suggestion } from './suggest.ts';
const MOST_VALUES_AT_ONCE = 10_000;
const TYPE_NAMES = {
    number: 'a number',
    int: 'a whole number',
    string: 'text in double quotes',
    boolean: 'true or false',
    array: 'a list in [ ]',
    object: 'an object in { }',
    record: 'an object in { }',
};
function describeBound(issue, comparison, bound) {
    const figure = `${comparison} ${count(Number(bound))}`;
    if (Array.isArray(issue.input))
        return `must list ${figure}, but lists ${count(issue.input.length)}.`;
    if (typeof issue.input === 'string')
        return issue.input ? `must have ${figure} characters.` : 'must not be empty.';
    return `must be ${figure}, but is ${quote(issue.input)}.`;
}
function describeIssue(issue) {
    const { input } = issue;
    switch (issue.code) {
        case 'invalid_type': {
            const wanted = TYPE_NAMES[issue.expected] ?? issue.expected;
            if (input === undefined)
                return `is missing. Add it, as ${wanted}.`;
            const isQuoted = typeof input === 'string' && /^(-?[\d.]+|true|false)$/.test(input);
            return `must be ${wanted}, but is ${quote(input)}.${isQuoted ? ' Remove the quotes.' : ''}`;
        }
        case 'too_small':
            return describeBound(issue, issue.inclusive ? 'at least' : 'more than', issue.minimum);
        case 'too_big':
            return describeBound(issue, 'at most', issue.maximum);
        case 'invalid_value': {
            const choices = issue.values.map(String);
            if (input === undefined)
                return `is missing. Add it, as one of ${choices.join(', ')}.`;
            return `cannot be ${quote(input)}. ${suggestion(typeof input === 'string' ? input : '', choices)}`;
        }
        case 'unrecognized_keys': {
            const [key = ''] = issue.keys;
            return `the key ${quote(key)} is unknown. ${suggestion(key, Object.keys(issue.inst.shape))}`;
        }
        case 'invalid_key':
            return `this name ${issue.issues[0]?.message ?? 'is not allowed.'}`;
        default:
            return undefined;
    }
}
/** The schema that a value of this shape has to meet, inside any defaults and alternatives. */
export function schemaFor(schema, value) {
    if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault)
        return schemaFor(schema.unwrap(), value);
    if (!(schema instanceof z.ZodUnion) || schema instanceof z.ZodDiscriminatedUnion)
        return schema;
    const fits = (option) => Array.isArray(value)
        ? option instanceof z.ZodArray
        : option instanceof z.ZodObject || option instanceof z.ZodRecord;
    return schema.options.find(fits) ?? schema;
}
/** Counts the values in it off `room`, and stops below 0. */
function roomAfter(value, room) {
    if (typeof value !== 'object' || value === null)
        return room - 1;
    let left = room - 1;
    for (const item of Array.isArray(value) ? value : Object.values(value)) {
        if ((left = roomAfter(item, left)) < 0)
            break;
    }
    return left;
}
/** Zod keeps every issue until it has finished. A large value is tried in parts, so a full report can end it early. */
function validateParts(wrapped, value, report) {
    if (roomAfter(value, MOST_VALUES_AT_ONCE) >= 0)
        return;
    const schema = schemaFor(wrapped, value);
    if (schema instanceof z.ZodArray && Array.isArray(value) && !(schema.element instanceof z.ZodUnknown))
        value.forEach((item, index) => validate(schema.element, item, report.at(index)));
    if (!isRecord(value))
        return;
    if (schema instanceof z.ZodRecord)
        for (const key in value)
            validate(schema.valueType, value[key], report.at(key));
    if (schema instanceof z.ZodObject)
        for (const [key, field] of Object.entries(schema.shape))
            validateParts(field, value[key], report.at(key));
}
/** Gives null, having reported each bad key in plain words, if `value` does not fit. */
export function validate(schema, value, report) {
    validateParts(schema, value, report);
    const result = schema.safeParse(value, { error: describeIssue });
    for (const issue of result.error?.issues ?? [])
        report.at(...issue.path).error(issue.message);
    return result.success ? result.data : null;
}
