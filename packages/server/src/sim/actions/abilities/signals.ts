import type { Ability, Signal } from '@holdline/shared/content/abilities';
import type { Point } from '@holdline/shared/content/level';
import { ContextTag } from '@holdline/shared/rules/tags';
import { giveStatus } from '../../combat/health.ts';
import type { Events, Listeners } from '../../events.ts';
import { findPawn } from '../../pawns.ts';
import type { Pawn } from '../../queries.ts';
import type { World } from '../../world.ts';
import { cutShort, definitionOf, getAction, setAction } from '../component.ts';
import type { ActionContext } from '../definition.ts';
import type { Cast } from './cast.ts';
import { select } from './select.ts';

// An action with a signal fixes its place as it starts, so that a hero can leave it, and may be stopped on the way.

/** Undefined if it has nobody to aim at. */
export function placeOf(cast: Cast, { at }: Signal): Point | undefined {
  const target = at ? select(cast, { ...at, count: 1 })[0] : cast.self;
  return target && { x: target.position.x, y: target.position.y };
}

/** Ends the signal, and gives its place. */
export function takeSignal(context: ActionContext): Point | null {
  const { signal } = context.action;
  if (!signal) return null;
  setAction(context, { signal: null });
  return { x: signal.x, y: signal.y };
}

/** For `stop`. Blows and stuns cut an action short. One that its owner merely loses, with a status or a class, is not. */
export function noteInterruption(context: ActionContext<Pawn>, { tag, interrupt }: Ability): void {
  const { world, owner, action } = context;
  const isCutShort = action.startTick + action.durationTicks <= world.data.tick;
  if (!takeSignal(context) || !isCutShort || owner.removal) return;
  world.events.emit('interrupt', { owner, action: tag });
  if (interrupt?.effect) giveStatus(world, owner, interrupt.effect, owner);
}

function countBlow(world: World, owner: Pawn): void {
  for (const tag of owner.ticking) {
    const action = getAction(owner, tag);
    const needed = action?.signal && definitionOf(world, action).interruptBlows;
    if (!action?.signal || !needed || owner.removal) continue;
    const blows = action.signal.blows + 1;
    if (blows < needed) setAction({ world, owner, action }, { signal: { ...action.signal, blows } });
    else cutShort(world, owner, tag);
  }
}

function isSignalling(pawn: Pawn): boolean {
  return pawn.ticking.some((tag) => pawn.actions[tag]?.signal);
}

function onHit({ source, target }: Events['hit'], world: World): void {
  if (isSignalling(target) && findPawn(world, source.id)?.hero) countBlow(world, target);
}

function onWounded({ target, context }: Events['wounded'], world: World): void {
  if (target.enemy && context.includes(ContextTag.Power)) countBlow(world, target);
}

export const INTERRUPTS: Listeners = { hit: [onHit], wounded: [onWounded] };
