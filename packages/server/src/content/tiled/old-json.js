import { isRecord } from '../read-json.ts';
import { Unreadable } from '../report.ts';
const MESSAGE = 'it is in the JSON format of Tiled 1.1 or older. Open it in a newer Tiled, and save it again.';
function records(list) {
    return Array.isArray(list) ? list.filter(isRecord) : [];
}
function hasOldLayers(parent, isVisible) {
    return records(parent.layers).some((layer) => {
        const isShown = isVisible && layer.visible !== false;
        // The objects of a hidden layer are not read.
        const hasOldObjects = isShown && records(layer.objects).some(({ properties }) => isRecord(properties));
        return isRecord(layer.properties) || hasOldObjects || hasOldLayers(layer, isShown);
    });
}
/** For a map, a tileset or a template. An old file that has none of the parts that changed is read as it is. */
export function checkJsonAge(document, report) {
    const tilesets = [document, ...records(document.tilesets)];
    const isOldTemplate = isRecord(document.object) && isRecord(document.object.properties);
    if (isOldTemplate || tilesets.some(({ tiles }) => isRecord(tiles)) || hasOldLayers(document, true))
        throw new Unreadable(MESSAGE);
    if (tilesets.some(({ tileproperties }) => isRecord(tileproperties)))
        report.warn(`the properties of its tiles are not read, since ${MESSAGE}`);
}
