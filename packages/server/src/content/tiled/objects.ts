import type { Point } from '@holdline/shared/content/level';
import { isRecord } from '../reading/read-json.ts';
import { Report } from '../reading/report.ts';
import { validate } from '../reading/validate.ts';
import { objectSchema, type TiledObject } from './format.ts';
import type { FlatLayer } from './layers.ts';
import { mergeProperties, sharedProperties, toProperties, type Properties } from './properties.ts';
import { resolveGid, type TileRef, type TilesetRange } from './tileset.ts';

export interface Template {
  object: TiledObject;
  tilesets: TilesetRange[];
}

/** An object with what it inherits from its template and its tile. Its position is within its layer. */
export interface MapObject extends Point {
  id: number;
  /** In lower case. */
  className: string;
  /** The class as it was written. A Tiled project needs the exact name. */
  exactClass: string;
  properties: Properties;
  /** True if it has any property, even one that the game ignores. */
  hasProperties: boolean;
  shape: 'point' | 'polyline' | 'polygon' | 'box';
  /** The points of a polyline or polygon, relative to the object's position. */
  points: Point[];
  width: number;
  height: number;
  rotation: number;
  opacity: number;
  tile: TileRef | null;
  isVisible: boolean;
  layer: FlatLayer;
  report: Report;
}

export interface ObjectSources {
  tilesets: TilesetRange[];
  openTemplate(written: string, report: Report): Template | null;
  mapReport: Report;
  /** Is called with each object as it is read, and may throw to stop at a limit. */
  onObject(object: MapObject): void;
}

const NO_POINTS: Point[] = [];

export function readObjects(layer: FlatLayer, sources: ObjectSources): MapObject[] {
  // A hidden layer is read only to explain links into it, so its own faults are ignored.
  const ignored = new Report();
  return layer.tiled.objects.flatMap((raw) => {
    const id = isRecord(raw) && typeof raw.id === 'number' ? raw.id : 'with no id';
    const report = layer.isVisible ? sources.mapReport.at(`object ${id}`) : ignored;
    const read = (): MapObject | null => {
      const own = validate(objectSchema, raw, report);
      return own && resolveObject(own, layer, sources, report);
    };
    const object = layer.isVisible ? report.attempt(read) : report.attemptAll(read);
    if (object) sources.onObject(object);
    return object ?? [];
  });
}

function resolveObject(own: TiledObject, layer: FlatLayer, sources: ObjectSources, report: Report): MapObject | null {
  const template = own.template && layer.isVisible ? sources.openTemplate(own.template, report) : undefined;
  if (template === null) return null;
  const object = template ? { ...template.object, ...own } : own;
  const isVisible = layer.isVisible && (object.visible ?? true);
  const tilesets = own.gid || !template ? sources.tilesets : template.tilesets;
  const tile = object.gid && isVisible ? resolveGid(object.gid, tilesets) : null;
  const details = tile?.tileset.detailsOf(tile.id);
  const size = tile?.tileset.staticTile(tile.id);
  const className = [own, template?.object, details].map((source) => source?.class || source?.type).find(Boolean);
  return {
    id: own.id ?? 0,
    className: className?.trim().toLowerCase() ?? '',
    exactClass: className ?? '',
    properties: mergeProperties(
      sharedProperties(details?.properties),
      sharedProperties(template?.object.properties),
      toProperties(own.properties),
    ),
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
function rounded(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}

/** Converts a point from the object's own coordinates, which rotate with it, to its layer's. */
export function inLayer(object: MapObject, { x, y }: Point): Point {
  const angle = (object.rotation * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: rounded(object.x + x * cos - y * sin), y: rounded(object.y + x * sin + y * cos) };
}

export function onMap(object: MapObject, point: Point): Point {
  const { x, y } = inLayer(object, point);
  return { x: rounded(x + object.layer.style.offsetX), y: rounded(y + object.layer.style.offsetY) };
}

/** A point of the object's box, given as shares of its size, in the object's own coordinates. */
export function inBox(object: MapObject, across: number, down: number): Point {
  const anchor = object.tile?.tileset.anchor ?? { x: 0, y: 0 };
  return { x: (across - anchor.x) * object.width, y: (down - anchor.y) * object.height };
}

export function centreOf(object: MapObject): Point {
  if (object.points.length === 0) return onMap(object, inBox(object, 0.5, 0.5));
  const middle = (axis: 'x' | 'y'): number => {
    const values = object.points.map((point) => point[axis]).sort((a, b) => a - b);
    return ((values[0] ?? 0) + (values.at(-1) ?? 0)) / 2;
  };
  return onMap(object, { x: middle('x'), y: middle('y') });
}
