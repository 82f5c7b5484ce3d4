import type { Point } from '@holdline/shared/content/level';
import { lookup, type Projectile } from '@holdline/shared/content/pack';
import type { DamageType } from '@holdline/shared/content/steps';
import { ActionTag } from '@holdline/shared/rules/tags';
import { packText, t } from '../../strings/t.ts';
import { entrancesOf } from '../common/entrances.ts';
import { Colour, seatColour } from '../common/palette.ts';
import { keepPosition } from '../placeholders/terrain.ts';
import type { Actor } from './actor.ts';
import { showDamage } from './hit-effects.ts';
import type { Scene } from './scene.ts';

// The visual and sound effects of each event. A prediction and the server's state call the same function, and whichever
// comes second skips the call.

export function showPlacement({ effects, clock, sound }: Scene, actor: Actor): void {
  actor.bornMs = clock.nowMs;
  actor.countStart(ActionTag.Place);
  effects.visualOn('place', actor, seatColour(actor.owner));
  sound('unit_placed');
}

export function showUpgrade({ effects, clock, sound }: Scene, actor: Actor): void {
  actor.bornMs = actor.promotedMs = clock.nowMs;
  actor.countStart(ActionTag.Upgrade);
  effects.visualOn('level_up', actor, Colour.gold);
  effects.sparks(actor.body, Colour.gold, 50);
  sound('unit_upgrade');
}

export function showSkill({ effects, sound }: Scene, actor: Actor): void {
  actor.countStart(ActionTag.Skill);
  effects.wave(actor, Colour.gold, 70);
  effects.sparks(actor, Colour.gold, 54);
  sound('skill');
}

export function showRetreat({ effects, clock, sound }: Scene, actor: Actor): void {
  actor.countStart(ActionTag.Retreat);
  actor.leave('retreat', clock.nowMs);
  effects.sparks(actor, seatColour(actor.owner), 40);
  sound('retreat');
}

export function showPromotion(scene: Scene, actor: Actor): void {
  const { effects, clock, sound } = scene;
  actor.bornMs = actor.promotedMs = clock.nowMs;
  actor.countStart(ActionTag.Promote);
  effects.visualOn('level_up', actor, Colour.gold);
  effects.wave(actor, Colour.gold, 110);
  effects.sparks(actor.body, Colour.gold, 90);
  effects.labelOn(actor, packText(actor.blueprint.name), Colour.gold, true);
  sound('promotion');
}

export function showVanish({ effects, clock, sound }: Scene, actor: Actor): void {
  actor.leave('vanish', clock.nowMs);
  if (!effects.isBusy) effects.visual(null, actor.body, Colour.white, 30);
  sound('vanish');
}

export function showDeath(scene: Scene, actor: Actor, amount: number, type: DamageType): void {
  const { effects, clock, sound } = scene;
  showDamage(scene, actor, amount, type);
  actor.leave('death', clock.nowMs);
  if (!effects.isBusy) effects.sparks(actor.body, actor.isEnemy ? Colour.dust : seatColour(actor.owner), 36);
  sound(actor.isBoss ? 'blast' : actor.isEnemy ? 'enemy_death' : 'unit_death');
  if (!actor.isBoss) return;
  effects.wave(actor, Colour.gold, 220);
  effects.sparks(actor, Colour.gold, 140);
  effects.shake(10);
}

/** How far in front of a figure its weapon strikes. */
const HIT_REACH = 38;

/** Plays a swing's `hit` or `emit` frame. The damage is shown separately, when the state reports it. */
export function showSwingEvent({ effects, sound }: Scene, actor: Actor, event: string): void {
  const { blueprint } = actor;
  const { x, y } = actor.body;
  const packSound = lookup(blueprint.sounds, event);
  if (actor.timedAnimation?.animation === blueprint.sprite.animations.heal) return sound('heal', packSound);
  if (event === 'emit') return sound('shot', packSound);
  if (!effects.isBusy)
    effects.visual('hit', { x: x + (actor.facingRight ? HIT_REACH : -HIT_REACH), y }, Colour.white, 18);
  sound(actor.isEnemy ? 'hurt' : 'hit', packSound);
}

export function showOutcome({ effects, level, actors }: Scene, isWon: boolean): void {
  const { x, y } = keepPosition(level);
  effects.wave({ x, y }, isWon ? Colour.gold : Colour.danger, 420);
  effects.sparks({ x, y: y - 100 }, isWon ? Colour.gold : Colour.fire, 220);
  if (!isWon) return effects.shake(14);
  for (const actor of actors.values()) if (!actor.isEnemy) effects.sparks(actor, seatColour(actor.owner), 90);
}

/** Shows the gates that open as this wave begins. */
export function showGates({ effects, level, sound }: Scene, wave: number): void {
  for (const { at } of entrancesOf(level).filter(({ opensAtWave }) => opensAtWave === wave)) {
    effects.wave(at, Colour.danger, 240);
    effects.sparks(at, Colour.dust, 150);
    effects.notice(t('field.gate.open'), at, Colour.gold);
    effects.shake(7);
    sound('gate');
  }
}

export function showImpact({ effects, sound }: Scene, projectile: Projectile, at: Point): void {
  const { impactVisual, splash, sounds } = projectile;
  if (!effects.isBusy) effects.visual(impactVisual ?? 'hit', at, splash ? Colour.fire : Colour.white, splash || 18);
  sound(splash ? 'splash' : 'hit', sounds.hit);
}
