import type { Point } from '@holdline/shared/content/level';
import type { Report } from '../reading/report.ts';
import type { MapObject } from './objects.ts';
import { distance, legsOf, walk } from './route-graph.ts';
import type { Routes } from './routes.ts';

const MAX_IDS_SHOWN = 12;
/** The keep is a large picture, and routes end at its gates. */
const KEEP_REACH_PX = 320;

function listIds(ids: number[], separator: string): string {
  return ids.slice(0, MAX_IDS_SHOWN).join(separator) + (ids.length > MAX_IDS_SHOWN ? `${separator}…` : '');
}

export function checkRoutes(routes: Routes, objects: MapObject[], keep: Point | null, mapReport: Report): void {
  const { waypoints, starts, owners, cutOff } = routes;
  const reportOf = (id: number | undefined): Report => owners.get(id ?? 0)?.report ?? mapReport;
  const objectIds = (ids: number[]): number[] => [...new Set(ids.map((id) => owners.get(id)?.id ?? id))];
  if (starts.length === 0) mapReport.error(`it has no start. ${noStartFix(objects)}`);

  const everything = walk(waypoints, [...starts, ...waypoints.map(({ id }) => id)]);
  for (const loop of everything.loops) {
    const ids = objectIds(loop);
    const circuit = listIds([...ids, ...ids.slice(0, 1)], ' → ');
    reportOf(loop.at(-1)).error(`its link closes a loop (${circuit}). Link it to a waypoint nearer home.`);
  }

  const ends = waypoints.filter(({ next }) => next.length === 0);
  const leadHome = reachedBackwards(
    routes,
    ends.map(({ id }) => id),
  );
  for (const id of starts) {
    if (!leadHome.has(id))
      reportOf(id).error('the route from this start never reaches home. End it at a waypoint with no links.');
    else if (ends.some((end) => end.id === id) && !cutOff.has(id))
      reportOf(id).error(
        'this start leads nowhere, so its route never reaches home. Link it on with a "next" property.',
      );
  }

  const reached = new Set(walk(waypoints, starts).reached.map(({ id }) => id));
  const unreached = objectIds(waypoints.filter(({ id }) => !reached.has(id)).map(({ id }) => id));
  if (unreached.length > 0 && starts.length > 0 && cutOff.size === 0)
    reportOf(unreached[0]).warn(
      `no route from a start leads to this waypoint (in all: ${listIds(unreached, ', ')}). Add the missing link.`,
    );

  for (const end of ends.filter(({ id }) => reached.has(id) && !cutOff.has(id) && !starts.includes(id)))
    if (keep && distance(end, keep) > KEEP_REACH_PX)
      reportOf(end.id).warn(
        `a route ends here, ${Math.round(distance(end, keep))} px from the keep, and never reaches home. Lead it on to the keep, or reverse it.`,
      );
}

function reachedBackwards({ waypoints }: Routes, ends: number[]): Set<number> {
  const reversed = new Map(waypoints.map((waypoint) => [waypoint.id, { ...waypoint, next: [] as number[] }]));
  for (const [from, to] of legsOf(waypoints)) reversed.get(to.id)?.next.push(from.id);
  return new Set(walk([...reversed.values()], ends).reached.map(({ id }) => id));
}

function noStartFix(objects: MapObject[]): string {
  const hidden = objects.find(
    (each) => !each.isVisible && (each.properties.has('start') || each.className === 'route'),
  );
  if (hidden) return `Object ${hidden.id} is hidden, and so skipped. Show it and its layer.`;
  const line = objects.find(
    ({ isVisible, shape, className }) => isVisible && shape === 'polyline' && className !== 'route',
  );
  if (line) return `If object ${line.id} is a route, set its Class (Type, before Tiled 1.9) to "route".`;
  return 'Draw a polyline of class "route", or tick a bool property "start" on the first waypoint.';
}
