import type { Ability } from '@holdline/shared/content/abilities';
import type { Point } from '@holdline/shared/content/level';
import type { Reason } from '@holdline/shared/protocol/answers';
import { StateTag } from '@holdline/shared/rules/tags';
import { toIntervalTicks } from '@holdline/shared/rules/time';
import { Attribute } from '../../attributes/sets.ts';
import { asInstigator, hasTag, NOBODY } from '../../entity.ts';
import { findPawn } from '../../pawns.ts';
import { setAction, stopAction } from '../component.ts';
import type { ActionContext, ActionDefinition, ActionRequest } from '../definition.ts';
import { baseDefinition, beginCast, continueCast } from './ability.ts';
import { castBy } from './cast.ts';
import { emitCue, runSteps } from './run-steps.ts';
import { abandonTeamCombos, stepTeamCombos } from './team-combos.ts';

/** A held power fires by itself this long after it is full, in case its release never arrives. */
export const OVERHOLD_SECONDS = 5;

function aimOf({ x, y }: ActionRequest): Point | null {
  return x !== undefined && y !== undefined ? { x, y } : null;
}

/** A held power's damage grows with the time held, as the server counts it. */
function damageFactorOf({ world, action }: ActionContext, { held, chargeTime, chargeFactor }: Ability): number {
  if (!held) return action.boost;
  const share = Math.min((world.data.tick - action.startTick) / toIntervalTicks(chargeTime), 1);
  return (1 + (chargeFactor - 1) * share) * action.boost;
}

function unitRefusal({ world, owner }: ActionContext, request: ActionRequest): Reason | null {
  const unit = findPawn(world, request.unit ?? NOBODY);
  if (unit?.seat !== owner.seat) return 'not_owner';
  return hasTag(unit, StateTag.Stunned) ? 'blocked' : null;
}

/** The unit becomes the instigator, and the cue goes out now, so that clients play its animation during the delay. */
function handToUnit(context: ActionContext, { tag }: Ability, request: ActionRequest): void {
  const { world, owner, action } = context;
  const unit = findPawn(world, request.unit ?? NOBODY);
  if (unit && action.aim) {
    setAction(context, { instigator: asInstigator(unit) });
    world.entities.set(unit, 'character', { facingRight: action.aim.x >= unit.position.x });
  }
  emitCue(castBy(world, owner, tag, { source: action.instigator, damageFactor: action.boost }), action.aim);
}

function fire(context: ActionContext, ability: Ability): void {
  const { world, owner, action } = context;
  // A held power can be released without ever having been aimed.
  if (ability.aim !== 'none' && !action.aim) return;
  const isByUnit = ability.aim === 'unit';
  const caster = isByUnit ? findPawn(world, action.instigator.id) : owner;
  if (!caster || (isByUnit && hasTag(caster, StateTag.Stunned))) return;
  const cast = castBy(world, caster, ability.tag, {
    pointer: action.aim,
    damageFactor: damageFactorOf(context, ability),
  });
  if (!isByUnit) emitCue(cast, action.aim);
  runSteps(cast, ability.steps);
}

/** An ability that a player casts for Rage: at once, on release, or through one of their units. */
export function power(ability: Ability): ActionDefinition {
  const base = baseDefinition(ability);
  return {
    ...base,

    refusal: (context, request) =>
      base.refusal?.(context, request) ?? (ability.aim === 'unit' ? unitRefusal(context, request) : null),

    cost: () => ({ attribute: Attribute.Rage, amount: ability.cost }),

    start(context, request) {
      const { world, owner } = context;
      setAction(context, { aim: aimOf(request), boost: stepTeamCombos(world, owner.seat, ability.id) });
      if (ability.aim === 'unit') handToUnit(context, ability, request);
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
