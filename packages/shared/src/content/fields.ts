import { z } from 'zod';
import type { LocalText } from './text.ts';

// The parts that the schemas of a pack's files are made of. Only the server imports this, so the browser has no zod.

/** What a string in a data file can refer to. */
export type ReferenceKind =
  | 'classes'
  | 'enemies'
  /** A class or an enemy. */
  | 'figures'
  /** A class or a hero. */
  | 'defenders'
  | 'skills'
  | 'statuses'
  | 'projectiles'
  | 'visuals'
  | 'enemyActions'
  | 'powers'
  | 'picture'
  | 'sound'
  | 'map'
  /** A tag that is given, and one that is asked for. */
  | 'tag'
  | 'testedTag';

/** Marks the fields that are references, so that one walk over an entry checks them all. */
export const references = z.registry<{ kind: ReferenceKind }>();

export function reference(kind: ReferenceKind): z.ZodString {
  return z.string().min(1).register(references, { kind });
}

/** The keys that the first release ignored. Packs may hold anything under them, so a mistake there is a warning. */
export const laterKeys = z.registry();

/** Call it last, on the whole field. */
export function later<Field extends z.ZodType>(field: Field): Field {
  laterKeys.add(field);
  return field;
}

const SECONDS_IN_DAY = 86_400;

export const identifier = z.string().min(1).max(64);
export const amount = z.number().min(0).max(1e9);
export const positiveAmount = z.number().positive().max(1e9);
export const factor = z.number().min(0).max(1000);
export const share = z.number().min(0).max(1);
export const positiveFactor = z.number().positive().max(1000);
export const seconds = z.number().min(0).max(SECONDS_IN_DAY);
export const pixels = z.number().min(0).max(100_000);
export const positivePixels = z.number().positive().max(100_000);
export const offset = z.number().min(-100_000).max(100_000);
export const secondsOrNone = z
  .number()
  .min(-1)
  .max(SECONDS_IN_DAY)
  .refine((value) => value === -1 || value >= 0, 'must be a number of seconds, or -1 for none.');

const wording = z.string().max(2000);
export const text = z.union([wording, z.record(identifier, wording)], {
  error: 'must be text of up to 2,000 characters, or texts by language such as {"en": "…", "zh": "…"}.',
});

export const labelFields = {
  name: text.optional().describe('The name that players see. Default: the id.'),
  description: text.optional().describe('A sentence for players.'),
};
type Labels = z.output<z.ZodObject<typeof labelFields>>;

export const tagFields = {
  grants: z
    .array(reference('tag'))
    .default([])
    .describe('Tags that its owner has while it runs, such as "State.Stunned".'),
  blocked_by: z
    .array(reference('testedTag'))
    .default([])
    .describe('It cannot start while its owner has one of these tags.'),
};

export function toText(value: string | LocalText): LocalText {
  return typeof value === 'string' ? { en: value } : value;
}

export function toLabels(entry: Labels, defaultName: string): { name: LocalText; description: LocalText } {
  return { name: toText(entry.name || defaultName), description: toText(entry.description ?? '') };
}
