import { COMMON_HTML, CURRENCY, EntityDecoder } from '@nodable/entities';
import { LIMITS, MEGABYTE } from '../reading/limits.ts';
import { Unreadable } from '../reading/report.ts';

const MAX_ENTITIES = 1000;

/** Comments and CDATA are matched only so that they are skipped. */
const DECLARATION = /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<!ENTITY\s+([\w.-]+)\s+(?:"([^"]*)|'([^']*))?/gs;

function declaredIn(xml: string): Record<string, string> {
  const entities = new Map<string, string>();
  for (const [, name, doubleQuoted, value = doubleQuoted] of xml.matchAll(DECLARATION)) {
    if (name === undefined) continue;
    if (value === undefined || entities.size >= MAX_ENTITIES)
      throw new Unreadable('the XML cannot be read, for the entities that it declares. Save it again from Tiled.');
    entities.set(name, value);
  }
  return Object.fromEntries(entities);
}

/** Decodes the values of one file. Released packs may use HTML's common entities, which XML lacks. */
export function entityDecoder(xml: string): (value: string) => string {
  const decoder = new EntityDecoder({
    namedEntities: { ...COMMON_HTML, ...CURRENCY },
    // The decoder takes 0 for no limit.
    limit: { maxExpandedLength: Math.max(1, LIMITS.fileBytes - xml.length) },
  });
  decoder.addInputEntities(declaredIn(xml));
  return (value) => {
    try {
      return decoder.decode(value);
    } catch {
      throw new Unreadable(`its entities take it past the limit of ${LIMITS.fileBytes / MEGABYTE} MB a file.`);
    }
  };
}
