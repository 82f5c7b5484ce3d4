import type { Point } from '@holdline/shared/content/level';
import type { Step } from '@holdline/shared/content/steps';
import type { CueState } from '@holdline/shared/state/entity-state';
import { Colour, seatColour } from '../common/palette.ts';
import { keepPosition } from '../placeholders/terrain.ts';
import type { Actor } from './actor.ts';
import type { Scene } from './scene.ts';
import { findVerb, selectorSteps, stepsColour } from './steps.ts';

// The cues that single steps leave.

const SUMMON_RING = 46;

const endOf = ({ x, y, toX = x, toY = y }: CueState): Point => ({ x: toX, y: toY });

/** Shows a chain's hop as lightning, and a target picked by a count as a beam, unless a projectile or a summon goes to it. */
export function showArc(scene: Scene, cue: CueState, steps: readonly Step[], owner: Actor | undefined): void {
  const { effects, actors, pack } = scene;
  const picking = selectorSteps(steps).filter(({ to }) => (to.count ?? to.chain) !== undefined);
  const isChain = picking.some(({ to }) => to.chain !== undefined);
  if (!isChain && (effects.isBusy || findVerb(picking, 'shoot') || findVerb(picking, 'summon'))) return;
  const target = actors.get(cue.entity) ?? null;
  const colour = stepsColour(pack, picking, owner?.blueprint.damageType);
  const effect = effects.link(isChain ? 'lightning' : 'beam', cue, endOf(cue), colour, isChain ? cue.amount : 0);
  effect.actor = target;
  effect.source = scene.actorNear(cue, target);
  if (isChain) scene.sound('arc');
}

/** The slide itself comes from the state. This is the dust that it leaves. */
export function showPush(scene: Scene, cue: CueState): void {
  const { effects, actors, clock } = scene;
  const actor = actors.get(cue.entity);
  if (!actor) return;
  actor.pushedMs = clock.nowMs;
  if (!effects.isBusy) effects.link('skid', cue, endOf(cue), Colour.dust, 0).actor = actor;
  scene.sound('push');
}

export function showSummon(scene: Scene, cue: CueState): void {
  const { effects, actors, clock } = scene;
  const actor = actors.get(cue.entity);
  if (!actor) return;
  const colour = actor.isEnemy ? Colour.arcane : seatColour(actor.owner);
  actor.leapFrom(cue, clock.nowMs);
  scene.sound('summon');
  if (effects.isBusy) return;
  effects.wave(cue, colour, SUMMON_RING);
  const end = endOf(cue);
  if (Math.hypot(end.x - cue.x, end.y - cue.y) > SUMMON_RING) effects.link('beam', cue, end, colour, 0).actor = actor;
}

/** A bounty comes as one cue for each share, and is shown as their sum. A wave's reward is what each player gets. */
export function showCredits(scene: Scene, cue: CueState): void {
  const { effects, level, actors } = scene;
  if (cue.name === 'reward') {
    const { x, y } = keepPosition(level);
    if (effects.coins({ x, y: y - 60 }, cue.amount, Math.max)) scene.sound('coins');
    return;
  }
  const earner = actors.get(cue.entity);
  if (effects.coins(earner?.body ?? cue, cue.amount, (sum, share) => sum + share)) scene.sound('earn');
}
