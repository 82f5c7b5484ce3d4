import type { Spot } from '@holdline/shared/content/level';
import { distance } from 'fastest-levenshtein';
import { count, LIMITS } from '../limits.ts';
import { quote, Unreadable, type Report } from '../report.ts';
import { centreOf, type MapObject } from './objects.ts';

const KINDS = new Map<string, Spot['kind']>([
  ['melee', 'melee'],
  ['range', 'ranged'],
  ['ranged', 'ranged'],
]);

export function readSpots(objects: MapObject[], report: Report): Spot[] {
  const marked = objects.filter(({ properties }) => properties.has('place'));
  const spots = marked.flatMap((object) => {
    if (!object.isVisible) return [];
    const place = object.properties.get('place');
    const kind = typeof place === 'string' && KINDS.get(place.trim().toLowerCase());
    if (kind) return { id: object.id, kind, ...centreOf(object) };
    object.report.error(`its property "place" is ${quote(place ?? '')}. Set it to "melee" or "range".`);
    return [];
  });
  if (spots.length > LIMITS.spots) throw new Unreadable(`it has more spots than the limit of ${count(LIMITS.spots)}.`);
  if (!marked.some(({ isVisible }) => isVisible))
    report.warn('it has no visible spots, so nobody can defend. Give some objects the property "place".');
  return spots.sort((a, b) => a.id - b.id);
}

/** One edit away, or the same letters in another order. Maps have other words for other tools, so no further. */
function isSlipFor(word: string, typed: string): boolean {
  const letters = (text: string): string => [...text].sort().join('');
  return typed !== word && typed.length < 10 && (distance(word, typed) === 1 || letters(word) === letters(typed));
}

export function warnOfSlips({ properties, className, report }: MapObject): void {
  for (const name of properties.keys()) {
    const meant = ['place', 'start', 'next'].find((word) => isSlipFor(word, name));
    if (meant && !name.startsWith('next') && name !== 'text')
      report.warn(`its property ${quote(name)} does nothing. Did you mean "${meant}"?`);
  }
  const meant = ['route', 'keep'].find((word) => isSlipFor(word, className));
  if (meant) report.warn(`its class ${quote(className)} does nothing. Did you mean "${meant}"?`);
}
