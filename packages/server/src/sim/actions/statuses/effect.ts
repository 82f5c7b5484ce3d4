import type { Status } from '@holdline/shared/content/abilities';
import { toIntervalTicks } from '@holdline/shared/rules/time';
import type { Pawn } from '../../queries.ts';
import { setAction, stopIfExpired } from '../component.ts';
import type { ActionDefinition } from '../definition.ts';
import { STATUS_BEHAVIOURS } from './registry.ts';
import type { StatusBehaviour, StatusContext } from './status-behaviour.ts';

/** A status's numbers by pack key. A key that is missing or undefined is switched off. */
function amountsOf(status: Status): Record<string, number | undefined> {
  const { atkInterval, ...multipliers } = status.multipliers;
  return {
    ...multipliers,
    atk_interval: atkInterval,
    cost_regen: status.costRegen || undefined,
    damage: status.damage || undefined,
    heal: status.heal || undefined,
    reflect: status.reflect || undefined,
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

/** The action that a pawn carries while a status is on it. It calls the behaviours that the status switches on. */
export function effect(tag: string, status: Status): ActionDefinition<Pawn> {
  const behaviours = behavioursOf(status);
  const definition: ActionDefinition<Pawn> = {
    tag,
    status,
    autoStart: true,
    grants: status.grants,
    blockedBy: status.blockedBy,
    start(context) {
      if (status.duration > 0) setAction(context, { durationTicks: toIntervalTicks(status.duration) });
      for (const { behaviour, amount } of behaviours) behaviour.start?.(context, amount);
    },
    stop(context) {
      for (const { behaviour, amount } of behaviours) behaviour.stop?.(context, amount);
    },
  };
  if (status.duration > 0 || status.period > 0) {
    definition.tick = (context) => {
      if (isPeriodOver(context, status))
        for (const { behaviour, amount } of behaviours) behaviour.onPeriod?.(context, amount);
      stopIfExpired(context);
    };
  }
  if (behaviours.some(({ behaviour }) => behaviour.onAttributeChanged)) {
    definition.onAttributeChanged = (context, change) => {
      for (const { behaviour, amount } of behaviours) behaviour.onAttributeChanged?.(context, amount, change);
    };
  }
  return definition;
}
