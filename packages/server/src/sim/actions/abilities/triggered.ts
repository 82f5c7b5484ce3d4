import type { Ability } from '@holdline/shared/content/abilities';
import { toTicks } from '@holdline/shared/rules/time';
import { NEXT_TICK } from '../../ecs/sleeping.ts';
import { NOBODY } from '../../entity.ts';
import { findPawn } from '../../pawns.ts';
import type { Pawn } from '../../queries.ts';
import { refusalOf, setAction, startIfAble } from '../component.ts';
import type { ActionContext, ActionDefinition } from '../definition.ts';
import { baseDefinition, beginCast, continueCast } from './ability.ts';
import { castBy, type Cast } from './cast.ts';
import { conditionsHold } from './conditions/registry.ts';
import { emitCue, runSteps } from './run-steps.ts';
import { noteInterruption, placeOf, takeSignal } from './signals.ts';
import { TRIGGERS } from './triggers/registry.ts';
import type { Firing, Trigger } from './triggers/trigger.ts';

type Context = ActionContext<Pawn>;
type Cause = Pick<Cast, 'other' | 'otherAt' | 'hpLost'>;

function causeOf({ other, hpLost = 0 }: Partial<Firing> = {}): Cause {
  return { other, otherAt: other ? { ...other.position } : null, hpLost };
}

/** The cause of an action that has a delay. The other party may have moved or gone meanwhile. */
function storedCause({ world, action }: Context): Cause {
  const other = findPawn(world, action.cause?.other ?? NOBODY);
  return { other, otherAt: other ? { ...other.position } : action.aim, hpLost: action.cause?.hpLost ?? 0 };
}

function fire(context: Context, { tag, steps }: Ability, cause: Cause): void {
  const { world, owner } = context;
  const cast = castBy(world, owner, tag, { ...cause, pointer: takeSignal(context) });
  emitCue(cast, cast.pointer ?? owner.position);
  runSteps(cast, steps);
}

/** The conditions come last, so that `every` and `chance` see only the times that it could start. */
function attempt(context: Context, ability: Ability, trigger: Trigger, firing: Firing): void {
  const { world, owner } = context;
  if (refusalOf(context) !== null || !world.chain.mayFire(context)) return;
  if (ability.signal) {
    firing = { ...firing, pointer: placeOf(castBy(world, owner, ability.tag, causeOf(firing)), ability.signal) };
    if (!firing.pointer) return;
  }
  if (trigger.accepts && !trigger.accepts(context, ability, firing)) return;
  if (conditionsHold(ability.conditions, context, firing)) startIfAble(context, { firing });
}

/** An action of a class, an enemy or a status, which its trigger starts. */
export function triggered(ability: Ability): ActionDefinition<Pawn> {
  const name = ability.trigger ?? 'ready';
  const trigger: Trigger = TRIGGERS[name];
  const base = baseDefinition(ability);
  return {
    ...base,
    outlivesOwner: trigger.outlivesOwner,
    // The dead are past being stunned or busy.
    blockedBy: trigger.outlivesOwner ? ability.blockedBy : base.blockedBy,
    ticksWhileStopped: trigger.isPolled,
    interruptBlows: ability.interrupt?.blows,

    refusal(context, request) {
      // If it has taken the tag of Promote or Priority, that command must not fire it.
      const isCommand = context.owner.defender && (request.class ?? request.priority) !== undefined;
      return isCommand ? 'invalid' : (base.refusal?.(context, request) ?? null);
    },

    onTrigger(context, firing) {
      if (firing.trigger === name) attempt(context, ability, trigger, firing);
    },

    start(context, { firing }) {
      const cause = causeOf(firing);
      if (toTicks(ability.delay) > 0 && trigger.other)
        setAction(context, { aim: cause.otherAt, cause: { other: cause.other?.id ?? NOBODY, hpLost: cause.hpLost } });
      if (firing?.pointer) setAction(context, { signal: { ...firing.pointer, blows: 0 } });
      beginCast(context, ability, () => fire(context, ability, cause));
    },

    stop: (context) => noteInterruption(context, ability),

    nextWorkTick: ({ action }) => (action.running ? NEXT_TICK : action.cooldownUntilTick),

    tick(context) {
      const { world, action } = context;
      if (action.running) continueCast(context, ability, () => fire(context, ability, storedCause(context)));
      else if (world.data.tick >= action.cooldownUntilTick) attempt(context, ability, trigger, { trigger: name });
    },
  };
}
