import type { Ability } from '@holdline/shared/content/abilities';
import type { Point } from '@holdline/shared/content/level';
import { lookup } from '@holdline/shared/content/pack';
import type { Animation } from '@holdline/shared/content/sprite';
import type { Step, Verbs } from '@holdline/shared/content/steps';
import { animationMs, animationTicks, msToFrame } from '@holdline/shared/rules/animation';
import { matchesTags } from '@holdline/shared/rules/tags';
import { toTicks } from '@holdline/shared/rules/time';
import { packText } from '../../strings/t.ts';
import { Colour, seatColour } from '../common/palette.ts';
import { keepPosition } from '../placeholders/terrain.ts';
import type { Actor } from './actor.ts';
import type { Scene } from './scene.ts';
import { aimRadius, areaSteps, findVerb, heroRadius, selectorSteps, stepsColour } from './steps.ts';

// Powers, skills and triggered actions are shown from their steps alone, so that a new one needs no client code.

/** What a triggered action and a skill have in common. */
export type Deed = Pick<Ability, 'name' | 'steps' | 'visual' | 'sound' | 'cooldown' | 'once'>;

/** An action that can come more often than this neither shakes the screen nor booms. */
const RARE_SECONDS = 3;
/** These have a cue or a projectile of their own. */
const EVIDENT_VERBS: readonly (keyof Verbs)[] = ['summon', 'push', 'shoot', 'credits', 'vanish'];

/** Whether one of the player's units fires the power as a projectile. Its effects then play on that unit. */
export function isShot({ aim, held, steps }: Ability): boolean {
  return aim === 'unit' && !held && findVerb(steps, 'shoot') !== undefined;
}

/** How long an animation must last for its blow, or else its last quarter, to come as the ability's delay ends. */
function windUpTicks(animation: Animation, { delay }: Ability): number {
  const blowMs = msToFrame(animation, Object.values(animation.events)[0] || Math.ceil(animation.frames.length * 0.75));
  return (toTicks(delay) * animationMs(animation)) / blowMs;
}

/** Plays the caster's animation and, for a shot, the muzzle flash. */
export function showCast(scene: Scene, actor: Actor, ability: Ability, startTick: number): void {
  const { animations } = actor.blueprint.sprite;
  // A healer has no attack animation, so its heal animation is used.
  const animation = ability.animation === null ? undefined : (lookup(animations, ability.animation) ?? animations.heal);
  actor.countStart(ability.tag);
  if (animation) {
    const durationTicks = Math.max(animationTicks(animation), ability.signal ? windUpTicks(animation, ability) : 0);
    actor.timedAnimation = { animation, startTick, durationTicks, nextFrame: Infinity };
  }
  if (ability.signal && actor.isEnemy && scene.clock.isRecent(startTick)) scene.sound('warning');
  if (!isShot(ability) || !scene.clock.isRecent(startTick)) return;
  scene.effects.visualOn(ability.visual, actor, Colour.magic);
  scene.sound('power', ability.sound);
}

/** A power with a delay is cast as it starts, so that the animation fills the delay. Any other is cast as it fires. */
export function castsAtStart({ held, delay }: Ability): boolean {
  return !held && delay > 0;
}

/** A seat's hero acts out each of its powers that has an animation, unless a unit fires it. */
export function showHeroCast(scene: Scene, power: Ability, seat: number, aim?: Point): void {
  const hero = scene.heroes.get(seat);
  if (!hero || hero.fall || power.aim === 'unit' || power.animation === null) return;
  showCast(scene, hero, power, scene.clock.tick);
  if (aim && power.aim !== 'none' && aim.x !== hero.x) hero.facingRight = aim.x > hero.x;
}

/** The actors that a power reaches wherever they are. Those that it picks by a count get an arc instead. */
function targetsOf({ actors }: Scene, steps: Step[], seat: number): Actor[] {
  const selectors = selectorSteps(steps)
    .filter(({ to, verbs }) => to.count === undefined && verbs.some(({ kind }) => kind !== 'heal' || to.who !== 'foes'))
    .map(({ to }) => to);
  const isTarget = ({ isEnemy, owner, tags }: Actor): boolean =>
    selectors.some(
      (to) => (to.who === 'foes' ? isEnemy : to.who === 'allies' ? !isEnemy : owner === seat) && matchesTags(to, tags),
    );
  return [...actors.values()].filter((actor) => !actor.exit && isTarget(actor));
}

/** Shakes the screen and throws sparks, by `factor`, the multiplier on the damage. */
function showBlast({ effects }: Scene, steps: Step[], at: Point, colour: number, radius: number, factor: number): void {
  if (!findVerb(steps, 'heal')) effects.shake(Math.min(3 + 2 * factor, 12));
  if (findVerb(steps, 'damage')) effects.sparks(at, colour, radius * Math.min(0.6 + factor / 5, 1.5));
}

/** Shows a power that comes out of its hero: a blow around it, a shot, or something that it does to itself. */
function showPowerAtHero(scene: Scene, power: Ability, hero: Actor, factor: number): void {
  const { effects, pack } = scene;
  const { visual, steps } = power;
  const [colour, radius] = [stepsColour(pack, steps), heroRadius(power)];
  // With a count, the circle is only where targets are sought.
  const isBlast = radius > 0 && areaSteps(steps).some(({ to }) => to.count === undefined);
  effects.visual(visual, hero, colour, isBlast ? radius : 44).actor = hero;
  if (power.aim === 'none') {
    scene.lastBlast = { x: hero.x, y: hero.y };
    effects.wave(hero, seatColour(hero.owner), radius || 60);
  }
  if (isBlast) showBlast(scene, steps, hero, colour, radius, factor);
  scene.sound(findVerb(steps, 'heal') ? 'heal' : isBlast ? 'blast' : 'power', power.sound);
}

/** Shows a power taking effect at its aim. */
export function showPower(scene: Scene, power: Ability, seat: number, aim: Point, factor: number): void {
  const { effects, pack } = scene;
  const { visual, steps } = power;
  const hero = power.usesHero ? scene.heroes.get(seat) : undefined;
  if (!castsAtStart(power)) showHeroCast(scene, power, seat, aim);
  if (hero && aimRadius(steps) === 0 && (power.aim === 'none' || heroRadius(power) > 0 || findVerb(steps, 'shoot')))
    return showPowerAtHero(scene, power, hero, factor);
  // A commander has no position on the map, so a power with no aim is shown at the keep.
  const at = power.aim === 'none' ? keepPosition(scene.level) : aim;
  const [colour, radius] = [stepsColour(pack, steps), aimRadius(steps)];
  if (radius > 0) {
    scene.lastBlast = { x: at.x, y: at.y };
    effects.visual(visual, at, colour, radius);
    effects.wave(at, seatColour(seat), radius);
    for (const { to } of areaSteps(steps)) if (to.radius < radius) effects.wave(at, colour, to.radius);
    showBlast(scene, steps, at, colour, radius, factor);
  } else {
    const targets = targetsOf(scene, steps, seat);
    for (const actor of targets) effects.visualOn(visual, actor, Colour.gold);
    if (targets.length === 0) effects.visual(visual, at, colour, 60);
    effects.wave(at, seatColour(seat), 110);
  }
  scene.sound(findVerb(steps, 'heal') ? 'heal' : radius > 0 ? 'blast' : 'power', power.sound);
}

/** Whether a step leaves something on the field that says what it was. */
function isEvident({ pack }: Scene, { to, verbs }: Step): boolean {
  if (typeof to === 'object' && (to.radius ?? to.count ?? to.chain) !== undefined) return true;
  return verbs.some((verb) =>
    verb.kind === 'effect' ? lookup(pack.statuses, verb.status)?.visual : EVIDENT_VERBS.includes(verb.kind),
  );
}

/** Whether a visual's own picture shows how far an area reaches. A plain wave would only muddy its colours. */
function fillsCircle({ pack }: Scene, visual: string | null, radius: number): boolean {
  const sprite = lookup(pack.visuals, visual ?? '');
  return Boolean(sprite?.image && sprite.sizeX >= 2 * radius);
}

/** Shows a triggered action or a skill taking effect. `at` and `other` are where its owner and its `other` stood, and `aim` is the place that it signalled. */
export function showDeed(scene: Scene, deed: Deed, owner: Actor | undefined, at: Point, other: Point, aim = at): void {
  const { effects, pack } = scene;
  const { steps, visual } = deed;
  const isRare = deed.once || deed.cooldown >= RARE_SECONDS;
  if (!isRare && effects.isBusy) return;
  const colour = stepsColour(pack, steps, owner?.blueprint.damageType);
  const areas = areaSteps(steps);
  for (const area of areas) {
    const { around, radius, count } = area.to;
    const centre = { self: at, other, pointer: aim }[around];
    const areaColour = stepsColour(pack, [area], owner?.blueprint.damageType);
    if (area === areas[0] && visual !== null) effects.visual(visual, centre, colour, radius);
    else effects.area(centre, areaColour, radius);
    // With a count, the circle is only where targets are sought.
    if (count !== undefined) continue;
    if (area !== areas[0] || !fillsCircle(scene, visual, radius)) effects.wave(centre, areaColour, radius);
    if (isRare && findVerb([area], 'damage')) showBlast(scene, [area], centre, colour, radius, 1);
  }
  if (areas.length === 0 && visual !== null) {
    const to = steps[0]?.to;
    const around = typeof to === 'object' ? to.around : to;
    if (around === 'pointer') effects.visual(visual, aim, colour, 36);
    else if (around !== 'other') effects.visual(visual, at, colour, 36).actor = owner ?? null;
    else effects.visual(visual, other, colour, 36).actor = scene.actorNear(other, owner);
  }

  const isPhase = owner?.isBoss === true && deed.once;
  if (isPhase) effects.wave(at, Colour.danger, 200);
  if (owner && (isPhase || (visual === null && !steps.some((step) => isEvident(scene, step)))))
    effects.labelOn(owner, packText(deed.name), isPhase ? Colour.gold : Colour.white, isPhase);

  if (isPhase) scene.sound('boss', deed.sound);
  else if (findVerb(areas, 'heal')) scene.sound('heal', deed.sound);
  else if (findVerb(areas, 'damage')) scene.sound(isRare ? 'blast' : 'splash', deed.sound);
  else if (deed.sound !== null || (areas.length > 0 && isRare)) scene.sound('power', deed.sound);
}
