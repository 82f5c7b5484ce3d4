import type { DamageType } from '@holdline/shared/content/steps';
import type { EntityState } from '@holdline/shared/state/entity-state';
import { Mark } from '../common/number-marks.ts';
import { Colour } from '../common/palette.ts';
import type { Actor } from './actor.ts';
import type { Scene } from './scene.ts';

const TYPE_COLOURS = { magic: Colour.arcane, pure: Colour.fire };
/** Magic or pure damage of this size is rare enough to be shown for each victim, even in a crowd. */
const HEAVY_BLOW = 100;

export function showDamage({ effects, clock }: Scene, actor: Actor, amount: number, type: DamageType): void {
  if (amount <= 0) return;
  actor.hit(clock.nowMs);
  if (effects.isBusy) return;
  const sign = actor.isEnemy ? '' : '−';
  if (type === 'physical') effects.amountOn(actor, sign, amount, actor.isEnemy ? Colour.white : Colour.hurt);
  else if (type === 'magic' && actor.blueprint.res > 0)
    effects.amountOn(actor, Mark.resisted + sign, amount, Colour.resisted);
  else effects.amountOn(actor, Mark[type] + sign, amount, TYPE_COLOURS[type], amount >= HEAVY_BLOW);
}

/** Shows an entity's last hit, as one number for each type of damage and one for what its shields took. */
export function showHit(scene: Scene, actor: Actor, entity: EntityState): void {
  const { hitAmount, hitMagic = 0, hitPure = 0, hitAbsorbed = 0 } = entity;
  showDamage(scene, actor, Math.round(hitAmount - hitMagic - hitPure), 'physical');
  showDamage(scene, actor, hitMagic, 'magic');
  showDamage(scene, actor, hitPure, 'pure');
  if (hitAbsorbed <= 0) return;
  actor.absorbedMs = scene.clock.nowMs;
  if (scene.effects.isBusy) return;
  scene.effects.amountOn(actor, Mark.absorbed, hitAbsorbed, Colour.shield);
  if (actor.shield > 0) return;
  scene.effects.sparks(actor.body, Colour.shield, 56);
  scene.sound('shield_break');
}

export function showHeal({ effects }: Scene, actor: Actor, amount: number): void {
  if (effects.isBusy) return;
  effects.amountOn(actor, '+', amount, Colour.heal);
  effects.visualOn('heal', actor, Colour.heal);
}
