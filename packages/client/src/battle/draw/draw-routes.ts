import type { Level } from '@holdline/shared/content/level';
import { clamp } from '@holdline/shared/rules/numbers';
import { listRoutes, type Leg } from '@holdline/shared/rules/route';
import { waveAt } from '@holdline/shared/rules/waves';
import { t } from '../../strings/t.ts';
import { entrancesOf, startsInUse, type Entrance } from '../common/entrances.ts';
import { Colour } from '../common/palette.ts';
import { cycle, drawCaption, sway, visualRegion, type Frame } from './frame.ts';

const CHEVRON_SPACING = 56;
const DASH_SPACING = 26;
/** One mark in this many on a flight path is a bird. */
const BIRD_EVERY = 6;
const MAX_MARKS = 400;
const IDLE_LANE_STRENGTH = 0.6;

/** Each segment once, even if several routes share it. Distances count back from the keep, so merging routes' marks line up. */
function legsFrom(level: Level, starts: number[]): Leg[] {
  const legs = listRoutes(level, starts).flatMap(({ legs: all, length }) =>
    all.map((leg) => ({ ...leg, from: leg.from - length, to: leg.to - length })),
  );
  return [...new Map(legs.map((leg) => [`${leg.x} ${leg.y} ${leg.dx} ${leg.dy}`, leg] as const).reverse()).values()];
}

/** Calls `mark` at even steps along the legs, inside the map. `lead` moves them all forward by that many steps. */
function markAlong(
  { scene }: Frame,
  legs: readonly Leg[],
  spacing: number,
  lead: number,
  mark: (x: number, y: number, angle: number, index: number) => void,
): void {
  const { x: left, y: top, width, height } = scene.level.bounds;
  let count = 0;
  for (const { x, y, dx, dy, from, to } of legs) {
    let index = Math.ceil(from / spacing - lead);
    for (; (index + lead) * spacing < to && count < MAX_MARKS; index++, count++) {
      const along = (index + lead) * spacing - from;
      const [across, down] = [x + dx * along, y + dy * along];
      if (across >= left && across <= left + width && down >= top && down <= top + height)
        mark(across, down, Math.atan2(dy, dx), index);
    }
  }
}

function drawChevrons(frame: Frame, legs: readonly Leg[], strength: number): void {
  markAlong(frame, legs, CHEVRON_SPACING, cycle(frame, 1100), (x, y, angle) =>
    frame.renderer.ground
      .put(frame.art.markers.chevron, x, y)
      .scaled(0.8)
      .rotated(angle)
      .tinted(Colour.danger)
      .faded(0.6 * strength),
  );
}

/** It passes over trees and cliffs, as the flyers do. */
function drawFlightPath(frame: Frame, legs: readonly Leg[], isInUse: boolean): void {
  const { renderer, art, uiScale } = frame;
  const lead = isInUse ? cycle(frame, 700 * BIRD_EVERY) * BIRD_EVERY : 0;
  markAlong(frame, legs, DASH_SPACING * uiScale, lead, (x, y, angle, index) =>
    renderer.top
      .put(index % BIRD_EVERY === 0 ? art.markers.bird : art.markers.dash, x, y)
      .scaled(uiScale * (isInUse ? 1.3 : 1))
      .rotated(angle)
      .tinted(Colour.sky)
      .faded(isInUse ? 1 : IDLE_LANE_STRENGTH),
  );
}

function drawEntrance(frame: Frame, { at, isAir }: Entrance, isNext: boolean, shift: number): void {
  const { renderer, art, uiScale } = frame;
  const scale = uiScale * (isNext ? 1.1 + 0.08 * sway(frame, 800) : 0.7);
  const layer = isNext || isAir ? renderer.top : renderer.ground;
  const alpha = isNext ? 1 : 0.6;
  const [x, y] = [at.x + at.dx * shift, at.y + at.dy * shift];
  layer
    .put(isAir ? art.markers.flyers : art.markers.skull, x, y)
    .scaled(scale)
    .faded(alpha);
  layer
    .put(art.markers.chevron, x + at.dx * 30 * scale, y + at.dy * 30 * scale)
    .scaled(scale)
    .rotated(Math.atan2(at.dy, at.dx))
    .tinted(isAir ? Colour.sky : Colour.danger)
    .faded(alpha);
  if (isAir && isNext) drawCaption(frame, t('field.flightPath'), x, y + 46 * uiScale, Colour.sky);
}

function drawGate(frame: Frame, { at, opensAtWave, isAir }: Entrance): void {
  const { renderer, art, state, uiScale } = frame;
  const isOpen = state.wave >= opensAtWave;
  const gate = isAir ? undefined : visualRegion(frame, isOpen ? 'gate_open' : 'gate_closed');
  if (gate) renderer.sorted.put(gate, at.x, at.y);
  if (isOpen) return;
  if (!gate) renderer.top.put(art.markers.lock, at.x, at.y).scaled(1.2 * uiScale);
  const isNext = state.wave === opensAtWave - 1;
  const text = isNext ? t('field.gate.next') : t('field.gate.closed', { wave: opensAtWave });
  drawCaption(frame, text, at.x, at.y + 24 + 18 * uiScale, isNext ? Colour.gold : Colour.white);
}

/** Draws the map's entrances, gates and flight paths, and the roads that the next wave will take. */
export class RouteMarkers {
  private readonly entrances: Entrance[];
  private readonly flightPaths: { start: number; legs: Leg[] }[];
  private shownKey = '';
  /** The starts that are previewed, and those of the running wave and the next. */
  private previewed: number[] = [];
  private inUse: number[] = [];
  private roads: Leg[] = [];
  private shownSinceMs = 0;

  constructor(private readonly level: Level) {
    this.entrances = entrancesOf(level);
    this.flightPaths = this.entrances
      .filter(({ isAir }) => isAir)
      .map(({ start }) => ({ start, legs: legsFrom(level, [start]) }));
  }

  draw(frame: Frame): void {
    this.choose(frame);
    drawChevrons(frame, this.roads, clamp((frame.scene.clock.nowMs - this.shownSinceMs) / 400));
    for (const { start, legs } of this.flightPaths) drawFlightPath(frame, legs, this.inUse.includes(start));
    for (const entrance of this.entrances) {
      const { start, opensAtWave, isAir } = entrance;
      const isNext = this.previewed.includes(start);
      if (opensAtWave > 0) drawGate(frame, entrance);
      // The mark stands clear of a gate.
      if (isNext || frame.state.wave >= opensAtWave)
        drawEntrance(frame, entrance, isNext, opensAtWave > 0 && !isAir ? 40 + 40 * frame.uiScale : 0);
    }
  }

  private choose({ scene, state, overlay }: Frame): void {
    const { level } = this;
    const key = `${state.wave} ${overlay.routesFrom.join()}`;
    if (key === this.shownKey) return;
    [this.shownKey, this.shownSinceMs] = [key, scene.clock.nowMs];
    const startsOf = (index: number): number[] => {
      const loops = state.mode === 'endless' || state.mode === 'practice';
      const wave = index >= 0 && (index < level.waves.length || loops) && waveAt(level, index);
      return wave ? startsInUse(scene.pack, level, wave) : [];
    };
    const next = startsOf(state.wave);
    this.inUse = [...startsOf(state.wave - 1), ...next];
    this.previewed = overlay.routesFrom.filter((start) => next.includes(start));
    const isRoad = (start: number): boolean => !this.flightPaths.some((path) => path.start === start);
    this.roads = legsFrom(level, this.previewed.filter(isRoad));
  }
}
