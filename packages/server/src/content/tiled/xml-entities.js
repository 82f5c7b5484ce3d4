import { COMMON_HTML, CURRENCY, EntityDecoder } from '@nodable/entities';
import { LIMITS, MEGABYTE } from '../limits.ts';
import { Unreadable } from '../report.ts';
const MOST_ENTITIES = 1000;
/** Comments and CDATA are matched only to be passed over. */
const DECLARATION = /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<!ENTITY\s+([\w.-]+)\s+(?:"([^"]*)|'([^']*))?/gs;
function declaredIn(xml) {
    const entities = new Map();
    for (const [, name, doubleQuoted, value = doubleQuoted] of xml.matchAll(DECLARATION)) {
        if (name === undefined)
            continue;
        if (value === undefined || entities.size >= MOST_ENTITIES)
            throw new Unreadable('the XML cannot be read, for the entities that it declares. Save it again from Tiled.');
        entities.set(name, value);
    }
    return Object.fromEntries(entities);
}
/** Decodes the values of one file. Released packs may use HTML's common entities, which XML lacks. */
export function entityDecoder(xml) {
    const decoder = new EntityDecoder({
        namedEntities: { ...COMMON_HTML, ...CURRENCY },
        // The decoder takes 0 for no limit.
        limit: { maxExpandedLength: Math.max(1, LIMITS.fileBytes - xml.length) },
    });
    decoder.addInputEntities(declaredIn(xml));
    return (value) => {
        try {
            return decoder.decode(value);
        }
        catch {
            throw new Unreadable(`its entities take it past the limit of ${LIMITS.fileBytes / MEGABYTE} MB a file.`);
        }
    };
}
