// The package's `holdline/bot`. Every name here is public.
export type { Ability, Skill, Status, TeamCombo } from '@holdline/shared/content/abilities';
export type { Level, Point, Spot, Wave, Waypoint } from '@holdline/shared/content/level';
export type { EnemyClass, HeroClass, Pack, UnitClass } from '@holdline/shared/content/pack';
export type { Difficulty, HeroRules, Rules } from '@holdline/shared/content/rules';
export type {
  Amount,
  Aura,
  Conditions,
  DamageType,
  Priority,
  Selector,
  Step,
  Target,
  TriggerName,
  Verb,
} from '@holdline/shared/content/steps';
export { DAMAGE_TYPES, PRIORITIES } from '@holdline/shared/content/steps';
export type { Answer, Reason } from '@holdline/shared/protocol/answers';
export type { PingKind } from '@holdline/shared/protocol/constants';
export type { ActionRequest, AnswerTo, Requester as Request, Requests } from '@holdline/shared/protocol/requests';
export { amountOf, type AmountTerms } from '@holdline/shared/rules/amount';
export { deployCost, retreatRefund, statFactor, upgradeCost } from '@holdline/shared/rules/cost';
export { findWay } from '@holdline/shared/rules/find-way';
export { heroStart } from '@holdline/shared/rules/heroes';
export { rosterOf } from '@holdline/shared/rules/placement';
export { promotionTo } from '@holdline/shared/rules/promotion';
export { listRoutes, pointAlong, routeOf, type Route } from '@holdline/shared/rules/route';
export { ActionTag, effectTag, HeroTag, StateTag } from '@holdline/shared/rules/tags';
export { TICKS_PER_SECOND } from '@holdline/shared/rules/time';
export { PACES, type Pace, type PaceName } from '../pace/paces.ts';
export { standardBot } from '../strategy/standard-bot.ts';
export type { Style } from '../strategy/style.ts';
export { canTarget, distanceBetween, isReady, travelSeconds } from './helpers.ts';
export type {
  ActionView,
  ActionViews,
  Bot,
  Enemy,
  Fall,
  Fighter,
  Hero,
  OpenCombo,
  Ping,
  Player,
  Signal,
  Turn,
  Unit,
} from './turn.ts';
