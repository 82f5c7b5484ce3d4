import type { Point } from '@holdline/shared/content/level';
import { lookup } from '@holdline/shared/content/pack';
import { clamp } from '@holdline/shared/rules/numbers';
import { overshoot } from '../common/easing.ts';
import { Colour, seatColour } from '../common/palette.ts';
import type { Art, Figure } from '../render/art.ts';
import type { Actor } from '../scene/actor.ts';
import { HeroActor } from '../scene/hero-actor.ts';
import type { Scene } from '../scene/scene.ts';
import { drawHealthBar } from './draw-bars.ts';
import { drawHeroGround } from './draw-heroes.ts';
import { drawInitials, drawWings } from './draw-look-alikes.ts';
import { drawStatuses } from './draw-statuses.ts';
import { cycle, drawSeatBadge, drawText, isDetailed, isPicked, sway, visualRegion, type Frame } from './frame.ts';

const ARRIVAL_MS = 280;
const FLASH_MS = 140;
const REEL_MS = 450;
const PROMOTION_MS = 600;
const TOPPLED = 1.4;
const LEAP_HEIGHT = 34;
/** A hidden defender, such as a trap, hides only from the enemy. */
const HIDDEN_ALPHA = { enemy: 0.42, defender: 0.85 };
const WARD_SPARKS = 5;
/** A flyer is sorted as if it were nearer, so that it passes over figures and trees. */
const DEPTH_PER_LIFT = 5;
/** A hero is sorted as if it were nearer, so that the crowd that it stands in doesn't hide it. */
const HERO_DEPTH = { own: 40, other: 20 };
/** So is a unit on a spot, by just more than the enemies that it holds are spread. */
const UNIT_DEPTH = 15;
/** Enemies fade in over this distance as they come onto the map. */
const EDGE_FADE_PIXELS = 120;
const BAR_RISE = 13;
const MIN_AUTO_SIGN_ZOOM = 0.4;
const MIN_PICK_HALF_WIDTH = 26;

function visibility({ level: { bounds }, clock }: Scene, actor: Actor): number {
  if (!actor.isEnemy) return actor.opacity(clock.nowMs);
  const { x, y } = actor;
  const outside = Math.max(bounds.x - x, x - bounds.x - bounds.width, bounds.y - y, y - bounds.y - bounds.height);
  const arrival = actor.leapFraction(clock.nowMs) < 1 ? 1 : clamp((clock.nowMs - actor.bornMs) / ARRIVAL_MS);
  return clamp(1 - outside / EDGE_FADE_PIXELS) * arrival * actor.opacity(clock.nowMs);
}

/** From 1 at `startMs` down to 0. */
function fading({ scene }: Frame, startMs: number, lengthMs: number): number {
  return clamp(1 - (scene.clock.nowMs - startMs) / lengthMs);
}

function topples({ blueprint: { sprite } }: Actor): boolean {
  return !(sprite.image && sprite.animations.death);
}

/** In radians, backwards. A hero leans into a run, and one with no picture of its fall is laid on its back. */
function leanOf(frame: Frame, actor: Actor): number {
  if (actor instanceof HeroActor) {
    if (actor.fall)
      return topples(actor) ? TOPPLED * (frame.reducedMotion ? 1 : 1 - fading(frame, actor.fall.startMs, REEL_MS)) : 0;
    return !actor.isWalking ? 0 : actor.walk.isDashing ? -0.3 : actor.walk.isSprinting ? -0.14 : 0;
  }
  if (frame.reducedMotion) return 0;
  if (actor.exit === 'death' && topples(actor)) return TOPPLED * (1 - actor.opacity(frame.scene.clock.nowMs));
  return 0.4 * fading(frame, actor.pushedMs, REEL_MS);
}

function drawBody(frame: Frame, actor: Actor, figure: Figure, feet: number, depth: number, alpha: number): void {
  const { nowMs } = frame.scene.clock;
  const region = figure.clips.get(actor.animation)?.[actor.frame] ?? figure.resting;
  const facing = actor.facingRight === figure.facesRight ? 1 : -1;
  const highlight = frame.overlay.hovered === actor.id ? 0.18 : 0;
  const lean = leanOf(frame, actor) * (actor.facingRight ? -1 : 1);
  if (frame.reducedMotion) {
    frame.renderer.sorted
      .put(region, actor.x, feet, depth)
      .scaled(facing, 1)
      .rotated(lean)
      .faded(alpha)
      .flashed(highlight);
    return;
  }
  // A boss is hit so often that a full flash would bleach it.
  const flash = fading(frame, actor.hitMs, FLASH_MS) * (actor.isBoss ? 0.35 : 1);
  const gone = 1 - actor.opacity(nowMs);
  const arrival = actor.isEnemy ? actor.leapFraction(nowMs) : (nowMs - actor.bornMs) / ARRIVAL_MS;
  const growth = (0.6 + 0.4 * overshoot(arrival)) * (actor.exit === 'vanish' ? 1 - gone / 2 : 1);
  frame.renderer.sorted
    .put(region, actor.x, feet - (actor.exit === 'retreat' ? gone * 30 : 0), depth)
    .scaled(facing * growth * (1 + flash * 0.05), growth * (1 - flash * 0.05))
    .rotated(lean)
    .faded(alpha)
    .flashed(Math.max(flash * 0.55, highlight, fading(frame, actor.promotedMs, PROMOTION_MS)));
}

function drawOwnership(frame: Frame, actor: Actor, depth: number, alpha: number): void {
  const { renderer, art, scene } = frame;
  const { x, y, owner } = actor;
  renderer.sorted
    .put(art.markers.ring, x, y, depth)
    .scaled(actor.isSummon ? 0.7 : 0.9)
    .tinted(seatColour(owner))
    .faded(alpha);
  if (scene.charges.get(owner)?.power.usesHero === false)
    renderer.sorted
      .put(art.markers.glow, x, y - 24, depth)
      .sized(104 + 14 * sway(frame, 400))
      .tinted(Colour.fire);
}

/** Only its owner can switch a skill, and on a small map the signs would hide the units beside them. */
function showsAutoSign(frame: Frame, actor: Actor): boolean {
  const isOwnAndLarge = actor.owner === frame.overlay.seat && frame.zoom >= MIN_AUTO_SIGN_ZOOM;
  return actor.autoSkill && (isOwnAndLarge || isPicked(frame, actor));
}

/** Draws the owner's badge, the level, the rarity and an automatic skill's sign under a defender. A summon has only the badge. */
export function drawUnitBadges(frame: Frame, actor: Actor): void {
  const { x, y, owner, level, rarity } = actor;
  const { renderer, art, uiScale } = frame;
  if (actor.isEnemy || actor.exit) return;
  if (actor.isSummon) return drawSeatBadge(frame, owner, x, y + 12, 0.5 * uiScale);
  const row = y + 17;
  if (level > 1) {
    renderer.top
      .put(art.markers.plate, x, row)
      .scaled((level > 9 ? 1.2 : 1) * uiScale, uiScale)
      .tinted(Colour.ink)
      .faded(0.85);
    renderer.top.put(art.markers.rank, x, row).scaled(0.85 * uiScale);
    drawText(frame, String(level), x + (level > 9 ? 16 : 12) * uiScale, row, 16 * uiScale, Colour.white);
  }
  // A hero's seat is shown over its head.
  if (!(actor instanceof HeroActor)) drawSeatBadge(frame, owner, level > 1 ? x - 15 * uiScale : x, row, 0.7 * uiScale);
  if (showsAutoSign(frame, actor))
    renderer.top.put(art.markers.auto, x + (level > 1 ? 32 : 18) * uiScale, row).scaled(0.85 * uiScale);
  for (let index = 0; rarity > 1 && index < rarity; index++)
    renderer.top
      .put(art.markers.star, x + (index - (rarity - 1) / 2) * 11 * uiScale, row + 14 * uiScale)
      .scaled(1.1 * uiScale);
}

function hasShieldVisual(frame: Frame, { statuses }: Actor): boolean {
  return statuses.some((id) => {
    const status = lookup(frame.scene.pack.statuses, id);
    return status !== undefined && status.shield > 0 && visualRegion(frame, status.visual) !== undefined;
  });
}

/** A bubble around a figure: blue for a shield, which lights up as it takes a hit, and gold if nothing can hurt it. */
function drawBubble(frame: Frame, actor: Actor, figure: Figure, feet: number, depth: number, alpha: number): void {
  const { renderer, art, reducedMotion } = frame;
  const flash = reducedMotion ? 0 : fading(frame, actor.absorbedMs, 2 * FLASH_MS);
  const size = Math.max(-figure.head * 1.15, figure.resting.width * 0.8) + 14 + 6 * flash;
  const { x, isInvulnerable } = actor;
  const y = feet + figure.head / 2;
  renderer.sorted
    .put(art.markers.bubble, x, y, depth)
    .sized(size)
    .tinted(isInvulnerable ? Colour.gold : Colour.shield)
    .faded(alpha * (isInvulnerable ? 1 : 0.6 + 0.4 * flash));
  for (let index = 0; isInvulnerable && index < WARD_SPARKS; index++) {
    const angle = ((index + cycle(frame, 700)) / WARD_SPARKS) * 2 * Math.PI;
    renderer.sorted
      .put(art.markers.spark, x + (Math.cos(angle) * size) / 2, y + (Math.sin(angle) * size) / 2, depth)
      .faded(alpha);
  }
}

/** The y of the feet, with a flyer's bob and a summon's leap. */
function feetOf(frame: Frame, actor: Actor): number {
  const leap = frame.reducedMotion ? 1 : actor.leapFraction(frame.scene.clock.nowMs);
  if (leap === 1 && actor.lift === 0) return actor.y;
  return actor.y - actor.lift * (1 + 0.09 * sway(frame, 1100, actor.id)) - 4 * LEAP_HEIGHT * leap * (1 - leap);
}

/** An enemy at the back of a throng: its body and its bar, and a shadow if it flies. */
function drawPlainly({ renderer, art, uiScale }: Frame, actor: Actor, alpha: number): void {
  const { x, y, lift, health } = actor;
  const figure = art.figureOf(actor);
  if (lift > 0)
    renderer.ground
      .put(art.markers.shadow, x, y)
      .sized(34, 14)
      .tinted(Colour.black)
      .faded(0.42 * alpha);
  renderer.sorted
    .put(figure.clips.get(actor.animation)?.[actor.frame] ?? figure.resting, x, y - lift, y + lift * DEPTH_PER_LIFT)
    .scaled(actor.facingRight === figure.facesRight ? 1 : -1, 1)
    .faded(actor.stealth === 'hidden' ? alpha * HIDDEN_ALPHA.enemy : alpha);
  if (health < 1 && !actor.exit)
    renderer.top
      .put(art.markers.enemyBar(health), x, y - lift + figure.head - BAR_RISE)
      .scaled(uiScale)
      .faded(alpha);
}

export function drawActor(frame: Frame, actor: Actor): void {
  const { renderer, art, scene, overlay } = frame;
  const alpha = visibility(scene, actor);
  if (alpha === 0) return;
  if (!isDetailed(frame, actor)) return drawPlainly(frame, actor, alpha);
  const { x, y, id, lift } = actor;
  const figure = art.figureOf(actor);
  const isHero = actor instanceof HeroActor;
  const groundDepth = actor.isEnemy ? y : art.map.depthOn(actor.spot, y);
  const prominence = isHero && !actor.fall ? HERO_DEPTH[actor.owner === overlay.seat ? 'own' : 'other'] : 0;
  const feet = feetOf(frame, actor);
  const depth = groundDepth + lift * DEPTH_PER_LIFT + (actor.spot >= 0 ? UNIT_DEPTH : prominence);
  const bodyWidth = clamp(figure.resting.width * 0.75, 34, 110);
  const bodyAlpha =
    alpha *
    (actor.stealth === 'hidden'
      ? HIDDEN_ALPHA[actor.isEnemy ? 'enemy' : 'defender'] + 0.07 * sway(frame, 1300, id)
      : 1);
  const shadowWidth = bodyWidth * (1 - (y - feet) / 250);

  (actor.isEnemy ? renderer.ground : renderer.sorted)
    .put(art.markers.shadow, x, y, groundDepth)
    .sized(shadowWidth, shadowWidth * 0.4)
    .tinted(Colour.black)
    .faded((actor.isFlying ? 0.42 : 0.26) * bodyAlpha);
  if (overlay.selected === id)
    renderer.sorted
      .put(art.markers.ring, x, y, groundDepth)
      .scaled(Math.max(bodyWidth / 50, 1.2) + 0.05 * sway(frame, 900));
  if (isHero) drawHeroGround(frame, actor, figure, groundDepth + prominence);
  else if (!actor.isEnemy) drawOwnership(frame, actor, groundDepth, alpha);
  drawWings(frame, actor, figure, feet, depth, bodyAlpha);
  drawBody(frame, actor, figure, feet, depth, bodyAlpha);
  if (actor.exit || (isHero && actor.fall)) return;
  drawInitials(frame, actor, feet, depth, bodyAlpha);
  if (actor.isInvulnerable || (actor.shield > 0 && !hasShieldVisual(frame, actor)))
    drawBubble(frame, actor, figure, feet, depth, bodyAlpha);
  const top = feet + figure.head - BAR_RISE;
  const hasBar = actor.health < 1 || actor.shield > 0 || actor.isBoss || isHero || isPicked(frame, actor);
  if (hasBar) drawHealthBar(frame, actor, top, alpha);
  drawStatuses(frame, actor, feet, depth, hasBar ? top : top + 10);
}

/** The id of the actor drawn at a point, or of the flyer above it. Of several, `seat`'s hero wins, or else the nearest lower body. */
export function actorAt(scene: Scene, art: Art, point: Point, seat: number | null): number | null {
  let [nearest, least]: [number | null, number] = [null, Infinity];
  for (const actor of scene.actors.values()) {
    if (actor.id < 0 || actor.exit) continue;
    const { head: top, resting } = art.figureOf(actor);
    const [dx, dy] = [point.x - actor.x, point.y - actor.body.y];
    if (
      Math.abs(dx) > Math.max(resting.width * 0.4, MIN_PICK_HALF_WIDTH) ||
      dy < Math.min(top, -40) ||
      dy > 22 + actor.lift
    )
      continue;
    if (actor === scene.heroes.get(seat ?? NaN)) return actor.id;
    const distance = Math.hypot(dx, dy - clamp(dy, top / 2, 0));
    if (distance < least) [nearest, least] = [actor.id, distance];
  }
  return nearest;
}
