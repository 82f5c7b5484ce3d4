import type { Point } from '@holdline/shared/content/level';
import { clamp } from '@holdline/shared/rules/numbers';
import { easeOut, GOLDEN_ANGLE } from '../common/easing.ts';
import { Colour } from '../common/palette.ts';
import type { Actor } from '../scene/actor.ts';
import type { Effect } from '../scene/effect-pool.ts';
import type { Frame } from './frame.ts';

// Effects that join two places.

const KINK_SPACING = 20;
const KINK_PIXELS = 10;
const MAX_KINKS = 10;
const PUFFS = 5;

function chestOf({ art }: Frame, actor: Actor | null, otherwise: Point): Point {
  if (!actor) return { x: otherwise.x, y: otherwise.y - 20 };
  return { x: actor.x, y: actor.y - actor.lift + art.figureOf(actor).head / 2 };
}

function drawLine({ renderer, art }: Frame, points: Point[], width: number, colour: number, alpha: number): void {
  points.reduce((from, to) => {
    renderer.top
      .put(art.markers.block, (from.x + to.x) / 2, (from.y + to.y) / 2)
      .sized(Math.hypot(to.x - from.x, to.y - from.y) + width / 3, width)
      .rotated(Math.atan2(to.y - from.y, to.x - from.x))
      .tinted(colour)
      .faded(alpha);
    return to;
  });
}

function drawFlare({ renderer, art }: Frame, { x, y }: Point, colour: number, alpha: number): void {
  renderer.top.put(art.markers.glow, x, y).sized(46).tinted(colour).faded(alpha);
  renderer.top.put(art.markers.spark, x, y).scaled(1.2).faded(alpha);
}

export function drawLightning(frame: Frame, effect: Effect, fraction: number): void {
  const [from, to] = [chestOf(frame, effect.source, effect), chestOf(frame, effect.actor, effect.to)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  const count = clamp(Math.round(length / KINK_SPACING), 3, MAX_KINKS);
  const seed = effect.serial + (frame.reducedMotion ? 0 : Math.floor(fraction * 4));
  const points = Array.from({ length: count + 1 }, (_, index) => {
    const kink =
      index % count === 0 ? 0 : (-1) ** (index + seed) * (0.65 + 0.35 * Math.sin((seed + index) * GOLDEN_ANGLE));
    const aside = (kink * KINK_PIXELS) / length;
    return { x: from.x + (dx * index) / count - dy * aside, y: from.y + (dy * index) / count + dx * aside };
  });
  const alpha = clamp((1 - fraction) * 2.5);
  drawLine(frame, points, 7 * frame.uiScale, effect.colour, alpha * 0.85);
  drawLine(frame, points, 2.5 * frame.uiScale, Colour.white, alpha);
  drawFlare(frame, to, effect.colour, alpha);
}

export function drawBeam(frame: Frame, effect: Effect, fraction: number): void {
  const ends = [chestOf(frame, effect.source, effect), chestOf(frame, effect.actor, effect.to)] as [Point, Point];
  const alpha = clamp((1 - fraction) * 2);
  drawLine(frame, ends, 6 * frame.uiScale, effect.colour, alpha * 0.6);
  drawLine(frame, ends, 1.8 * frame.uiScale, Colour.white, alpha * 0.9);
  drawFlare(frame, ends[1], effect.colour, alpha * 0.8);
}

/** Dust and chevrons, from where an enemy stood to where it has slid. */
export function drawSkid(frame: Frame, { x, y, to, actor, colour }: Effect, fraction: number): void {
  const { renderer, art, reducedMotion, uiScale } = frame;
  const [dx, dy] = [(actor ?? to).x - x, (actor ?? to).y - y];
  const spread = reducedMotion ? 0.5 : easeOut(fraction);
  for (let index = 0; index < PUFFS; index++) {
    const [across, down] = [x + (dx * index) / PUFFS, y + (dy * index) / PUFFS];
    renderer.ground
      .put(art.markers.shadow, across, down - 6 * spread)
      .sized(18 + 18 * spread, 12 + 12 * spread)
      .faded(0.6 * (1 - fraction));
    if (index % 2 === 0)
      renderer.top
        .put(art.markers.chevron, across, down - 20)
        .scaled(0.8 * uiScale)
        .rotated(Math.atan2(to.y - y, to.x - x))
        .tinted(colour)
        .faded(clamp((1 - fraction) * 2));
  }
}
