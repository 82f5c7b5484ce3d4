// The package's `holdline/bot`. Every name here is public.
export type { Ability, Skill, Status, TeamCombo } from '@holdline/shared/content/abilities';
export type { Level, Point, Spot, Wave, Waypoint } from '@holdline/shared/content/level';
export type { EnemyClass, Pack, UnitClass } from '@holdline/shared/content/pack';
export type { Difficulty, Rules } from '@holdline/shared/content/rules';
export type { Answer, Reason } from '@holdline/shared/protocol/answers';
export type { ActionRequest, AnswerTo, Requester as Request, Requests } from '@holdline/shared/protocol/requests';
export { deployCost, retreatRefund, statFactor, upgradeCost } from '@holdline/shared/rules/cost';
export { listRoutes, pointAlong, routeOf, type Route } from '@holdline/shared/rules/route';
export { ActionTag } from '@holdline/shared/rules/tags';
export { TICKS_PER_SECOND } from '@holdline/shared/rules/time';
export { standardBot } from '../strategy/standard-bot.ts';
export type { Style } from '../strategy/style.ts';
export { distanceBetween, isReady } from './helpers.ts';
export type { ActionView, ActionViews, Bot, Enemy, Fighter, OpenCombo, Player, Turn, Unit } from './turn.ts';
