import type { AbilityBehaviour } from './ability-behaviour.ts';
import { apply } from './apply.ts';
import { charge } from './charge.ts';
import { shot } from './shot.ts';

/** What a power or enemy action can name as its `behaviour`. A new behaviour is one file and one entry here. */
export const ABILITY_BEHAVIOURS: Record<string, AbilityBehaviour> = {
  apply,
  charge,
  shot,
};
