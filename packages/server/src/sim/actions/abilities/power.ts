import type { Ability } from '@holdline/shared/content/abilities';
import type { Reason } from '@holdline/shared/protocol/answers';
import { ContextTag, StateTag } from '@holdline/shared/rules/tags';
import { toIntervalTicks } from '@holdline/shared/rules/time';
import { Attribute } from '../../attributes/sets.ts';
import { asInstigator, hasTag, NOBODY } from '../../entity.ts';
import { findPawnOrFallen, heroOf } from '../../heroes/find.ts';
import type { Pawn } from '../../queries.ts';
import { setAction, stopAction } from '../component.ts';
import { aimOf, type ActionContext, type ActionDefinition, type ActionRequest } from '../definition.ts';
import { baseDefinition, beginCast, continueCast } from './ability.ts';
import { castBy } from './cast.ts';
import { emitCue, runSteps } from './run-steps.ts';
import { abandonTeamCombos, stepTeamCombos } from './team-combos.ts';

/** A held power fires by itself this long after it is full, in case its release never arrives. */
export const OVERHOLD_SECONDS = 5;

/** A held power's damage grows with the time held, as the server counts it. */
function damageFactorOf({ world, action }: ActionContext, { held, chargeTime, chargeFactor }: Ability): number {
  if (!held) return action.boost;
  const share = Math.min((world.data.tick - action.startTick) / toIntervalTicks(chargeTime), 1);
  return (1 + (chargeFactor - 1) * share) * action.boost;
}

function canCast(body: Pawn | undefined): body is Pawn {
  return body?.removal === null && !hasTag(body, StateTag.Stunned);
}

function bodyRefusal({ world, owner }: ActionContext, ability: Ability, request: ActionRequest): Reason | null {
  if (ability.usesHero) {
    const hero = heroOf(world, owner.seat);
    return canCast(hero) && !ability.blockedBy.some((tag) => hasTag(hero, tag)) ? null : 'blocked';
  }
  if (ability.aim !== 'unit') return null;
  const unit = findPawnOrFallen(world, request.unit ?? NOBODY);
  if (unit?.seat !== owner.seat) return 'not_owner';
  return canCast(unit) ? null : 'blocked';
}

/** The unit or hero that casts it becomes the instigator, so that clients play its animation. */
function handToBody(context: ActionContext, ability: Ability, request: ActionRequest): void {
  const { world, owner, action } = context;
  const body = ability.usesHero ? heroOf(world, owner.seat) : findPawnOrFallen(world, request.unit ?? NOBODY);
  if (!body) return;
  setAction(context, { instigator: asInstigator(body) });
  if (action.aim && ability.aim !== 'none')
    world.entities.set(body, 'character', { facingRight: action.aim.x >= body.position.x });
}

/** A shot's cue goes out as it starts, so that the unit's animation fills the delay. */
function announceShot({ world, owner, action }: ActionContext, { tag }: Ability): void {
  emitCue(castBy(world, owner, tag, { source: action.instigator, damageFactor: action.boost }), action.aim);
}

function fire(context: ActionContext, ability: Ability): void {
  const { world, owner, action } = context;
  const { aim, usesHero, tag, steps } = ability;
  // A held power can be released without ever having been aimed.
  if (aim !== 'none' && !action.aim) return;
  const details = { pointer: action.aim, damageFactor: damageFactorOf(context, ability), context: [ContextTag.Power] };
  const body = findPawnOrFallen(world, action.instigator.id);
  if (aim === 'unit') {
    if (canCast(body)) runSteps(castBy(world, body, tag, details), steps);
    return;
  }
  if (usesHero && !canCast(body)) return;
  // The player gets the credit and not the hero, so that a power earns no Rage.
  const cast = castBy(world, body ?? owner, tag, { ...details, source: owner });
  emitCue(cast, body && aim === 'none' ? body.position : action.aim);
  runSteps(cast, steps);
}

/** An ability that a player casts for Rage: at once, on release, or through one of their units. */
export function power(ability: Ability): ActionDefinition {
  const base = baseDefinition(ability);
  return {
    ...base,

    refusal: (context, request) => base.refusal?.(context, request) ?? bodyRefusal(context, ability, request),

    cost: () => ({ attribute: Attribute.Rage, amount: ability.cost }),

    start(context, request) {
      const { world, owner } = context;
      setAction(context, { aim: aimOf(request), boost: stepTeamCombos(world, owner.seat, ability.id) });
      if (ability.usesHero || ability.aim === 'unit') handToBody(context, ability, request);
      if (ability.aim === 'unit') announceShot(context, ability);
      if (!ability.held) beginCast(context, ability, () => fire(context, ability));
    },

    tick(context) {
      const { world, owner, action } = context;
      if (!ability.held) continueCast(context, ability, () => fire(context, ability));
      else if (world.data.tick - action.startTick >= toIntervalTicks(ability.chargeTime + OVERHOLD_SECONDS))
        stopAction(world, owner, ability.tag);
    },

    stop(context, request) {
      if (!ability.held) return;
      setAction(context, { aim: aimOf(request) ?? context.action.aim });
      fire(context, ability);
    },

    cancel(context) {
      if (ability.once) setAction(context, { startTick: -1 });
      abandonTeamCombos(context.world, context.owner.seat, ability.id);
    },
  };
}
