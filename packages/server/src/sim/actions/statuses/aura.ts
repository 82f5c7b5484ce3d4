import { required } from '@holdline/shared/content/pack';
import type { Aura } from '@holdline/shared/content/steps';
import { effectTag } from '@holdline/shared/rules/tags';
import { giveStatus } from '../../combat/health.ts';
import { hasTag, type ActionState } from '../../entity.ts';
import type { Pawn } from '../../queries.ts';
import { Work } from '../../work-budget.ts';
import type { World } from '../../world.ts';
import { castBy } from '../abilities/cast.ts';
import { pawnsAround } from '../abilities/select.ts';
import { getAction, setAction } from '../component.ts';
import type { StatusContext } from './status-behaviour.ts';

// An aura renews a short hold on its status. So the status starts once, gains no stacks, and costs no bytes meanwhile.

const PULSE_TICKS = 3;
/** It outlasts the next pulse, whichever of the two pawns acts first in that tick. */
const HOLD_TICKS = PULSE_TICKS + 1;

function hold(world: World, owner: Pawn, status: string, tag: string, source: Pawn): void {
  const auraUntilTick = world.data.tick + HOLD_TICKS;
  let action = getAction(owner, tag);
  if (!action) {
    giveStatus(world, owner, status, source);
    action = getAction(owner, tag);
    if (action) setAction({ world, owner, action }, { auraUntilTick, isAuraOnly: true, durationTicks: 0 });
  } else if (action.auraUntilTick !== auraUntilTick) setAction({ world, owner, action }, { auraUntilTick });
}

export function pulseAura({ world, owner, action }: StatusContext, { effect, who, radius }: Aura): void {
  if ((world.data.tick - action.startTick) % PULSE_TICKS !== 0) return;
  const { blockedBy } = required(world.pack.statuses, effect);
  const tag = effectTag(effect);
  for (const pawn of pawnsAround(castBy(world, owner, ''), who, owner.position, radius || undefined)) {
    world.budget.spend(Work.event + Work.item * blockedBy.length * pawn.tags.length);
    if (!blockedBy.some((blocker) => hasTag(pawn, blocker))) hold(world, pawn, effect, tag, owner);
  }
}

export function nextPulseTick({ data }: World, { startTick }: ActionState): number {
  return data.tick + PULSE_TICKS - ((data.tick - startTick) % PULSE_TICKS);
}

export function isHeldByAura({ world, action }: StatusContext): boolean {
  return world.data.tick < (action.auraUntilTick ?? 0);
}
