import { lookup, type Pack } from '@holdline/shared/content/pack';
import { DIFFICULTIES, MAX_PLAYERS } from '@holdline/shared/content/rules';
import { MODES } from '@holdline/shared/protocol/constants';
import { hasExpeditions } from '@holdline/shared/rules/expedition';
import { z } from 'zod';
import { missingSteps } from '../../sim/actions/abilities/custom/pack-steps.ts';
import { UserError } from '../../user-error.ts';
import { plural } from '../text-table.ts';
import { loadPack } from './load-pack.ts';
import type { MatchOptions } from './types.ts';

/** The options, checked and with their defaults. */
export type MatchSetup = Required<MatchOptions>;

let builtInPack: Pack | undefined;

const optionsSchema: z.ZodType<MatchSetup> = z.strictObject({
  pack: z
    .custom<Pack>((pack) => Array.isArray((pack as Partial<Pack> | null)?.levels), 'Give what loadPack returns')
    .optional()
    .transform((pack) => pack ?? (builtInPack ??= loadPack())),
  level: z.int().min(1).default(1),
  difficulty: z.enum(DIFFICULTIES).default('normal'),
  mode: z.enum(MODES).default('campaign'),
  seats: z.int().min(0).max(MAX_PLAYERS).default(1),
  seed: z.int().default(1),
  heroes: z.array(z.string()).default([]),
  fixedWaves: z.boolean().default(true),
  chooseBoon: z
    .custom<MatchSetup['chooseBoon']>((choose) => typeof choose === 'function', 'Give a function')
    .default(() => () => undefined),
});

/** Says what the pack lacks, or gives null if it can play this match. */
function findMisfit({ pack, level, mode, seats, heroes }: MatchSetup): string | null {
  if (level > pack.levels.length) return `The pack has ${plural(pack.levels.length, 'level')}, and no level ${level}.`;
  if (mode === 'expedition' && !hasExpeditions(pack))
    return 'An expedition needs boons, and the pack has none in boon_data.json.';
  const [missing] = missingSteps(pack);
  if (missing)
    return `The pack has no code for its step "${missing}". A copy loses that, so give what loadPack returns.`;
  const unknown = heroes.find((id) => !lookup(pack.heroes, id));
  if (unknown !== undefined)
    return `The pack has no hero "${unknown}". It has ${Object.keys(pack.heroes).join(', ') || 'none'}.`;
  return heroes.length > seats ? `There are more heroes than the match's ${plural(seats, 'seat')}.` : null;
}

export function readSetup(options: MatchOptions): MatchSetup {
  const { data: setup, error } = optionsSchema.safeParse(options);
  if (!setup) throw new UserError(`The match's options are wrong:\n${z.prettifyError(error)}`);
  const misfit = findMisfit(setup);
  if (misfit) throw new UserError(misfit);
  return setup;
}
