import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { references, type ReferenceKind } from '@holdline/shared/content/fields';
import { TABLES } from '../../packages/server/src/content/data/files.ts';
import { choices, code, described, figure, prose, range, table } from './markdown.ts';

/** The part of JSON Schema that the pack's definitions produce, with what a string refers to. */
interface Schema {
  type?: string;
  description?: string;
  default?: unknown;
  enum?: unknown[];
  const?: unknown;
  anyOf?: Schema[];
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  maxLength?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  propertyNames?: Schema;
  additionalProperties?: Schema;
  reference?: ReferenceKind;
}

/** A default that the loader works out for itself is written at the end of the description. */
const WRITTEN_DEFAULT = / Default: (.+)\.$/;

export const fileLink = (file: string): string => `[${file}](#${file.replace('.', '')})`;

function referenceType(kind: ReferenceKind): string {
  if (kind === 'tag' || kind === 'testedTag') return 'tag';
  if (kind === 'figures') return `id in ${fileLink(TABLES.classes.file)} or ${fileLink(TABLES.enemies.file)}`;
  if (kind === 'defenders') return `id in ${fileLink(TABLES.classes.file)} or ${fileLink(TABLES.heroes.file)}`;
  if (kind === 'picture' || kind === 'map') return 'path';
  if (kind === 'sound') return `path, or id in ${fileLink('resource_mapping.json')}`;
  return `id in ${fileLink(TABLES[kind].file)}`;
}

function numberType({ type, minimum, exclusiveMinimum, maximum = Infinity }: Schema): string {
  const bounds =
    exclusiveMinimum === undefined ? range(minimum, maximum) : `above ${exclusiveMinimum}, up to ${figure(maximum)}`;
  return [type === 'integer' ? 'whole number' : 'number', bounds].filter(Boolean).join(', ');
}

function typeOf(schema: Schema): string {
  const { type, items, minItems = 0, maxItems, maxLength, propertyNames, additionalProperties } = schema;
  if (schema.reference) return referenceType(schema.reference);
  if (schema.const !== undefined) return code(String(schema.const));
  if (schema.enum) return choices(schema.enum);
  if (schema.anyOf) return schema.anyOf.map(typeOf).join('; or ');
  if (type === 'number' || type === 'integer') return numberType(schema);
  if (type === 'boolean') return choices([true, false]);
  if (type === 'string') return maxLength ? `text of up to ${figure(maxLength)} characters` : 'text';
  if (items) {
    const plural = typeOf(items).replace(/^(whole )?\w+/, '$&s');
    return minItems || maxItems ? `list of ${range(minItems, maxItems)} ${plural}` : `list of ${plural}`;
  }
  if (additionalProperties) {
    const value = typeOf({ ...additionalProperties, maxLength: undefined });
    return `${propertyNames?.reference ? typeOf(propertyNames) : 'name'} → ${value}`;
  }
  return String(type);
}

/** `inherited` is this key's part of the default of the object or list that holds it. */
function defaultOf(schema: Schema, inherited: unknown): string {
  const written = WRITTEN_DEFAULT.exec(schema.description ?? '')?.[1];
  if (written) return prose(written);
  const value = schema.default ?? inherited;
  if (value === undefined) return 'none';
  if (typeof value !== 'object') return code(String(value));
  if (Array.isArray(value) && typeof value[0] === 'number') return code(`[${value.join(', ')}]`);
  if (schema.properties || Object.keys(value ?? {}).length > 0) return 'as below';
  return 'empty';
}

function partOf(value: unknown, key: string): unknown {
  if (Array.isArray(value)) return value.length > 0 ? value.map((item) => partOf(item, key)) : undefined;
  return (value as Record<string, unknown> | undefined)?.[key];
}

/** One row for each key at any depth. `prefix` is the path to `schema`, such as `waves[]`. */
function rowsOf(schema: Schema, prefix: string, defaults = schema.default): string[][] {
  if (schema.anyOf) return schema.anyOf.flatMap((option) => rowsOf(option, prefix, defaults));
  if (schema.items) return rowsOf(schema.items, prefix && `${prefix}[]`, defaults);
  if (schema.additionalProperties) return rowsOf(schema.additionalProperties, `${prefix}.NAME`);
  return Object.entries(schema.properties ?? {}).flatMap(([key, field]) => {
    const path = prefix ? `${prefix}.${key}` : key;
    const inherited = partOf(defaults, key);
    const isRequired = schema.required?.includes(key);
    const shown = Array.isArray(inherited) ? inherited.map(code).join(', ') : defaultOf(field, inherited);
    const meaning = prose(described(path, field.description).replace(WRITTEN_DEFAULT, ''));
    // Three files have steps, which are listed once.
    if (key === 'do') return [[code(path), 'list of [steps](#steps)', shown, meaning]];
    return [[code(path), typeOf(field), isRequired ? '**required**' : shown, meaning], ...rowsOf(field, path)];
  });
}

/** The rows for a Zod definition, by the top-level key that they belong to. */
function rowsByKey(definition: z.ZodType): Map<string, string[][]> {
  const schema = z.toJSONSchema(definition, {
    io: 'input',
    override: ({ zodSchema, jsonSchema }) => {
      const kind = references.get(zodSchema)?.kind;
      if (kind) jsonSchema.reference = kind;
    },
  });
  const groups = new Map<string, string[][]>();
  for (const row of rowsOf(schema as Schema, '')) {
    const key = /\w+/.exec(row[0] ?? '')?.[0] ?? '';
    groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  return groups;
}

/** The top-level keys whose rows are the same in both definitions, at every depth. */
export function sharedKeys(definition: z.ZodType, other: z.ZodType): string[] {
  const theirs = rowsByKey(other);
  return [...rowsByKey(definition)]
    .filter(([key, rows]) => isDeepStrictEqual(rows, theirs.get(key)))
    .map(([key]) => key);
}

/** A table of the keys that a Zod definition has, as they are written in a file. */
export function keyTable(definition: z.ZodType, except: string[] = []): string {
  const rows = [...rowsByKey(definition)].flatMap(([key, group]) => (except.includes(key) ? [] : group));
  return table(['Key', 'Type', 'Default', 'Meaning'], rows);
}
