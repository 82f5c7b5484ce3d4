import { z } from 'zod';
import { MAX_DELAY_SECONDS } from './constants.ts';

// Older servers drop these options whatever they hold. So a value of another type is dropped here too, and only one
// that is meant for the option, and is out of its range, is refused.

function wholeNumber(schema: z.ZodType<number>): z.ZodOptional<z.ZodType<number | undefined, number | undefined>> {
  const read = (value: unknown): unknown =>
    typeof value === 'number' || (typeof value === 'string' && /^-?\d+$/.test(value)) ? Number(value) : undefined;
  return (z.preprocess(read, schema.optional()) as z.ZodType<number | undefined, number | undefined>).optional();
}

/** The options that `create` and `configure` read alike. */
export const matchOptions = {
  /** An id in `packs` of `GET api/info`. */
  pack: z.string().optional().catch(undefined),
  /** Fixes the waves and forks. */
  seed: wholeNumber(z.int()),
  /** A new seat needs `invite`. */
  guarded: z.union([z.boolean(), z.stringbool()]).optional().catch(undefined),
  /** How many seconds the spectators are behind. Any but 0 implies `guarded`. */
  delay: wholeNumber(z.int().min(0).max(MAX_DELAY_SECONDS)),
};

/** A secret or an id that a client only passes on. */
export const opaqueText = z.string().max(128).optional().catch(undefined);
