import type { Waypoint } from '@holdline/shared/content/level';
import { formatCount, LIMITS } from '../reading/limits.ts';
import { isRecord } from '../reading/read-json.ts';
import { quote, Unreadable } from '../reading/report.ts';
import { wholeNumber, type Property } from './format.ts';
import { centreOf, onMap, type MapObject } from './objects.ts';
import { boolOf } from './properties.ts';

export interface Routes {
  waypoints: Waypoint[];
  starts: number[];
  /** The object that each waypoint came from, by the waypoint's id. */
  owners: Map<number, MapObject>;
  /** Waypoints whose links were all broken, which makes them look like home. */
  cutOff: Set<number>;
}

function isRoute({ shape, className }: MapObject): boolean {
  return shape === 'polyline' && className === 'route';
}

/**
 * Tiled had no object properties before 1.4, so `next` and `next2` may be of any type. `nextDelay: 5` is not a
 * link.
 */
function isLink([name, { type }]: [string, Property]): boolean {
  return name.startsWith('next') && (type === 'object' || type === 'list' || /^next[ _-]?\d*$/.test(name));
}

function linkProperties({ properties }: MapObject): Property[] {
  return [...properties].filter(isLink).map(([, property]) => property);
}

function isWaypoint(object: MapObject): boolean {
  const { shape, properties, className } = object;
  if (shape !== 'point') return false;
  if (properties.has('start') || linkProperties(object).length > 0) return true;
  return object.hasProperties && !properties.has('place') && className !== 'keep';
}

export function isOnRoute(object: MapObject): boolean {
  return isRoute(object) || isWaypoint(object);
}

export function refuseTooManyWaypoints(waypoints: number): void {
  if (waypoints > LIMITS.waypoints)
    throw new Unreadable(`it has more waypoints than the limit of ${formatCount(LIMITS.waypoints)}.`);
}

function startFlag({ properties, report }: MapObject): boolean | undefined {
  const value = properties.get('start')?.value;
  if (value === undefined) return undefined;
  const flag = boolOf(value);
  if (flag === undefined)
    report.error(`its property "start" is ${quote(value)}. Make it a bool, and tick it for a start.`);
  return flag ?? true;
}

function linkFault(id: number, target: MapObject | undefined): string | undefined {
  if (Number.isNaN(id)) return 'is not a link. Make it an object property and pick the next waypoint.';
  if (!target) return `links to object ${id}, which does not exist. Pick the next waypoint again.`;
  if (!target.isVisible) return `links to object ${id}, which is hidden. Show it and its layer.`;
  if (target.shape !== 'point' && !isRoute(target))
    return `links to object ${id}, which is neither a point nor a route. Pick a waypoint.`;
  return undefined;
}

/** In id order, since Tiled's formats do not agree on the order of properties. Null if all of its links are broken. */
function linksOf(object: MapObject, objects: Map<number, MapObject>): number[] | null {
  const links = new Set<number>();
  let isBroken = false;
  for (const [name, property] of object.properties)
    if (name.startsWith('next') && !isLink([name, property]))
      object.report.warn(
        `its property ${quote(property.name)} is not a link. If it should be, make it an object property.`,
      );
  for (const { name, value } of linkProperties(object)) {
    // From Tiled 1.12 a property can be a list.
    const values = Array.isArray(value) ? value.map((item: unknown) => (isRecord(item) ? item.value : item)) : [value];
    for (const id of values.map(wholeNumber).filter((link) => link !== 0)) {
      const fault = linkFault(id, objects.get(id));
      if (fault) object.report.error(`its property ${quote(name)} ${fault}`);
      else links.add(id);
      isBroken ||= Boolean(fault);
    }
  }
  return isBroken && links.size === 0 ? null : [...links].sort((a, b) => a - b);
}

function warnOfWrongShape(object: MapObject): void {
  const { shape, className, properties, report } = object;
  if (isRoute(object)) return;
  if (className === 'route' && shape !== 'point')
    report.warn('it has the class "route" but is not an open polyline, so it is ignored. Draw it again, unclosed.');
  else if (shape !== 'point' && (properties.has('start') || linkProperties(object).length > 0))
    report.warn('it has a "start" or "next" property but is not a point or a route, so it is ignored. Use a point.');
}

/** A route's first point has its object's id. Its other points are numbered on from the map's highest id. */
export function readRoutes(all: MapObject[]): Routes {
  const objects = new Map(all.map((object) => [object.id, object]));
  const visible = all.filter(({ isVisible }) => isVisible).sort((a, b) => a.id - b.id);
  visible.forEach(warnOfWrongShape);
  const marked = visible.filter(isOnRoute);
  const links = new Map(marked.map((object) => [object, linksOf(object, objects)]));
  const linkedTo = new Set([...links.values()].flat());

  const routes: Routes = { waypoints: [], starts: [], owners: new Map(), cutOff: new Set() };
  let lastId = visible.at(-1)?.id ?? 0;
  for (const object of visible.filter((each) => links.has(each) || linkedTo.has(each.id))) {
    refuseTooManyWaypoints(routes.waypoints.length + (isRoute(object) ? object.points.length : 1));
    const points = isRoute(object) ? object.points.map((point) => onMap(object, point)) : [centreOf(object)];
    if (points.length === 0) object.report.error('this route has no points. Draw it again.');
    else if (startFlag(object) ?? (isRoute(object) && !linkedTo.has(object.id))) routes.starts.push(object.id);
    let id = object.id;
    for (const [index, point] of points.entries()) {
      const next = index < points.length - 1 ? [++lastId] : links.get(object);
      if (next === null) routes.cutOff.add(id);
      routes.waypoints.push({ id, ...point, next: next ?? [] });
      routes.owners.set(id, object);
      id = lastId;
    }
  }
  routes.waypoints.sort((a, b) => a.id - b.id);
  return routes;
}
