import type { Waypoint } from '@holdline/shared/content/level';
import { quote } from '../reading/report.ts';
import { wholeNumber } from './format.ts';
import type { MapObject } from './objects.ts';
import { byId, walk } from './route-graph.ts';
import type { Routes } from './routes.ts';
import { boolOf } from './properties.ts';

// Flight paths and sealed roads. Mistakes are warnings, since the first release ignored these properties.

const PROPERTIES = ['air', 'opens_at_wave'];

function isAir({ properties, report }: MapObject): boolean {
  const value = properties.get('air')?.value ?? false;
  const flag = boolOf(value);
  if (flag === undefined)
    report.warn(
      `its property "air" is ${quote(value)}, and is ignored. Make it a bool, and tick it for a flight path.`,
    );
  return flag ?? false;
}

function openingWave({ properties, report }: MapObject): number {
  const value = properties.get('opens_at_wave')?.value ?? 1;
  const wave = wholeNumber(value);
  if (wave >= 1) return wave;
  report.warn(`its property "opens_at_wave" is ${quote(value)}, and is ignored. Give a wave's number, from 1.`);
  return 1;
}

/** Sets `air` and `opensAtWave` on the waypoints. */
export function markSpecialStarts({ waypoints, starts, owners }: Routes): void {
  const startIds = new Set(starts);
  for (const { id, properties, report } of new Set(owners.values()))
    for (const name of PROPERTIES)
      if (properties.has(name) && !startIds.has(id)) report.warn(`its property ${quote(name)} works only on a start.`);

  const read = starts.map((id) => {
    const object = owners.get(id) as MapObject;
    return { id, object, air: isAir(object), wave: openingWave(object) };
  });
  if (!read.some(({ air, wave }) => !air && wave === 1)) {
    read[0]?.object.report.warn(
      'the map has no road that is open from wave 1, so "air" and "opens_at_wave" are ignored. Add one.',
    );
    return;
  }

  const nodes = byId(waypoints);
  for (const { id, wave } of read) if (wave > 1) (nodes.get(id) as Waypoint).opensAtWave = wave;
  const startsOf = (air: boolean): number[] => read.filter((start) => start.air === air).map(({ id }) => id);
  const road = new Set(walk(waypoints, startsOf(false)).reached);
  for (const waypoint of walk(waypoints, startsOf(true)).reached) if (!road.has(waypoint)) waypoint.air = true;
}
