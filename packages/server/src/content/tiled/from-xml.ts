import type { Element } from './xml.ts';

// Rewrites Tiled's XML in the shape of its JSON. A bad value passes through as text, for validation to name.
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
  for (const [name, text] of Object.entries(element.attributes))
    json[name] = NUMBERS.has(name) ? toNumber(text) : BOOLEANS.has(name) ? text !== '0' && text !== 'false' : text;
  return json;
}

function propertyValue(property: Element): unknown {
  const { type, value = property.text } = property.attributes;
  if (type === 'list') return children(property, 'item').map((item) => ({ value: propertyValue(item) }));
  if (type === 'bool') return value === 'true';
  return type === 'int' || type === 'float' || type === 'object' ? toNumber(value) : value;
}

/** Attributes, custom properties and picture, which most elements can have. */
function common(element: Element): Json {
  const json = attributes(element);
  json.properties = children(child(element, 'properties'), 'property').map((property) => ({
    name: property.attributes.name,
    type: property.attributes.type,
    value: propertyValue(property),
  }));
  const image = child(element, 'image');
  if (!image) return json;
  const { source, width, height, trans } = attributes(image);
  return { ...json, image: source, imagewidth: width, imageheight: height, transparentcolor: trans };
}

function object(element: Element): Json {
  const json = common(element);
  for (const { tag, attributes: shape } of element.children) {
    if (tag === 'point') json.point = true;
    if (tag !== 'polyline' && tag !== 'polygon') continue;
    json[tag] = (shape.points?.match(/\S+/g) ?? []).map((pair) => {
      const [x, y] = pair.split(',').map(toNumber);
      return { x, y };
    });
  }
  return json;
}

function tileData(element: Element, encoding: string | undefined): unknown {
  if (encoding === 'base64') return element.text;
  if (encoding === 'csv') return (element.text.match(/[^\s,]+/g) ?? []).map(toNumber);
  return children(element, 'tile').map((tile) => toNumber(tile.attributes.gid ?? '0'));
}

function tileLayer(data: Element): Json {
  const { encoding, compression } = data.attributes;
  const chunks = children(data, 'chunk').map((chunk) => ({ ...attributes(chunk), data: tileData(chunk, encoding) }));
  return chunks.length > 0 ? { compression, chunks } : { compression, data: tileData(data, encoding) };
}

function layers(parent: Element): Json[] {
  return parent.children
    .filter(({ tag }) => LAYER_TYPES.has(tag))
    .map((element) => {
      const data = child(element, 'data');
      return {
        ...common(element),
        ...(data && tileLayer(data)),
        type: LAYER_TYPES.get(element.tag),
        objects: children(element, 'object').map(object),
        layers: layers(element),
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

export function fromXml(root: Element): Json {
  const type = root.tag;
  if (type === 'tileset') return { ...tileset(root), type };
  const tilesets = children(root, 'tileset').map(tileset);
  if (type === 'template') return { type, tileset: tilesets[0], object: children(root, 'object').map(object)[0] };
  return { ...common(root), type, tilesets, layers: layers(root) };
}
