import { cached } from '@holdline/shared/cached';
import type { Status } from '@holdline/shared/content/abilities';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import { clamp } from '@holdline/shared/rules/numbers';
import { ActionTag } from '@holdline/shared/rules/tags';
import { Colour } from '../common/palette.ts';
import { lookOf } from '../common/status-signs.ts';
import type { AtlasRegion } from '../render/atlas.ts';
import type { Actor } from '../scene/actor.ts';
import { HeroActor } from '../scene/hero-actor.ts';
import type { Scene } from '../scene/scene.ts';
import { drawText, isPicked, sway, visualRegion, type Frame } from './frame.ts';

interface Badge {
  region: AtlasRegion;
  stacks: number;
}

const MAX_BADGES = 4;
/** More visuals than this would hide the figure, so further statuses get badges. */
const MAX_VISUALS = 3;
const SPACING = 22;

const everydayByPack = new WeakMap<Pack, Set<string>>();

/** The statuses that defenders are born with, and those that their auras give. They are always about, so no news. */
function everydayStatuses(pack: Pack): Set<string> {
  return cached(everydayByPack, pack, () => {
    const inborn = [...Object.values(pack.heroes), ...Object.values(pack.classes)].flatMap(({ effects }) => effects);
    return new Set([...inborn, ...inborn.flatMap((id) => lookup(pack.statuses, id)?.aura?.effect ?? [])]);
  });
}

/** The spot has the sign of such a status. */
function isFromSpot({ level }: Scene, { spot }: Actor, { id }: Status): boolean {
  return spot >= 0 && level.spots.some((each) => each.id === spot && each.effect === id);
}

export function badgeOf({ art }: Frame, status: Status): AtlasRegion {
  const { sign } = lookOf(status);
  return sign ? art.markers.sign(sign) : art.badge(status.id);
}

/** Draws a row of badges. One that would overlap the same badge of a neighbour is left out, to keep a crowd clear. */
function drawBadges(frame: Frame, actor: Actor, badges: Badge[], y: number): void {
  const { renderer, uiScale, shownBadges } = frame;
  const spacing = SPACING * uiScale;
  for (const [index, { region, stacks }] of badges.entries()) {
    const x = actor.x + (index - (badges.length - 1) / 2) * spacing;
    const isRepeat = (other: Frame['shownBadges'][number]): boolean =>
      other.region === region && other.actor !== actor && (other.x - x) ** 2 + (other.y - y) ** 2 < spacing ** 2;
    if (!isPicked(frame, actor) && shownBadges.some(isRepeat)) continue;
    shownBadges.push({ region, actor, x, y });
    renderer.top.put(region, x, y).scaled(uiScale * 0.85);
    if (stacks > 1) drawText(frame, String(stacks), x + 9 * uiScale, y - 8 * uiScale, 15 * uiScale, Colour.white);
  }
}

/** Draws each status as its visual on the body. One that has none, or that has stacks, gets a badge over the head. */
export function drawStatuses(frame: Frame, actor: Actor, feet: number, depth: number, top: number): void {
  const { renderer, art, scene, uiScale } = frame;
  const { x, id, stealth, bornTick, expiresTick } = actor;
  const { tick } = scene.clock;
  const skill = scene.skillOf(actor);
  const skillActive = actor.skillActive || (skill?.hasBuff === true && scene.isPredicted(id, ActionTag.Skill));
  const skillReady =
    !skillActive && !actor.autoSkill && tick >= actor.skillReadyTick && actor.owner === frame.overlay.seat;
  const resists = actor.blueprint.res > 0 && (actor.isEnemy || isPicked(frame, actor));
  // A host of raised enemies would be hidden by its clocks.
  const isTimed = expiresTick < Infinity && (!actor.isEnemy || isPicked(frame, actor));
  const hasTrait = resists || stealth !== null || isTimed;
  if (actor.statuses.length === 0 && !skillActive && !skillReady && !hasTrait) return;

  const badges: Badge[] = [];
  const add = (region: AtlasRegion, stacks = 1): unknown => badges.push({ region, stacks });
  if (stealth) add(art.markers[stealth]);
  if (resists) add(art.markers.resistant);
  if (isTimed) add(art.markers.timer(clamp((expiresTick - tick) / (expiresTick - bornTick))));
  let visuals = 0;
  for (const [index, statusId] of actor.statuses.entries()) {
    const status = lookup(scene.pack.statuses, statusId);
    if (!status) continue;
    const stacks = actor.stacks[index] ?? 1;
    const region = visuals < MAX_VISUALS ? visualRegion(frame, status.visual, id * 97) : undefined;
    if (region) visuals++;
    if (region) renderer.sorted.put(region, x, feet, depth).scaled(actor.facingRight ? 1 : -1, 1);
    // A visual that is drawn for a common figure is lost on a boss.
    const isShown =
      (region !== undefined && !actor.isBoss) || lookOf(status).isEvident || isFromSpot(scene, actor, status);
    const isQuiet =
      !actor.isEnemy &&
      everydayStatuses(scene.pack).has(statusId) &&
      (actor instanceof HeroActor || !isPicked(frame, actor));
    if (badges.length < MAX_BADGES && (stacks > 1 || !(isShown || isQuiet))) add(badgeOf(frame, status), stacks);
  }
  if (skill && skillActive) {
    const region = visualRegion(frame, skill.visual);
    if (region) renderer.sorted.put(region, x, feet, depth);
    if (!skill.passive) add(visualRegion(frame, 'skill_active') ?? badgeOf(frame, skill));
  }
  if (skillReady) add(visualRegion(frame, 'skill_ready') ?? art.markers.ready);
  drawBadges(frame, actor, badges, top - 17 * uiScale + (skillReady ? 2 * sway(frame, 900) : 0));
}
