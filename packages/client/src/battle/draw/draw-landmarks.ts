import type { Level, Point } from '@holdline/shared/content/level';
import { lookup } from '@holdline/shared/content/pack';
import { listRoutes, pointAlong, type Route, type RoutePoint } from '@holdline/shared/rules/route';
import { clamp } from '../common/easing.ts';
import { Colour, seatColour } from '../common/palette.ts';
import { keepPosition } from '../placeholders/terrain.ts';
import { KEEP_VISUALS } from '../render/art.ts';
import { cycle, drawDial, drawSeatBadge, loopRegion, sway, type Frame } from './frame.ts';

const KEEP_FLASH_MS = 350;
/** How far inside the map an entrance is marked. */
const ENTRANCE_MARGIN = 34;
const CHEVRON_SPACING = 56;
const MAX_CHEVRONS = 400;

/** 0 for a whole keep, 1 for a damaged one and 2 for a ruin. */
function keepDamage(homeHp: number, homeHpMax: number): number {
  return homeHp * 3 > homeHpMax * 2 || homeHpMax === 0 ? 0 : homeHp * 3 > homeHpMax ? 1 : 2;
}

export function drawKeep(frame: Frame): void {
  const { renderer, art, scene, state, reducedMotion } = frame;
  const { level, pack, clock } = scene;
  const { x, y } = keepPosition(level);
  if (level.keep || art.map.usesPlaceholders) {
    const damage = keepDamage(state.homeHp, state.homeHpMax);
    const sprite = KEEP_VISUALS.slice(0, damage + 1)
      .map((id) => lookup(pack.visuals, id))
      .findLast((visual) => visual?.image);
    const region = loopRegion(frame, sprite, reducedMotion ? 0 : clock.nowMs) ?? art.placeholderKeep(damage);
    const flash = reducedMotion ? 0 : clamp(1 - (clock.nowMs - scene.keepHitMs) / KEEP_FLASH_MS);
    renderer.sorted.put(region, x + 5 * flash * sway(frame, 70), y).flashed(flash * 0.5);
  }
  // A commander has no position on the map, so a teammate's charge is drawn at the keep.
  let at = { x, y: y - 90 };
  for (const [seat, { startTick, fullTicks }] of scene.charges) {
    if (seat === frame.overlay.seat) continue;
    renderer.top.put(art.markers.glow, at.x, at.y).sized(130).tinted(Colour.fire);
    drawDial(frame, at, 28, clamp((clock.tick - startTick) / Math.max(fullTicks, 1)), seatColour(seat));
    drawSeatBadge(frame, seat, at.x, at.y, 1.3);
    at = { x, y: at.y + 70 };
  }
}

function entranceOf({ bounds }: Level, route: Route): RoutePoint {
  const depthInside = ({ x, y }: Point): number =>
    Math.min(x - bounds.x, bounds.x + bounds.width - x, y - bounds.y, bounds.y + bounds.height - y);
  const step = Math.max(route.length / 1000, 4);
  for (let distance = 0; distance < route.length / 2; distance += step)
    if (depthInside(pointAlong(route, distance)) >= ENTRANCE_MARGIN) return pointAlong(route, distance);
  return pointAlong(route, 0);
}

/** Draws the map's entrances, and the routes that the next wave will take. */
export class RouteMarkers {
  private readonly entrances: { start: number; at: RoutePoint }[];
  private shownKey = '';
  /** Each road segment appears once, even if several routes share it. */
  private legs: Route['legs'] = [];
  private shownSinceMs = 0;

  constructor(private readonly level: Level) {
    this.entrances = level.starts.flatMap((start) =>
      listRoutes(level, [start], 1).map((route) => ({ start, at: entranceOf(level, route) })),
    );
  }

  draw(frame: Frame): void {
    const { renderer, art, overlay, uiScale, scene } = frame;
    this.choose(overlay.routesFrom, scene.clock.nowMs);
    this.drawChevrons(frame, clamp((scene.clock.nowMs - this.shownSinceMs) / 400));
    for (const { start, at } of this.entrances) {
      const isNext = overlay.routesFrom.includes(start);
      const scale = uiScale * (isNext ? 1.1 + 0.08 * sway(frame, 800) : 0.7);
      const layer = isNext ? renderer.top : renderer.ground;
      const alpha = isNext ? 1 : 0.6;
      layer.put(art.markers.skull, at.x, at.y).scaled(scale).faded(alpha);
      layer
        .put(art.markers.chevron, at.x + at.dx * 30 * scale, at.y + at.dy * 30 * scale)
        .scaled(scale)
        .rotated(Math.atan2(at.dy, at.dx))
        .tinted(Colour.danger)
        .faded(alpha);
    }
  }

  private choose(starts: readonly number[], nowMs: number): void {
    if (starts.join() === this.shownKey) return;
    [this.shownKey, this.shownSinceMs] = [starts.join(), nowMs];
    // Distances are measured back from the keep, so that the chevrons of merging routes line up.
    const legs = listRoutes(this.level, [...starts]).flatMap(({ legs: all, length }) =>
      all.map((leg) => ({ ...leg, from: leg.from - length, to: leg.to - length })),
    );
    this.legs = [
      ...new Map(legs.map((leg) => [`${leg.x} ${leg.y} ${leg.dx} ${leg.dy}`, leg] as const).reverse()).values(),
    ];
  }

  private drawChevrons(frame: Frame, strength: number): void {
    const { x: left, y: top, width, height } = this.level.bounds;
    const lead = cycle(frame, 1100) * CHEVRON_SPACING;
    let count = 0;
    for (const { x, y, dx, dy, from, to } of this.legs) {
      const first = lead + Math.ceil((from - lead) / CHEVRON_SPACING) * CHEVRON_SPACING;
      for (let distance = first; distance < to && count < MAX_CHEVRONS; distance += CHEVRON_SPACING, count++) {
        const [across, down] = [x + dx * (distance - from), y + dy * (distance - from)];
        if (across < left || across > left + width || down < top || down > top + height) continue;
        frame.renderer.ground
          .put(frame.art.markers.chevron, across, down)
          .scaled(0.8)
          .rotated(Math.atan2(dy, dx))
          .tinted(Colour.danger)
          .faded(0.6 * strength);
      }
    }
  }
}
