import { amount, reference, text, toText } from '@holdline/shared/content/fields';
import { CHALLENGE_COUNTS, type Challenge } from '@holdline/shared/content/level';
import { z } from 'zod';
import type { Report } from '../reading/report.ts';

const UNIT_COUNTS = CHALLENGE_COUNTS.slice(0, CHALLENGE_COUNTS.indexOf('retreats') + 1);

export const challengeSchema = z
  .object({
    name: text.default('Challenge').describe('The name that players see.'),
    count: z
      .enum(CHALLENGE_COUNTS)
      .describe('What it counts, for the whole party. "lost" is placed units that die, and "falls" is heroes that do.'),
    at_most: amount.optional().describe('The highest count that meets it.'),
    at_least: amount.optional().describe('The lowest count that meets it.'),
    classes: z.array(reference('classes')).min(1).optional().describe('Counts only units of these classes.'),
  })
  .refine((entry) => (entry.at_most ?? entry.at_least) !== undefined, 'needs "at_most" or "at_least".');

export function toChallenge(entry: z.output<typeof challengeSchema>, report: Report): Challenge {
  const { name, count, at_most: atMost, at_least: atLeast, classes } = entry;
  if (classes && !UNIT_COUNTS.includes(count))
    report.at('classes').warn(`does nothing, as it works only with ${UNIT_COUNTS.join(', ')}. Remove it.`);
  if ((atLeast ?? 0) > (atMost ?? Infinity)) report.at('at_least').warn('is above "at_most", so nobody can meet it.');
  return {
    name: toText(name),
    count,
    ...(atMost !== undefined && { atMost }),
    ...(atLeast !== undefined && { atLeast }),
    ...(classes && UNIT_COUNTS.includes(count) && { classes }),
  };
}
