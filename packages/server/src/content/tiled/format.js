import { z } from 'zod';
// Tiled's JSON format, as far as the game reads it. XML is first converted to the same shape.
/** Tiled writes 6 digits to XML and 15 to JSON. Both must give the same level. */
const real = z
    .number()
    .min(-1e6)
    .max(1e6)
    .overwrite((value) => (Number.isInteger(value) ? value : Number(value.toPrecision(6))) + 0);
const size = z.int().min(0).max(1e6);
const cellIndex = z.int().min(-1e6).max(1e6);
const gid = z.int().min(0).max(0xffffffff);
const colour = z.string().regex(/^#?([\da-f]{2})?[\da-f]{6}$/i, 'must be a colour such as #336699.');
export const propertyList = z
    .array(z.object({
    name: z.string(),
    type: z.string().optional(),
    propertytype: z.unknown().optional(),
    value: z.unknown().optional(),
}))
    .default([]);
/** Tiled 1.9 wrote `class`; versions before and after it write `type`. */
const classFields = { type: z.string().optional(), class: z.string().optional() };
const points = z.array(z.object({ x: real, y: real }));
export const objectSchema = z
    .object({
    id: z.int().min(0).max(1e9),
    ...classFields,
    template: z.string(),
    gid,
    x: real,
    y: real,
    width: real,
    height: real,
    rotation: real,
    opacity: real,
    visible: z.boolean(),
    point: z.boolean(),
    polyline: points,
    polygon: points,
})
    .partial()
    .extend({ properties: propertyList });
const tileData = z.union([z.string(), z.custom(Array.isArray)], { error: 'must be a list of tiles.' });
const chunkSchema = z.object({ x: cellIndex, y: cellIndex, width: size, height: size, data: tileData });
export const layerSchema = z.object({
    type: z.enum(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
    visible: z.boolean().default(true),
    opacity: real.default(1),
    offsetx: real.default(0),
    offsety: real.default(0),
    tintcolor: colour.optional(),
    class: z.unknown().optional(),
    mode: z.string().default('normal'),
    properties: propertyList,
    width: size.default(0),
    height: size.default(0),
    data: tileData.optional(),
    chunks: z.array(chunkSchema).optional(),
    compression: z.enum(['', 'zlib', 'gzip', 'zstd']).default(''),
    draworder: z.string().default('topdown'),
    objects: z.array(z.unknown()).default([]),
    image: z.string().default(''),
    repeatx: z.boolean().default(false),
    repeaty: z.boolean().default(false),
    layers: z.array(z.unknown()).default([]),
});
const tileSchema = z.object({
    id: gid,
    ...classFields,
    properties: propertyList,
    image: z.string().optional(),
    imagewidth: size.optional(),
    imageheight: size.optional(),
    x: size.default(0),
    y: size.default(0),
    width: size.optional(),
    height: size.optional(),
    animation: z.array(z.object({ tileid: gid, duration: z.int().min(0) })).default([]),
});
export const tilesetSchema = z.object({
    name: z.string().default(''),
    tilewidth: size,
    tileheight: size,
    tilecount: gid.default(0),
    columns: size.default(0),
    margin: size.default(0),
    spacing: size.default(0),
    image: z.string().optional(),
    imagewidth: size.default(0),
    imageheight: size.default(0),
    transparentcolor: z.string().optional(),
    tilerendersize: z.string().default('tile'),
    fillmode: z.unknown().optional(),
    objectalignment: z.string().default('unspecified'),
    tileoffset: z.object({ x: real.default(0), y: real.default(0) }).prefault({}),
    tiles: z.array(tileSchema).default([]),
});
/** With no `source`, the tileset's own keys are here too. */
const tilesetLink = z.looseObject({ firstgid: gid.min(1), source: z.string().optional() });
export const templateSchema = z.object({ object: objectSchema, tileset: tilesetLink.optional() });
export const mapSchema = z.object({
    orientation: z.string().default('orthogonal'),
    renderorder: z.enum(['right-down', 'right-up', 'left-down', 'left-up']).default('right-down'),
    infinite: z.boolean().default(false),
    width: size,
    height: size,
    tilewidth: size.min(1),
    tileheight: size.min(1),
    backgroundcolor: colour.optional(),
    tilesets: z.array(tilesetLink).default([]),
    layers: z.array(z.unknown()),
});
/** A property may hold its number as an object link, an int or a string. NaN if it holds none. */
export function wholeNumber(value) {
    const number = typeof value === 'string' ? Number(value) : value;
    return typeof number === 'number' && Number.isInteger(number) ? number : NaN;
}
