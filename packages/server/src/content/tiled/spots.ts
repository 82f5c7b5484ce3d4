import type { Spot } from '@holdline/shared/content/level';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import { quote, type Report } from '../reading/report.ts';
import { isAlmost, suggestion } from '../reading/suggest.ts';
import { centreOf, type MapObject } from './objects.ts';
import { OBJECT_PROPERTIES } from './properties.ts';

const KINDS = new Map<string, Spot['kind']>([
  ['melee', 'melee'],
  ['range', 'ranged'],
  ['ranged', 'ranged'],
]);

export function readSpots(objects: MapObject[], report: Report): Spot[] {
  const marked = objects.filter(({ properties }) => properties.has('place'));
  const spots = marked.flatMap((object) => {
    if (!object.isVisible) return [];
    const place = object.properties.get('place')?.value;
    const kind = typeof place === 'string' && KINDS.get(place.trim().toLowerCase());
    const given = object.properties.get('spot_effect')?.value;
    const effect = typeof given === 'string' && given.trim();
    if (kind) return { id: object.id, kind, ...centreOf(object), ...(effect && { effect }) };
    object.report.error(`its property "place" is ${quote(place ?? '')}. Set it to "melee" or "range".`);
    return [];
  });
  if (!marked.some(({ isVisible }) => isVisible))
    report.warn('it has no visible spots, so nobody can defend. Give some objects the property "place".');
  return spots.sort((a, b) => a.id - b.id);
}

/** It only warns, since the first release ignored the property. */
export function dropUnknownEffects(spots: Spot[], statuses: Pack['statuses'], report: Report): void {
  for (const spot of spots) {
    if (spot.effect === undefined || lookup(statuses, spot.effect)) continue;
    const hint = suggestion(spot.effect, Object.keys(statuses));
    report
      .at(`object ${spot.id}`)
      .warn(`there is no status ${quote(spot.effect)}, so its "spot_effect" is ignored. ${hint}`);
    delete spot.effect;
  }
}

export function warnOfTypos({ properties, className, report }: MapObject): void {
  const typoFor = (typed: string, words: string[]): string | undefined =>
    words.find((word) => word !== typed && isAlmost(word, typed));
  for (const name of properties.keys()) {
    const meant = typoFor(name, OBJECT_PROPERTIES);
    if (meant && !name.startsWith('next'))
      report.warn(`its property ${quote(name)} does nothing. Did you mean "${meant}"?`);
  }
  const meant = typoFor(className, ['route', 'keep']);
  if (meant) report.warn(`its class ${quote(className)} does nothing. Did you mean "${meant}"?`);
}
