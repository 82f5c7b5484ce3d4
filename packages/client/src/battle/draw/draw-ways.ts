import type { Point } from '@holdline/shared/content/level';
import { findWay } from '@holdline/shared/rules/find-way';
import { clamp } from '@holdline/shared/rules/numbers';
import { pointAlong, type Route } from '@holdline/shared/rules/route';
import { seatColour } from '../common/palette.ts';
import type { HeroActor } from '../scene/hero-actor.ts';
import type { Scene } from '../scene/scene.ts';
import type { Frame } from './frame.ts';

const DOT_SPACING = 20;
/** A way fades out over its last stretch, and one as short as a step has no flag at all. */
const FADE = { from: 70, to: 20 };
const PREVIEW_STRENGTH = 0.6;
const TEAMMATE_STRENGTH = 0.45;

const previews = new WeakMap<HeroActor, { ends: string; way: Route }>();

/** The roads are searched again only when the hero or the pointer has moved. */
function previewOf({ level, pack }: Scene, hero: HeroActor, goal: Point): Route {
  const { position } = hero.walk;
  const ends = [position.x, position.y, goal.x, goal.y].join();
  let preview = previews.get(hero);
  if (preview?.ends !== ends)
    previews.set(hero, (preview = { ends, way: findWay(level, pack.rules.blockRadius, position, goal) }));
  return preview.way;
}

/** Dots are counted back from the end, so that they stay put as the hero walks over them. */
function drawWay(frame: Frame, left: number, pointBefore: (px: number) => Point, seat: number, strength: number): void {
  const { renderer, art, uiScale } = frame;
  const alpha = strength * clamp((left - FADE.to) / (FADE.from - FADE.to));
  if (alpha === 0) return;
  const [colour, spacing, size] = [seatColour(seat), DOT_SPACING * uiScale, uiScale * (0.6 + 0.4 * strength)];
  for (let before = spacing; before < left - FADE.to; before += spacing) {
    const { x, y } = pointBefore(before);
    renderer.ground.put(art.markers.step, x, y).scaled(size).tinted(colour).faded(alpha);
  }
  const { x, y } = pointBefore(0);
  renderer.ground
    .put(art.markers.ring, x, y)
    .scaled(0.5 * size)
    .tinted(colour)
    .faded(alpha);
  renderer.top.put(art.markers.flag, x, y).scaled(size).tinted(colour).faded(alpha);
}

function drawWayLeft(frame: Frame, { walk: { track }, fall, owner }: HeroActor, strength: number): void {
  if (!fall) drawWay(frame, track.left, (px) => track.pointAt(track.way.length - px), owner, strength);
}

/** Draws the way that each hero has left to walk, and the one that the viewer is thinking of. */
export function drawWays(frame: Frame): void {
  const { scene, overlay } = frame;
  const own = scene.heroes.get(overlay.seat ?? NaN);
  for (const hero of scene.heroes.values()) if (hero !== own) drawWayLeft(frame, hero, TEAMMATE_STRENGTH);
  if (!own || own.fall) return;
  if (overlay.heroGoal) {
    const way = previewOf(scene, own, overlay.heroGoal);
    drawWay(frame, way.length, (px) => pointAlong(way, way.length - px), own.owner, PREVIEW_STRENGTH);
  }
  drawWayLeft(frame, own, 1);
}
