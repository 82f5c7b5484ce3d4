import { z } from 'zod';
import { DOCUMENTS, PACK_INFO, TABLES, type Table } from './files.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

const schemaKey = { $schema: z.string().optional().describe('The JSON Schema that editors check this file with.') };

function tableSchema({ schema, builtIn = {} }: Table): z.ZodType {
  // An override of a built-in entry needs only the keys that it changes.
  const override = (schema instanceof z.ZodObject ? schema.partial() : schema).optional();
  const overrides = Object.fromEntries(Object.keys(builtIn).map((id) => [id, override]));
  return z.object({ ...schemaKey, ...overrides }).catchall(schema);
}

function orNull(schema: z.core.JSONSchema._JSONSchema): z.core.JSONSchema._JSONSchema {
  return typeof schema === 'boolean' ? schema : { description: schema.description, anyOf: [schema, { type: 'null' }] };
}

/** A key that may be left out may also be null. */
function allowNulls(schema: JsonSchema): void {
  const { properties = {}, required = [], additionalProperties } = schema;
  for (const [key, field] of Object.entries(properties)) if (!required.includes(key)) properties[key] = orNull(field);
  if (additionalProperties) schema.additionalProperties = orNull(additionalProperties);
}

/** An entry that extends another needs no key of its own. */
function allowInheriting(schema: JsonSchema): void {
  const { properties, required } = schema;
  if (!properties?.extends || !required) return;
  delete schema.required;
  Object.assign(schema, { if: { required: ['extends'] }, else: { required } });
}

function toJsonSchema(schema: z.ZodType, description: string): JsonSchema {
  const generated = z.toJSONSchema(schema, {
    target: 'draft-7',
    io: 'input',
    // The loader only warns of an unknown key, but an editor should underline it.
    override: ({ jsonSchema }) => {
      if (jsonSchema.properties) jsonSchema.additionalProperties ??= false;
      allowNulls(jsonSchema);
      allowInheriting(jsonSchema);
    },
  });
  return { ...generated, description, allowComments: true, allowTrailingCommas: true };
}

/** A JSON Schema for each data file, by the file's name. */
export function jsonSchemas(): Map<string, JsonSchema> {
  const { levels, rules, resources } = DOCUMENTS;
  return new Map([
    ...Object.values(TABLES).map((table) => [table.file, toJsonSchema(tableSchema(table), table.description)] as const),
    [
      levels.file,
      toJsonSchema(z.union([levels.schema, z.object({ ...schemaKey, levels: levels.schema })]), levels.description),
    ],
    ...[rules, resources, PACK_INFO].map(
      ({ file, schema, description }) => [file, toJsonSchema(schema.extend(schemaKey), description)] as const,
    ),
  ]);
}
