// The package's `holdline/sim`. Every name here is public.
export type { Boon } from '@holdline/shared/content/boon';
export type { Pack } from '@holdline/shared/content/pack';
export type { Turn } from '../bots/api/turn.ts';
export { createMatch } from '../bots/local/create-match.ts';
export { loadPack } from '../bots/local/load-pack.ts';
export type { Match, MatchOptions } from '../bots/local/types.ts';
export type { MatchEvent } from '../sim/scenario/event-types.ts';
export { defineStep } from '../sim/actions/abilities/custom/define-step.ts';
export type { CustomStep, CustomSteps, StepContext, StepFigure } from '../sim/actions/abilities/custom/types.ts';
