import type { Ability } from '@holdline/shared/content/abilities';
import type { Point } from '@holdline/shared/content/level';
import { lookup, type Projectile } from '@holdline/shared/content/pack';
import { animationTicks } from '@holdline/shared/rules/animation';
import { ActionTag } from '@holdline/shared/rules/tags';
import { NO_SEAT } from '@holdline/shared/protocol/constants';
import { Colour, seatColour } from '../common/palette.ts';
import { keepPosition } from '../placeholders/terrain.ts';
import type { Actor } from './actor.ts';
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
  actor.bornMs = clock.nowMs;
  actor.countStart(ActionTag.Upgrade);
  effects.visualOn('level_up', actor, Colour.gold);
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

export function showDamage({ effects, clock }: Scene, actor: Actor, amount: number): void {
  actor.hit(clock.nowMs);
  if (effects.isBusy) return;
  if (actor.isEnemy) effects.amountOn(actor, '', amount, Colour.white);
  else effects.amountOn(actor, '−', amount, Colour.hurt);
}

export function showHeal({ effects }: Scene, actor: Actor, amount: number): void {
  if (effects.isBusy) return;
  effects.amountOn(actor, '+', amount, Colour.heal);
  effects.visualOn('heal', actor, Colour.heal);
}

export function showDeath(scene: Scene, actor: Actor, amount: number): void {
  const { effects, clock, sound } = scene;
  if (amount > 0) showDamage(scene, actor, amount);
  actor.leave('death', clock.nowMs);
  if (!effects.isBusy) effects.sparks(actor, actor.isEnemy ? Colour.dust : seatColour(actor.owner), 36);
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
  const { blueprint, x, y } = actor;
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

export function showImpact({ effects, sound }: Scene, projectile: Projectile, at: Point): void {
  const { impactVisual, splash, sounds } = projectile;
  if (!effects.isBusy) effects.visual(impactVisual ?? 'hit', at, splash ? Colour.fire : Colour.white, splash || 18);
  sound(splash ? 'splash' : 'hit', sounds.hit);
}

/** Whether one of the player's units fires the power as a projectile. Its effects then play on that unit. */
export function isShot({ aim, held, projectile }: Ability): boolean {
  return aim === 'unit' && !held && projectile !== null;
}

/** Plays the caster's animation and, for a shot, the muzzle flash. */
export function showCast(scene: Scene, actor: Actor, ability: Ability, startTick: number): void {
  const { animations } = actor.blueprint.sprite;
  // A healer has no attack animation, so its heal animation is used.
  const animation = ability.animation === null ? undefined : (lookup(animations, ability.animation) ?? animations.heal);
  actor.countStart(ability.tag);
  if (animation) {
    const durationTicks = animationTicks(animation);
    actor.timedAnimation = { animation, startTick, durationTicks, nextFrame: Infinity };
  }
  if (!isShot(ability) || !scene.clock.isRecent(startTick)) return;
  scene.effects.visualOn(ability.visual, actor, Colour.magic);
  scene.sound('power', ability.sound);
}

/** The actors that an ability with no radius applies its damage, healing or status to. */
function targetsOf({ actors }: Scene, { targets, damage, heal, effect }: Ability, seat: number): Actor[] {
  // `targets` defaults to `foes`, so it can't be trusted on an ability that has nothing to apply to them.
  if (damage === 0 && effect === null && (heal === 0 || targets === 'foes')) return [];
  const isTarget = (actor: Actor): boolean =>
    targets === 'foes' ? actor.isEnemy : targets === 'allies' ? !actor.isEnemy : actor.owner === seat;
  return [...actors.values()].filter((actor) => !actor.exit && isTarget(actor));
}

/**
 * Shows an ability taking effect, from its pack fields alone, so that a new behaviour needs no client code.
 * `point` is the aim or the enemy caster's position, and `factor` is the multiplier on the damage.
 */
export function showAbility(scene: Scene, ability: Ability, seat: number, point: Point, factor: number): void {
  const { effects } = scene;
  const { visual, radius, damage, heal } = ability;
  const isPower = seat !== NO_SEAT;
  // A commander has no position on the map, so a power with no aim is shown at the keep.
  const at = isPower && ability.aim === 'none' ? keepPosition(scene.level) : point;
  const colour = damage > 0 ? Colour.fire : heal > 0 ? Colour.heal : Colour.magic;
  if (radius > 0) {
    if (isPower) scene.lastBlast = { x: at.x, y: at.y };
    effects.visual(visual, at, colour, radius);
    effects.wave(at, isPower ? seatColour(seat) : colour, radius);
    if (heal === 0) effects.shake(Math.min(3 + 2 * factor, 12));
    if (damage > 0) effects.sparks(at, colour, radius * Math.min(0.6 + factor / 5, 1.5));
  } else if (isPower) {
    const targets = targetsOf(scene, ability, seat);
    for (const actor of targets) effects.visualOn(visual, actor, Colour.gold);
    if (targets.length === 0) effects.visual(visual, at, colour, 60);
    effects.wave(at, seatColour(seat), 110);
  } else if (visual !== null) {
    effects.visual(visual, at, colour, 36);
  }
  if (radius > 0 || isPower || ability.sound)
    scene.sound(heal > 0 ? 'heal' : radius > 0 ? 'blast' : 'power', ability.sound);
}
