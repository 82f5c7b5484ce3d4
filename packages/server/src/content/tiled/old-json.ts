import { isRecord } from '../reading/read-json.ts';
import { Unreadable, type Report } from '../reading/report.ts';

// Before Tiled 1.2, JSON kept properties and tiles in objects by name or id, where it now has lists.

type Json = Record<string, unknown>;

const MESSAGE = 'it is in the JSON format of Tiled 1.1 or older. Open it in a newer Tiled, and save it again.';

function records(list: unknown): Json[] {
  return Array.isArray(list) ? list.filter(isRecord) : [];
}

function hasOldLayers(parent: Json, isVisible: boolean): boolean {
  return records(parent.layers).some((layer) => {
    const isShown = isVisible && layer.visible !== false;
    // The objects of a hidden layer are not read.
    const hasOldObjects = isShown && records(layer.objects).some(({ properties }) => isRecord(properties));
    return isRecord(layer.properties) || hasOldObjects || hasOldLayers(layer, isShown);
  });
}

/** Refuses a map, tileset or template in the old format. An old file that has none of the changed parts is accepted. */
export function checkForOldJson(document: Json, report: Report): void {
  const tilesets = [document, ...records(document.tilesets)];
  const isOldTemplate = isRecord(document.object) && isRecord(document.object.properties);
  if (isOldTemplate || tilesets.some(({ tiles }) => isRecord(tiles)) || hasOldLayers(document, true))
    throw new Unreadable(MESSAGE);
  if (tilesets.some(({ tileproperties }) => isRecord(tileproperties)))
    report.warn(`the properties of its tiles are not read, since ${MESSAGE}`);
}
