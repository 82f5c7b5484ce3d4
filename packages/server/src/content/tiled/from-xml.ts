import type { PartCount } from './part-count.ts';
import type { Element } from './xml.ts';

// Rewrites Tiled's XML in the shape of its JSON. A bad value passes through as text, so that validation can report it.
type Json = Record<string, unknown>;

const NUMBERS = new Set(
  `id gid firstgid tileid x y width height tilewidth tileheight tilecount columns margin spacing
   offsetx offsety opacity rotation duration`.split(/\s+/),
);
const BOOLEANS = new Set(['visible', 'infinite', 'repeatx', 'repeaty']);
const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

function toNumber(text: string): number | string {
  return text.trim() && Number.isFinite(Number(text)) ? Number(text) : text;
}

function child(parent: Element | undefined, tag: string): Element | undefined {
  return parent?.children.find((element) => element.tag === tag);
}

function children(parent: Element | undefined, tag: string): Element[] {
  return parent?.children.filter((element) => element.tag === tag) ?? [];
}

function attributes(element: Element): Json {
  const json: Json = {};
  for (const name in element.attributes) {
    const text = element.attributes[name] as string;
    json[name] = NUMBERS.has(name) ? toNumber(text) : BOOLEANS.has(name) ? text !== '0' && text !== 'false' : text;
  }
  return json;
}

function propertyValue(property: Element): unknown {
  // An object type's property has a `default` in place of a `value`.
  const { type, value = property.attributes.default ?? property.text } = property.attributes;
  if (type === 'list') return children(property, 'item').map((item) => ({ value: propertyValue(item) }));
  if (type === 'bool') return value === 'true';
  return type === 'int' || type === 'float' || type === 'object' ? toNumber(value) : value;
}

function properties(parent: Element | undefined): Json[] {
  return children(parent, 'property').map((property) => {
    const { name, type, propertytype } = property.attributes;
    return { name, type, propertytype, value: propertyValue(property) };
  });
}

/** Attributes, custom properties and picture, which most elements can have. */
function common(element: Element): Json {
  const json = attributes(element);
  json.properties = properties(child(element, 'properties'));
  const image = child(element, 'image');
  if (!image) return json;
  const { source, width, height, trans } = attributes(image);
  return { ...json, image: source, imagewidth: width, imageheight: height, transparentcolor: trans };
}

function object(element: Element, parts: PartCount): Json {
  const json = common(element);
  for (const { tag, attributes: shape } of element.children) {
    if (tag === 'point') json.point = true;
    if (tag !== 'polyline' && tag !== 'polygon') continue;
    json[tag] = Array.from(shape.points?.matchAll(/\S+/g) ?? [], ([pair]) => {
      parts.add('points');
      const [x, y] = pair.split(',', 2).map(toNumber);
      return { x, y };
    });
  }
  return json;
}

function tileData(element: Element, encoding: string | undefined, parts: PartCount): unknown {
  if (encoding === 'base64') return element.text;
  if (encoding === 'csv')
    return Array.from(element.text.matchAll(/[^\s,]+/g), ([cell]) => {
      parts.add('cells');
      return toNumber(cell);
    });
  return children(element, 'tile').map((tile) => toNumber(tile.attributes.gid ?? '0'));
}

function tileLayer(data: Element, parts: PartCount): Json {
  const { encoding, compression } = data.attributes;
  const chunks = children(data, 'chunk').map((chunk) => ({
    ...attributes(chunk),
    data: tileData(chunk, encoding, parts),
  }));
  return chunks.length > 0 ? { compression, chunks } : { compression, data: tileData(data, encoding, parts) };
}

function layers(parent: Element, parts: PartCount): Json[] {
  return parent.children
    .filter(({ tag }) => LAYER_TYPES.has(tag))
    .map((element) => {
      const data = child(element, 'data');
      return {
        ...common(element),
        ...(data && tileLayer(data, parts)),
        type: LAYER_TYPES.get(element.tag),
        objects: children(element, 'object').map((each) => object(each, parts)),
        layers: layers(element, parts),
      };
    });
}

function tileset(element: Element): Json {
  const offset = child(element, 'tileoffset');
  const tiles = children(element, 'tile').map((tile) => ({
    ...common(tile),
    animation: children(child(tile, 'animation'), 'frame').map(attributes),
  }));
  return { ...common(element), tileoffset: offset && attributes(offset), tiles };
}

export function fromXml(root: Element, parts: PartCount): Json {
  const type = root.tag;
  if (type === 'tileset') return { ...tileset(root), type };
  const tilesets = children(root, 'tileset').map(tileset);
  if (type === 'template')
    return { type, tileset: tilesets[0], object: children(root, 'object').map((each) => object(each, parts))[0] };
  return { ...common(root), type, tilesets, layers: layers(root, parts) };
}

export function objectTypesFromXml(root: Element): Json[] {
  return children(root, 'objecttype').map((type) => ({ name: type.attributes.name, properties: properties(type) }));
}
