import { identifier, later, offset, pixels, positivePixels, reference } from '@holdline/shared/content/fields';
import { z } from 'zod';
import { LIMITS } from '../reading/limits.ts';

const gridIndex = z.int().min(0).max(10_000);
const frameMs = z.number().positive().max(60_000);

export function pastEnd(frame: number, frameCount: number): string {
  return `frame ${frame} is past the animation's end, so it would never fire. Use 0 to ${frameCount - 1}.`;
}

const animationSchema = z
  .object({
    row: gridIndex.optional().describe('The row of the sheet, from 0. Default: 0, or every row of its own strip.'),
    frames: z
      .array(gridIndex)
      .min(1)
      .max(LIMITS.framesInAnimation)
      .optional()
      .describe(
        'The column of each frame, from 0. With a strip or a tag, it picks from its frames. Default there: all.',
      ),
    duration: frameMs.optional().describe("Milliseconds a frame. Default: the atlas's times, or 100."),
    events: z
      .record(identifier, gridIndex)
      .default({})
      .describe('The frame, counted from 0 as it is played, at which "hit" lands a blow or "emit" fires a projectile.'),
    durations: later(
      z.array(frameMs).max(LIMITS.framesInAnimation).optional().describe('Milliseconds for each frame in turn.'),
    ),
    sprite_sheet: later(reference('picture').optional().describe('Its own strip: a picture with only its frames.')),
    frame_count: later(
      z
        .int()
        .min(1)
        .max(LIMITS.framesInAnimation)
        .optional()
        .describe('How many frames its strip has. Default: as many as fit.'),
    ),
    width: later(
      positivePixels
        .optional()
        .describe('The width of a cell of its strip. Default: the entry\'s, or by "frame_count", or square.'),
    ),
    height: later(
      positivePixels.optional().describe("The height of a cell of its strip. Default: the entry's, or the picture's."),
    ),
    atlas: later(z.string().optional().describe("The path of its own JSON atlas. Default: the entry's.")),
    tag: later(
      z.string().optional().describe("The atlas's name for this animation, or for one frame. Default: its own name."),
    ),
    offset_x: later(offset.optional().describe("With a strip or a tag: its drawn cell's left edge, if it differs.")),
    offset_y: later(offset.optional().describe("With a strip or a tag: its drawn cell's top edge, if it differs.")),
  })
  .superRefine(({ frames = [], events }, context) => {
    for (const [event, frame] of Object.entries(events))
      if (frames.length > 0 && frame >= frames.length)
        context.addIssue({ code: 'custom', path: ['events', event], message: pastEnd(frame, frames.length) });
  });
export type AnimationEntry = z.output<typeof animationSchema>;

const sheetSchema = z.object({
  sprite_sheet: reference('picture')
    .optional()
    .describe('A picture that holds a grid of frames. Default: strips, an atlas or a placeholder.'),
  atlas: later(z.string().optional().describe('The path of a JSON atlas from Aseprite or TexturePacker.')),
  atlas_prefix: later(
    z.string().optional().describe('In an atlas that holds several figures, how the names of this one begin.'),
  ),
  x: pixels.default(0).describe("The grid's left edge in the sheet."),
  y: pixels.default(0).describe("The grid's top edge in the sheet."),
  width: positivePixels.optional().describe('The width of one cell. It is needed with "sprite_sheet".'),
  height: positivePixels.optional().describe('The height of one cell. It is needed with "sprite_sheet".'),
  size_x: positivePixels.optional().describe('The drawn width. Default: "width".'),
  size_y: positivePixels.optional().describe('The drawn height. Default: "height".'),
  offset_x: offset.optional().describe("The drawn cell's left edge, from the entity's position. Default: centred."),
  offset_y: offset.optional().describe("The drawn cell's top edge, from the entity's position. Default: centred."),
  face_right: z.boolean().default(true).describe('False if the art looks left.'),
  pixel_art: later(
    z.boolean().optional().describe("True to enlarge it without smoothing. Default: true for Aseprite's atlases."),
  ),
});
export type SheetEntry = z.output<typeof sheetSchema>;

export const figureSchema = sheetSchema.extend({
  offset_y: offset
    .optional()
    .describe("The drawn cell's top edge, from the feet. Default: it stands on its bottom edge."),
  animation: z
    .record(identifier, animationSchema)
    .default({})
    .describe("Animations by name. An atlas's tags are animations without being listed."),
});

export const visualSchema = sheetSchema.extend({
  animation: animationSchema.optional().describe("Its one animation. Default: the atlas's, or the first cell."),
});
