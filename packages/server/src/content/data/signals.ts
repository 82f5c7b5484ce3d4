import type { Ability } from '@holdline/shared/content/abilities';
import { later, positivePixels, reference } from '@holdline/shared/content/fields';
import { toTicks } from '@holdline/shared/rules/time';
import { z } from 'zod';
import type { Report } from '../reading/report.ts';
import { selectorSchema, toSelector, type Scope } from './steps.ts';

export const signalFields = {
  signal: later(
    z
      .object({
        radius: positivePixels.describe('The size of the circle that players see.'),
        at: selectorSchema.optional().describe("Its best target gives the place. Default: the owner's place."),
      })
      .optional()
      .describe('Shows where it will land during its "delay". Its steps know that place as "pointer".'),
  ),
  interrupt: later(
    z
      .object({
        blows: z.int().min(1).max(1000).describe("How many blows from heroes' attacks and players' powers stop it."),
        effect: reference('statuses').optional().describe('The status that its owner then gets.'),
      })
      .optional()
      .describe('Lets players stop an action that has a "signal".'),
  ),
};

type SignalEntry = z.output<z.ZodObject<typeof signalFields>> & { delay: number };

export function toSignal(
  { signal, interrupt, delay }: SignalEntry,
  scope: Scope,
  report: Report,
): Pick<Ability, 'signal' | 'interrupt'> {
  if (interrupt && !signal) report.at('interrupt').warn('does nothing without a "signal". Add one.');
  if (!signal) return {};
  if (toTicks(delay) === 0) report.at('delay').warn('is 0, so nobody sees the "signal". Give players 2 s or so.');
  const at = signal.at && toSelector(signal.at, { ...scope, hasPointer: false }, report.at('signal', 'at'));
  return { signal: { radius: signal.radius, ...(at && { at }) }, ...(interrupt && { interrupt }) };
}
