import type { Level, Point } from '@holdline/shared/content/level';
import type { Report } from '../reading/report.ts';
import { legsOf } from './route-graph.ts';

function distanceToLeg(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return Math.hypot(from.x + dx * share - point.x, from.y + dy * share - point.y);
}

export function checkSpotsCanBlock(map: Pick<Level, 'spots' | 'waypoints'>, blockRadius: number, report: Report): void {
  const legs = legsOf(map.waypoints).filter(([from]) => !from.air);
  if (legs.length === 0) return;
  for (const spot of map.spots.filter(({ kind }) => kind === 'melee')) {
    const nearest = legs.reduce((least, [from, to]) => Math.min(least, distanceToLeg(spot, from, to)), Infinity);
    if (nearest < blockRadius) continue;
    report
      .at(`object ${spot.id}`)
      .warn(
        `no route passes this melee spot: the nearest is ${Math.round(nearest)} px away, and a unit blocks within ${blockRadius}. Move it onto a route.`,
      );
  }
}
