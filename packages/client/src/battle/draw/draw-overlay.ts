import { abilityByTag, type Ability } from '@holdline/shared/content/abilities';
import type { Point, Spot } from '@holdline/shared/content/level';
import { lookup } from '@holdline/shared/content/pack';
import { clamp } from '@holdline/shared/rules/numbers';
import { Colour, seatColour } from '../common/palette.ts';
import type { Actor } from '../scene/actor.ts';
import { aimRadius, findVerb, heroRadius } from '../scene/steps.ts';
import { drawReach } from './draw-auras.ts';
import { cycle, drawArea, drawDial, drawSeatBadge, sway, type Frame } from './frame.ts';

const SIGHT_SPACING = 24;
const MAX_SIGHT_PIXELS = 1200;

function spotOf({ scene }: Frame, id: number | null): Spot | undefined {
  return scene.level.spots.find((spot) => spot.id === id);
}

function drawRange(frame: Frame, at: Point, range: number, colour: number, strength = 1): void {
  drawArea(frame, at, range + frame.scene.pack.rules.unitRadius, colour, strength);
}

function drawActorRange(frame: Frame, actor: Actor | undefined, strength: number): void {
  if (!actor || actor.exit) return;
  const { blueprint } = actor;
  drawReach(frame, actor, strength);
  if ('healer' in blueprint)
    drawRange(frame, actor, actor.range, blueprint.healer ? Colour.heal : Colour.white, strength);
  else if (blueprint.ranged) drawRange(frame, actor, actor.range, Colour.danger, strength);
}

function drawGhost({ renderer, art, scene }: Frame, className: string, { x, y }: Point, alpha: number): void {
  const unitClass = lookup(scene.pack.classes, className);
  if (!unitClass) return;
  const { resting, facesRight } = art.figure(unitClass);
  renderer.top
    .put(resting, x, y)
    .scaled(facesRight ? 1 : -1, 1)
    .faded(alpha)
    .flashed(0.15);
}

function drawPlacing(frame: Frame): void {
  const { renderer, art, scene, overlay, uiScale } = frame;
  const { placing, pointer } = overlay;
  if (!placing) return;
  for (const { id, x, y } of scene.level.spots) {
    if (!placing.spots.includes(id)) continue;
    const depth = art.map.depthOn(id, y);
    const isChosen = id === placing.spot;
    renderer.sorted
      .put(art.markers.glow, x, y, depth)
      .sized(130, 84)
      .tinted(Colour.gold)
      .faded(0.75 + 0.2 * sway(frame, 1000));
    renderer.sorted.put(art.markers.ring, x, y, depth).scaled(isChosen ? 1.25 : 1.1 + 0.06 * sway(frame, 1000));
    if (!isChosen) renderer.top.put(art.markers.plus, x, y - 4 + 2 * sway(frame, 1000)).scaled(uiScale);
  }
  const spot = spotOf(frame, placing.spot);
  const at = spot ?? pointer;
  const unitClass = lookup(scene.pack.classes, placing.class);
  if (!at || !unitClass) return;
  const reach = lookup(scene.pack.statuses, spot?.effect ?? '')?.multipliers.range ?? 1;
  drawRange(frame, at, unitClass.range * reach, unitClass.healer ? Colour.heal : Colour.white, spot ? 1 : 0.5);
  drawGhost(frame, placing.class, at, spot ? 0.9 : 0.55);
}

function drawPreviews(frame: Frame): void {
  for (const preview of frame.overlay.previews) {
    const spot = spotOf(frame, preview.spot);
    if (!spot) continue;
    frame.renderer.top.put(frame.art.markers.ring, spot.x, spot.y).tinted(seatColour(preview.seat)).faded(0.7);
    drawGhost(frame, preview.class, spot, 0.45);
    drawSeatBadge(frame, preview.seat, spot.x, spot.y + 15, 0.8 * frame.uiScale);
  }
}

function drawSightLine(frame: Frame, from: Point, to: Point): void {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const length = Math.min(Math.hypot(to.x - from.x, to.y - from.y), MAX_SIGHT_PIXELS);
  const spacing = SIGHT_SPACING * frame.uiScale;
  for (let along = (1 + cycle(frame, 400)) * spacing; along < length; along += spacing)
    frame.renderer.top
      .put(frame.art.markers.dash, from.x + Math.cos(angle) * along, from.y + Math.sin(angle) * along)
      .scaled(frame.uiScale)
      .rotated(angle)
      .tinted(Colour.magic);
}

function powerColour({ steps }: Ability): number {
  return findVerb(steps, 'damage') ? Colour.fire : Colour.magic;
}

/** The circle that a power will cover, which fills as it is charged. */
function drawPowerArea(
  frame: Frame,
  power: Ability,
  at: Point,
  radius: number,
  charge: number | null,
  strength = 1,
): void {
  if (radius === 0) return;
  drawArea(frame, at, radius, powerColour(power), strength);
  if (charge !== null)
    frame.renderer.ground
      .put(frame.art.markers.area, at.x, at.y)
      .sized(radius * 2 * charge)
      .tinted(powerColour(power))
      .faded(0.8 * strength);
}

/** The area around each hero that is charging a power. The viewer's own is left to `drawAiming` while it aims. */
function drawCharges(frame: Frame): void {
  const { scene, overlay } = frame;
  for (const [seat, { power, startTick, fullTicks }] of scene.charges) {
    const hero = scene.heroes.get(seat);
    if (!hero || hero.fall || (seat === overlay.seat && overlay.aiming)) continue;
    const charge = clamp((scene.clock.tick - startTick) / Math.max(fullTicks, 1));
    drawPowerArea(frame, power, hero.walk.position, heroRadius(power), charge, 0.6);
  }
}

function drawAiming(frame: Frame): void {
  const { aiming, pointer } = frame.overlay;
  const power = aiming && abilityByTag(frame.scene.pack.powers, aiming.action);
  if (!power) return;
  const { charge } = aiming;
  const hero = power.usesHero ? frame.scene.heroes.get(frame.overlay.seat ?? NaN) : undefined;
  if (hero) drawPowerArea(frame, power, hero.walk.position, heroRadius(power), charge);
  const at = power.aim === 'none' ? hero : pointer;
  if (!at) return;
  if (charge !== null) drawDial(frame, at, 30 * frame.uiScale, charge, charge < 1 ? Colour.gold : Colour.white);
  if (power.aim === 'none') return;
  drawPowerArea(frame, power, at, aimRadius(power.steps), charge);
  const shooter =
    power.aim === 'unit' ? frame.scene.actors.get(aiming.unit ?? NaN) : findVerb(power.steps, 'shoot') && hero;
  if (shooter) drawSightLine(frame, shooter, at);
  frame.renderer.top.put(frame.art.markers.cursor, at.x, at.y).scaled(frame.uiScale).tinted(powerColour(power));
}

function drawHint(frame: Frame): void {
  const { renderer, art, uiScale } = frame;
  const spot = spotOf(frame, frame.overlay.hintSpot);
  if (!spot) return;
  const ripple = cycle(frame, 1000);
  renderer.top
    .put(art.markers.ring, spot.x, spot.y)
    .scaled(1.1 + ripple)
    .tinted(Colour.gold)
    .faded(1 - ripple);
  renderer.top
    .put(art.markers.arrow, spot.x, spot.y - (48 + 7 * sway(frame, 1000)) * uiScale)
    .scaled(1.3 * uiScale)
    .tinted(Colour.gold);
}

/** Draws the overlay: ranges, previews, the aim, the hint and the cursor. */
export function drawOverlay(frame: Frame): void {
  const { selected, hovered, pointer, aiming, placing } = frame.overlay;
  const { actors } = frame.scene;
  if (!aiming) drawActorRange(frame, actors.get(selected ?? NaN), 1);
  if (hovered !== selected && !aiming && !placing) drawActorRange(frame, actors.get(hovered ?? NaN), 0.45);
  drawPreviews(frame);
  drawPlacing(frame);
  drawCharges(frame);
  drawAiming(frame);
  drawHint(frame);
  if (pointer?.drawn) frame.renderer.top.put(frame.art.markers.cursor, pointer.x, pointer.y).scaled(frame.uiScale);
}
