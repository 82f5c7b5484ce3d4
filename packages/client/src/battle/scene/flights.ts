import type { Point } from '@holdline/shared/content/level';
import { lookup, type Projectile } from '@holdline/shared/content/pack';
import { clamp } from '@holdline/shared/rules/numbers';
import { toIntervalTicks, toSeconds } from '@holdline/shared/rules/time';
import { SPENT } from '@holdline/shared/state/entity-state';
import type { MatchState } from '@holdline/shared/state/match-state';
import { showImpact } from './effects.ts';
import type { Scene } from './scene.ts';

/** A projectile in the air. Its x, y is the point on the ground below it. */
export interface Flight extends Point {
  projectile: Projectile;
  from: Point;
  /** The last known position of a lobbed projectile's target. */
  to: Point;
  target: number;
  /** The heights of a flying source and target. */
  fromLift: number;
  toLift: number;
  launchTick: number;
  /**
   * The tick at which the client learned of the launch. The projectile is drawn from the muzzle then, and catches up.
   */
  seenTick: number;
  angle: number;
  height: number;
}

const CATCH_UP_TICKS = 5;
const MIN_LOB_TICKS = 3;
/** A flyer's straight shot comes down over this distance. */
const DESCENT_PIXELS = 120;

export function syncFlights(scene: Scene, { projectiles }: MatchState): void {
  const { flights, clock } = scene;
  const flying = new Set<number>();
  projectiles.forEach(({ id, class: classId, x, y, source, target, launchTick, angle }) => {
    if (id === SPENT) return;
    flying.add(id);
    const projectile = lookup(scene.pack.projectiles, classId);
    if (!projectile || flights.has(id)) return;
    const isRecent = clock.isRecent(launchTick);
    const seenTick = isRecent ? Math.max(clock.tick, launchTick) : launchTick;
    flights.set(id, {
      projectile,
      x,
      y,
      from: { x, y },
      to: { x, y },
      target,
      fromLift: scene.actors.get(source)?.lift ?? 0,
      toLift: 0,
      launchTick,
      seenTick,
      angle,
      height: 0,
    });
    if (isRecent && projectile.sounds.emit) scene.sound('shot', projectile.sounds.emit);
  });
  // A lobbed projectile finishes its arc, even after it has left the state.
  for (const [id, flight] of flights)
    if (!flying.has(id) && (flight.projectile.flight.kind === 'straight' || flight.height < 0)) flights.delete(id);
}

/** Moves a projectile. A finished one gets a negative height, and is kept until it has left the state too. */
export function moveFlight(scene: Scene, flight: Flight): void {
  const { tick } = scene.clock;
  const { from, to, launchTick, seenTick, projectile } = flight;
  const path = projectile.flight;
  if (flight.height < 0) return;
  if (path.kind === 'straight') {
    const lateTicks = (seenTick - launchTick) * (1 - clamp((tick - seenTick) / CATCH_UP_TICKS));
    const distance = path.speed * toSeconds(Math.max(tick - launchTick - lateTicks, 0));
    flight.x = from.x + Math.cos(flight.angle) * distance;
    flight.y = from.y + Math.sin(flight.angle) * distance;
    flight.height = distance > path.range ? -1 : flight.fromLift * clamp(1 - distance / DESCENT_PIXELS);
    return;
  }
  const target = scene.actors.get(flight.target);
  if (target) [to.x, to.y, flight.toLift] = [target.x, target.y, target.lift];
  const climb = flight.toLift - flight.fromLift;
  const landTick = Math.max(launchTick + toIntervalTicks(path.totalFlightTime), seenTick + MIN_LOB_TICKS);
  const fraction = clamp((tick - seenTick) / (landTick - seenTick));
  flight.x = from.x + (to.x - from.x) * fraction;
  flight.y = from.y + (to.y - from.y) * fraction;
  flight.height =
    fraction < 1 ? flight.fromLift + climb * fraction + 4 * path.arcHeight * fraction * (1 - fraction) : -1;
  flight.angle = Math.atan2(to.y - from.y - climb - 4 * path.arcHeight * (1 - 2 * fraction), to.x - from.x);
  if (fraction === 1 && scene.clock.isRecent(landTick))
    showImpact(scene, projectile, { x: to.x, y: to.y - flight.toLift });
}
