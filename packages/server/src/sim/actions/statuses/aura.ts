import { required } from '@holdline/shared/content/pack';
import type { Aura } from '@holdline/shared/content/steps';
import { effectTag } from '@holdline/shared/rules/tags';
import { giveStatus } from '../../combat/health.ts';
import { hasTag } from '../../entity.ts';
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

function hold(world: World, owner: Pawn, status: string, source: Pawn): void {
  const tag = effectTag(status);
  const before = getAction(owner, tag);
  const untilTick = world.data.tick + HOLD_TICKS;
  if (before?.aura?.untilTick === untilTick) return;
  if (!before) giveStatus(world, owner, status, source);
  const action = getAction(owner, tag);
  if (!action) return;
  const isOnlyCause = !before || (action.aura?.isOnlyCause ?? false);
  const aura = { untilTick, isOnlyCause };
  setAction({ world, owner, action }, isOnlyCause ? { aura, durationTicks: 0 } : { aura });
}

export function pulseAura({ world, owner, action }: StatusContext, { effect, who, radius }: Aura): void {
  if ((world.data.tick - action.startTick) % PULSE_TICKS !== 0) return;
  const { blockedBy } = required(world.pack.statuses, effect);
  for (const pawn of pawnsAround(castBy(world, owner, ''), who, owner.position, radius || undefined)) {
    world.budget.spend(Work.event + Work.item * blockedBy.length * pawn.tags.length);
    if (!blockedBy.some((tag) => hasTag(pawn, tag))) hold(world, pawn, effect, owner);
  }
}

export function isHeldByAura({ world, action }: StatusContext): boolean {
  return action.aura !== undefined && world.data.tick < action.aura.untilTick;
}
