// The package's `holdline/server`. Every name here is public.
export type { MatchResult } from '@holdline/shared/protocol/http';
export { createServer } from '../hosting/create-server.ts';
export type { ChatLine, Hooks, Server, ServerOptions } from '../hosting/server-options.ts';
export type { Joiner } from '../rooms/gate.ts';
export { defineStep } from '../sim/actions/abilities/custom/define-step.ts';
export type { CustomStep, CustomSteps, StepContext, StepFigure } from '../sim/actions/abilities/custom/types.ts';
