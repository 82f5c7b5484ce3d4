import { isRecord } from '../read-json.ts';
import { Report } from '../report.ts';
import { validate } from '../validate.ts';
import { objectSchema } from './format.ts';
import { mergeProperties, sharedProperties, toProperties } from './properties.ts';
import { resolveGid } from './tileset.ts';
const NO_POINTS = [];
export function readObjects(layer, sources) {
    // A hidden layer is read only to explain links into it, so its own faults go unheard.
    const unheard = new Report();
    return layer.tiled.objects.flatMap((raw) => {
        const id = isRecord(raw) && typeof raw.id === 'number' ? raw.id : 'with no id';
        const report = layer.isVisible ? sources.mapReport.at(`object ${id}`) : unheard;
        const read = () => {
            const own = validate(objectSchema, raw, report);
            return own && resolveObject(own, layer, sources, report);
        };
        const object = layer.isVisible ? report.attempt(read) : report.attemptAll(read);
        if (object)
            sources.onObject(object);
        return object ?? [];
    });
}
function resolveObject(own, layer, sources, report) {
    const template = own.template && layer.isVisible ? sources.openTemplate(own.template, report) : undefined;
    if (template === null)
        return null;
    const object = template ? { ...template.object, ...own } : own;
    const isVisible = layer.isVisible && (object.visible ?? true);
    const tilesets = own.gid || !template ? sources.tilesets : template.tilesets;
    const tile = object.gid && isVisible ? resolveGid(object.gid, tilesets) : null;
    const details = tile?.tileset.detailsOf(tile.id);
    const size = tile?.tileset.still(tile.id);
    const className = [own, template?.object, details].map((source) => source?.class || source?.type).find(Boolean);
    return {
        id: own.id ?? 0,
        className: className?.trim().toLowerCase() ?? '',
        exactClass: className ?? '',
        properties: mergeProperties(sharedProperties(details?.properties), sharedProperties(template?.object.properties), toProperties(own.properties)),
        hasProperties: [own, template?.object, details].some((source) => source?.properties.length),
        shape: object.polyline ? 'polyline' : object.polygon ? 'polygon' : object.point ? 'point' : 'box',
        points: object.polyline ?? object.polygon ?? NO_POINTS,
        x: own.x ?? 0,
        y: own.y ?? 0,
        width: object.width || size?.width || 0,
        height: object.height || size?.height || 0,
        rotation: object.rotation ?? 0,
        opacity: object.opacity ?? 1,
        tile,
        isVisible,
        layer,
        report,
    };
}
/** Rounded, because the last digits of a sine can differ between JavaScript engines. */
function tidy(value) {
    return Math.round(value * 1e6) / 1e6 + 0;
}
/** From the object's own frame, which turns about its position, to its layer's. */
export function inLayer(object, { x, y }) {
    const angle = (object.rotation * Math.PI) / 180;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return { x: tidy(object.x + x * cos - y * sin), y: tidy(object.y + x * sin + y * cos) };
}
export function onMap(object, point) {
    const { x, y } = inLayer(object, point);
    return { x: tidy(x + object.layer.style.offsetX), y: tidy(y + object.layer.style.offsetY) };
}
/** A point of the object's box, given as shares of its size, in the object's own frame. */
export function inBox(object, across, down) {
    const anchor = object.tile?.tileset.anchor ?? { x: 0, y: 0 };
    return { x: (across - anchor.x) * object.width, y: (down - anchor.y) * object.height };
}
export function centreOf(object) {
    if (object.points.length === 0)
        return onMap(object, inBox(object, 0.5, 0.5));
    const middle = (axis) => {
        const values = object.points.map((point) => point[axis]).sort((a, b) => a - b);
        return ((values[0] ?? 0) + (values.at(-1) ?? 0)) / 2;
    };
    return onMap(object, { x: middle('x'), y: middle('y') });
}
