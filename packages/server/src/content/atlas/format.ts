import { z } from 'zod';
import { LIMITS } from '../reading/limits.ts';

// The JSON that Aseprite and TexturePacker export. Aseprite took TexturePacker's format, and added `duration` and
// `frameTags`. Keys that the game has no use for are ignored.

const name = z.string().max(300);
const position = z.number().min(-LIMITS.atlasSide).max(LIMITS.atlasSide);
const length = z.number().min(0).max(LIMITS.atlasSide);
const size = z.object({ w: length, h: length });
const point = z.object({ x: position, y: position });

const frameSchema = z.object({
  /** Its width and height are those of the upright frame, even if it is rotated. */
  frame: size.extend({ x: length, y: length }),
  rotated: z.boolean().nullish(),
  /** Where a trimmed frame lay on the artist's canvas, whose size is `sourceSize`. */
  spriteSourceSize: point.nullish(),
  sourceSize: z.object({ w: length.positive(), h: length.positive() }).nullish(),
  duration: z.number().positive().max(65_535).nullish(),
  /** The exporters disagree on this key's name. */
  pivot: point.nullish(),
  anchor: point.nullish(),
});
export type FrameJson = z.output<typeof frameSchema>;

export const frameListSchema = z.array(frameSchema.extend({ filename: name.default('') }));
export const frameHashSchema = z.record(name, frameSchema);

const tagSchema = z.object({
  name,
  from: z.int().min(0),
  to: z.int().min(0),
  direction: z.enum(['forward', 'reverse', 'pingpong', 'pingpong_reverse']).default('forward'),
  /** Aseprite writes this number as text. */
  repeat: z.coerce.number().int().min(0).default(0),
});
export type TagJson = z.output<typeof tagSchema>;

const pictureSchema = z.object({
  image: z.string().nullish(),
  size: z.object({ w: z.number(), h: z.number() }).nullish(),
});
export type PictureJson = z.output<typeof pictureSchema>;

export const atlasSchema = z.object({
  frames: z.unknown().optional(),
  /** Phaser 3's form, with the frames of each picture. */
  textures: z.array(pictureSchema.extend({ frames: z.unknown() })).optional(),
  animations: z.record(name, z.array(name).max(LIMITS.framesInAnimation)).default({}),
  meta: pictureSchema
    .extend({
      app: z.string().default(''),
      frameTags: z.array(tagSchema).max(LIMITS.tagsInAtlas).default([]),
      layers: z.array(z.object({ name })).max(LIMITS.tagsInAtlas).catch([]).default([]),
      related_multi_packs: z.array(z.string()).max(100).default([]),
    })
    .prefault({}),
});
export type AtlasJson = z.output<typeof atlasSchema>;
