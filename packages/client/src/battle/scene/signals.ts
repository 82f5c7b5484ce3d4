import { abilityByTag, type Ability } from '@holdline/shared/content/abilities';
import type { Point } from '@holdline/shared/content/level';
import { toTicks } from '@holdline/shared/rules/time';
import type { CueState, RepData } from '@holdline/shared/state/entity-state';
import { t } from '../../strings/t.ts';
import { Colour } from '../common/palette.ts';
import type { Actor } from './actor.ts';
import type { Scene } from './scene.ts';

/** A signalled action that has yet to land at x, y. */
export interface Warning extends Point {
  caster: Actor;
  ability: Ability;
  radius: number;
  startTick: number;
  landTick: number;
  /** The blows so far that may interrupt it. */
  blows: number;
}

/** Adds a warning if the action is a signalled one that is under way. */
export function syncSignal(scene: Scene, caster: Actor, tag: string, action: RepData): void {
  if (!action.running) return;
  const { aimX: x, aimY: y, startTick, blows = 0 } = action;
  if (x === undefined || y === undefined) return;
  const ability = abilityByTag(scene.pack.enemyActions, tag);
  if (!ability?.signal) return;
  caster.aims.set(tag, { x, y });
  const landTick = startTick + toTicks(ability.delay);
  caster.warnings.push({ caster, ability, x, y, radius: ability.signal.radius, startTick, landTick, blows });
}

export function showInterrupt({ effects, actors, sound }: Scene, cue: CueState): void {
  const caster = actors.get(cue.entity);
  const at = caster?.body ?? cue;
  effects.wave(at, Colour.gold, 150);
  effects.visual(null, at, Colour.white, 70);
  effects.sparks(at, Colour.gold, 130);
  sound('interrupt');
  if (!caster) return;
  caster.timedAnimation = null;
  effects.labelOn(caster, t('field.interrupted'), Colour.gold, true);
}
