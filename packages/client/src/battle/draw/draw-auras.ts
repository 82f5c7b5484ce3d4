import type { Status } from '@holdline/shared/content/abilities';
import { lookup } from '@holdline/shared/content/pack';
import type { Aura } from '@holdline/shared/content/steps';
import { GOLDEN_ANGLE } from '../common/easing.ts';
import { lookOf } from '../common/status-signs.ts';
import type { Actor } from '../scene/actor.ts';
import { HeroActor } from '../scene/hero-actor.ts';
import { areaSteps, stepsColour } from '../scene/steps.ts';
import { cycle, drawArea, isDetailed, isPicked, type Frame } from './frame.ts';

/** An aura that covers the whole map is shown as a ring of this radius. */
const TOKEN_RADIUS = 40;
/** With more rings than this, each is fainter and has no signs. */
const FEW_RINGS = 6;
/** A unit's own aura is there all match long, and mustn't be taken for a warning. */
const LASTING_STRENGTH = 0.4;
const SIGNS = 3;

function drawAura(frame: Frame, actor: Actor, aura: Aura, strength: number): void {
  const { renderer, art, scene, uiScale } = frame;
  const status = lookup(scene.pack.statuses, aura.effect);
  if (!status) return;
  const { sign, colour } = lookOf(status);
  const [x, y, radius] = [actor.x - actor.crowd.x, actor.y - actor.crowd.y, aura.radius || TOKEN_RADIUS];
  const hasSigns = strength === 1 && !(actor instanceof HeroActor);
  renderer.ground
    .put(art.markers.halo, x, y)
    .sized(radius * 2)
    .tinted(colour)
    .faded(strength);
  for (let index = 0; hasSigns && index < SIGNS; index++) {
    const angle = actor.id * GOLDEN_ANGLE + ((index + cycle(frame, 9000)) / SIGNS) * 2 * Math.PI;
    renderer.ground
      .put(
        sign ? art.markers.sign(sign) : art.badge(status.id),
        x + Math.cos(angle) * radius,
        y + Math.sin(angle) * radius,
      )
      .scaled(0.7 * uiScale)
      .faded(0.85);
  }
}

/** The circles that a figure's own actions and skill cover around it, such as a trap's. */
export function drawReach(frame: Frame, actor: Actor, strength: number): void {
  const { scene } = frame;
  const centre = { x: actor.x - actor.crowd.x, y: actor.y - actor.crowd.y };
  const { actions, damageType } = actor.blueprint;
  const deeds = [...actions.map((id) => lookup(scene.pack.enemyActions, id)), scene.skillOf(actor)];
  for (const area of areaSteps(deeds.flatMap((deed) => deed?.steps ?? [])))
    if (area.to.around === 'self')
      drawArea(frame, centre, area.to.radius, stepsColour(scene.pack, [area], damageType), 0.6 * strength);
}

/** Draws the reach of each summon, and each aura as a ring that bears the sign of the status that it gives. */
export function drawAuras(frame: Frame): void {
  const { scene } = frame;
  const rings: [Actor, Aura][] = [];
  const add = (actor: Actor, status: Status | undefined): unknown => status?.aura && rings.push([actor, status.aura]);
  for (const actor of scene.actors.values()) {
    if (actor.exit || !isDetailed(frame, actor)) continue;
    if (actor.isSummon) drawReach(frame, actor, 0.8);
    // A hero has its own auras all match long, so they are shown only when it is looked at.
    const isQuiet = actor instanceof HeroActor && !isPicked(frame, actor);
    for (const id of actor.statuses)
      if (!isQuiet || !actor.blueprint.effects.includes(id)) add(actor, lookup(scene.pack.statuses, id));
    if (actor.skillActive) add(actor, scene.skillOf(actor));
  }
  const strength = Math.max(Math.min(FEW_RINGS / rings.length, 1), 0.2);
  for (const [actor, aura] of rings) {
    const isLasting =
      !actor.isEnemy && actor.blueprint.effects.some((id) => lookup(scene.pack.statuses, id)?.aura === aura);
    drawAura(frame, actor, aura, isPicked(frame, actor) ? 1 : Math.min(strength, isLasting ? LASTING_STRENGTH : 1));
  }
}
