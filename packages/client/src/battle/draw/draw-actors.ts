import type { Skill } from '@holdline/shared/content/abilities';
import type { Point } from '@holdline/shared/content/level';
import { lookup } from '@holdline/shared/content/pack';
import { ActionTag } from '@holdline/shared/rules/tags';
import { clamp, overshoot } from '../common/easing.ts';
import { Colour, seatColour } from '../common/palette.ts';
import type { Art, Figure } from '../render/art.ts';
import type { Actor } from '../scene/actor.ts';
import type { Scene } from '../scene/scene.ts';
import { drawSeatBadge, drawText, sway, visualRegion, type Frame } from './frame.ts';

const ARRIVAL_MS = 280;
const FLASH_MS = 140;
/** Enemies fade in over this distance as they come onto the map. */
const EDGE_FADE_PIXELS = 120;
const MIN_PICK_HALF_WIDTH = 26;

function visibility({ level: { bounds }, clock }: Scene, actor: Actor): number {
  if (!actor.isEnemy) return actor.opacity(clock.nowMs);
  const { x, y } = actor;
  const outside = Math.max(bounds.x - x, x - bounds.x - bounds.width, bounds.y - y, y - bounds.y - bounds.height);
  const arrival = clamp((clock.nowMs - actor.bornMs) / ARRIVAL_MS);
  return clamp(1 - outside / EDGE_FADE_PIXELS) * arrival * actor.opacity(clock.nowMs);
}

function drawBody(frame: Frame, actor: Actor, figure: Figure, depth: number, alpha: number): void {
  const { nowMs } = frame.scene.clock;
  const region = figure.clips.get(actor.animation)?.[actor.frame] ?? figure.resting;
  const facing = actor.facingRight === figure.facesRight ? 1 : -1;
  const isPointedAt = frame.overlay.hovered === actor.id;
  if (frame.reducedMotion) {
    frame.renderer.sorted
      .put(region, actor.x, actor.y, depth)
      .scaled(facing, 1)
      .faded(alpha)
      .flashed(isPointedAt ? 0.18 : 0);
    return;
  }
  const flash = clamp(1 - (nowMs - actor.hitMs) / FLASH_MS);
  const growth = actor.isEnemy ? 1 : 0.6 + 0.4 * overshoot((nowMs - actor.bornMs) / ARRIVAL_MS);
  const gone = 1 - actor.opacity(nowMs);
  const topples = actor.exit === 'death' && !(actor.blueprint.sprite.image && actor.blueprint.sprite.animations.death);
  frame.renderer.sorted
    .put(region, actor.x, actor.y - (actor.exit === 'retreat' ? gone * 30 : 0), depth)
    .scaled(facing * growth * (1 + flash * 0.05), growth * (1 - flash * 0.05))
    .rotated(topples ? gone * (actor.facingRight ? -1.4 : 1.4) : 0)
    .faded(alpha)
    .flashed(Math.max(flash * 0.55, isPointedAt ? 0.18 : 0));
}

function drawOwnership(frame: Frame, actor: Actor, depth: number, alpha: number): void {
  const { renderer, art, scene } = frame;
  const { x, y, owner } = actor;
  renderer.sorted.put(art.markers.ring, x, y, depth).scaled(0.9).tinted(seatColour(owner)).faded(alpha);
  if (scene.charges.has(owner))
    renderer.sorted
      .put(art.markers.glow, x, y - 24, depth)
      .sized(104 + 14 * sway(frame, 400))
      .tinted(Colour.fire);
}

/** Draws the owner's badge, the level and the rarity under a defender. */
export function drawUnitBadges(frame: Frame, { x, y, owner, level, rarity, isEnemy, exit }: Actor): void {
  if (isEnemy || exit) return;
  const { renderer, art, uiScale } = frame;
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
  drawSeatBadge(frame, owner, level > 1 ? x - 15 * uiScale : x, row, 0.7 * uiScale);
  for (let index = 0; rarity > 1 && index < rarity; index++)
    renderer.top
      .put(art.markers.star, x + (index - (rarity - 1) / 2) * 11 * uiScale, row + 14 * uiScale)
      .scaled(1.1 * uiScale);
}

function drawHealthBar({ renderer, art, uiScale }: Frame, actor: Actor, y: number, alpha: number): void {
  const { x, health, healthTrail, isBoss } = actor;
  const { bar, block, crown } = art.markers;
  const width = (isBoss ? 104 : 36) * uiScale;
  const height = (isBoss ? 8 : 4.5) * uiScale;
  const fill = (fraction: number, colour: number): void => {
    renderer.top
      .put(block, x - (width * (1 - fraction)) / 2, y)
      .sized(width * fraction, height)
      .tinted(colour)
      .faded(alpha);
  };
  renderer.top
    .put(bar, x, y)
    .sized(width * 1.04 + 5 * uiScale, height + 4 * uiScale)
    .tinted(Colour.ink)
    .faded(alpha);
  if (healthTrail > health + 0.01) fill(healthTrail, Colour.white);
  fill(health, actor.isEnemy ? Colour.danger : Colour.life);
  if (isBoss)
    renderer.top
      .put(crown, x - width / 2 - 8 * uiScale, y - 3)
      .scaled(uiScale)
      .faded(alpha);
}

function skillOf({ pack }: Scene, { blueprint }: Actor): Skill | undefined {
  return 'skill' in blueprint && blueprint.skill !== null ? lookup(pack.skills, blueprint.skill) : undefined;
}

/** Draws each status as its visual on the body or, if it has none, as a lettered badge over the head. */
function drawStatuses(frame: Frame, actor: Actor, depth: number, top: number): void {
  const { renderer, art, scene, uiScale } = frame;
  const { x, y, id } = actor;
  const skill = skillOf(scene, actor);
  const skillActive = actor.skillActive || (skill !== undefined && scene.isPredicted(id, ActionTag.Skill));
  const skillReady = !skillActive && scene.clock.tick >= actor.skillReadyTick && actor.owner === frame.overlay.seat;
  if (actor.statuses.length === 0 && !skillActive && !skillReady) return;

  const badges = [];
  for (const status of actor.statuses) {
    const region = visualRegion(frame, lookup(scene.pack.statuses, status)?.visual ?? null, id * 97);
    if (region) renderer.sorted.put(region, x, y, depth).scaled(actor.facingRight ? 1 : -1, 1);
    else badges.push(art.badge(status));
  }
  if (skill && skillActive) {
    const region = visualRegion(frame, skill.visual);
    if (region) renderer.sorted.put(region, x, y, depth);
    if (!skill.passive) badges.push(visualRegion(frame, 'skill_active') ?? art.badge(skill.id));
  }
  if (skillReady) badges.push(visualRegion(frame, 'skill_ready') ?? art.markers.ready);
  const badgeY = top - 17 * uiScale + (skillReady ? 2 * sway(frame, 900) : 0);
  for (const [index, badge] of badges.entries())
    renderer.top.put(badge, x + (index - (badges.length - 1) / 2) * 22 * uiScale, badgeY).scaled(uiScale * 0.85);
}

export function drawActor(frame: Frame, actor: Actor): void {
  const { renderer, art, scene, overlay } = frame;
  const alpha = visibility(scene, actor);
  if (alpha === 0) return;
  const { x, y, id } = actor;
  const figure = art.figure(actor.blueprint);
  const depth = actor.isEnemy ? y : art.map.depthOn(actor.spot, y);
  const bodyWidth = clamp(figure.resting.width * 0.75, 34, 110);
  (actor.isEnemy ? renderer.ground : renderer.sorted)
    .put(art.markers.shadow, x, y, depth)
    .sized(bodyWidth, bodyWidth * 0.4)
    .tinted(Colour.black)
    .faded(0.26 * alpha);
  if (overlay.selected === id)
    renderer.sorted.put(art.markers.ring, x, y, depth).scaled(Math.max(bodyWidth / 50, 1.2) + 0.05 * sway(frame, 900));
  if (!actor.isEnemy) drawOwnership(frame, actor, depth, alpha);
  drawBody(frame, actor, figure, depth, alpha);
  if (actor.exit) return;
  const top = y + figure.head - 13;
  const hasBar = actor.health < 1 || actor.isBoss || overlay.selected === id || overlay.hovered === id;
  if (hasBar) drawHealthBar(frame, actor, top, alpha);
  drawStatuses(frame, actor, depth, hasBar ? top : top + 10);
}

/** Returns the id of the actor drawn at a point. If several overlap, the one whose lower body is nearest wins. */
export function actorAt(scene: Scene, art: Art, point: Point): number | null {
  let [nearest, least]: [number | null, number] = [null, Infinity];
  for (const actor of scene.actors.values()) {
    if (actor.id < 0 || actor.exit) continue;
    const { head: top, resting } = art.figure(actor.blueprint);
    const [dx, dy] = [point.x - actor.x, point.y - actor.y];
    if (Math.abs(dx) > Math.max(resting.width * 0.4, MIN_PICK_HALF_WIDTH) || dy < Math.min(top, -40) || dy > 22)
      continue;
    const distance = Math.hypot(dx, dy - clamp(dy, top / 2, 0));
    if (distance < least) [nearest, least] = [actor.id, distance];
  }
  return nearest;
}
