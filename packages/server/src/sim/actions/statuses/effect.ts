import type { Status } from '@holdline/shared/content/abilities';
import { toIntervalTicks } from '@holdline/shared/rules/time';
import { NEVER, NEXT_TICK } from '../../ecs/sleeping.ts';
import { asInstigator } from '../../entity.ts';
import type { Pawn } from '../../queries.ts';
import { hasExpired, setAction, stopAction, stopIfExpired } from '../component.ts';
import type { ActionDefinition } from '../definition.ts';
import { isHeldByAura, nextPulseTick, pulseAura } from './aura.ts';
import { lendActions, takeBackActions } from './lent-actions.ts';
import { STATUS_BEHAVIOURS } from './registry.ts';
import type { StatusBehaviour, StatusContext } from './status-behaviour.ts';
import { runPeriodSteps, runWoundSteps } from './status-steps.ts';

type Hook = Exclude<keyof StatusBehaviour, 'description'>;

/** A status's numbers by pack key. A key that is missing or undefined is switched off. */
function amountsOf(status: Status): Record<string, number | undefined> {
  const { atkInterval, damageTaken, ...multipliers } = status.multipliers;
  return {
    ...multipliers,
    atk_interval: atkInterval,
    cost_regen: status.costRegen || undefined,
    damage_taken: damageTaken,
    shield: status.shield || undefined,
    ...status.extraKeys,
  };
}

function behavioursOf(status: Status): { behaviour: StatusBehaviour; amount: number }[] {
  const amounts = amountsOf(status);
  return Object.entries(STATUS_BEHAVIOURS).flatMap(([key, behaviour]) => {
    const amount = amounts[key];
    return amount === undefined ? [] : [{ behaviour, amount }];
  });
}

function isPeriodOver({ world, action }: StatusContext, { period }: Status): boolean {
  const elapsedTicks = world.data.tick - action.startTick;
  return period > 0 && elapsedTicks > 0 && elapsedTicks % toIntervalTicks(period) === 0;
}

/**
 * The action that a pawn carries while a status is on it. It calls the behaviours that the status switches on.
 * `comesByAura` says that some aura gives it, so it may have to end without a duration.
 */
export function effect(tag: string, status: Status, comesByAura = false): ActionDefinition<Pawn> {
  const behaviours = behavioursOf(status);

  function call(hook: Hook, context: StatusContext): void {
    for (const { behaviour, amount } of behaviours) behaviour[hook]?.(context, amount);
  }

  function endIfOver(context: StatusContext): void {
    const { world, owner, action } = context;
    if (!isHeldByAura(context)) {
      if (action.isAuraOnly && action.running) stopAction(world, owner, tag);
      else stopIfExpired(context);
    } else if (hasExpired(context)) {
      setAction(context, { durationTicks: 0, isAuraOnly: true });
      if ((action.stacks ?? 1) === 1) return;
      setAction(context, { stacks: 1 });
      call('refresh', context);
    }
  }

  const definition: ActionDefinition<Pawn> = {
    tag,
    status,
    autoStart: true,
    grants: status.grants,
    blockedBy: status.blockedBy,

    start(context) {
      if (status.duration > 0) setAction(context, { durationTicks: toIntervalTicks(status.duration) });
      call('start', context);
      lendActions(context.world, context.owner, status.actions);
    },

    reapply(context, instigator) {
      const { world, action } = context;
      if (status.duration > 0) {
        // The start tick stays, so that the periodic calls keep their timing.
        const durationTicks = world.data.tick - action.startTick + toIntervalTicks(status.duration);
        setAction(context, { durationTicks, instigator: asInstigator(instigator) });
      }
      if (status.maxStacks > 1) setAction(context, { stacks: Math.min((action.stacks ?? 1) + 1, status.maxStacks) });
      if (action.isAuraOnly) setAction(context, { isAuraOnly: false });
      call('refresh', context);
    },

    stop(context) {
      call('stop', context);
      takeBackActions(context.world, context.owner, status.actions);
    },
  };
  if (status.duration > 0 || status.period > 0 || status.aura || comesByAura) {
    definition.nextWorkTick = (context) => {
      const { world, action } = context;
      if (status.period > 0) return NEXT_TICK;
      const expiry = action.durationTicks > 0 ? action.startTick + action.durationTicks : NEVER;
      const release = isHeldByAura(context) ? (action.auraUntilTick ?? NEVER) : NEVER;
      return Math.min(expiry, release, status.aura ? nextPulseTick(world, action) : NEVER);
    };
    definition.tick = (context) => {
      if (status.aura) pulseAura(context, status.aura);
      if (isPeriodOver(context, status)) {
        runPeriodSteps(context, status.onPeriod);
        call('onPeriod', context);
      }
      endIfOver(context);
    };
  }
  if (status.onWound.length > 0)
    definition.onTrigger = (context, firing) => runWoundSteps(context, status.onWound, firing);
  return definition;
}
