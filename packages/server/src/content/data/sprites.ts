import type { Animation, Sprite } from '@holdline/shared/content/sprite';
import { z } from 'zod';
import type { Assets } from '../reading/assets.ts';
import { LIMITS } from '../reading/limits.ts';
import type { Report } from '../reading/report.ts';
import { identifier, offset, pixels, positivePixels, reference } from '@holdline/shared/content/fields';

type Sheet = Omit<Sprite, 'animations'>;

const PLACEHOLDER_SIZE = 64;
const gridIndex = z.int().min(0).max(10_000);

const animationSchema = z
  .object({
    row: gridIndex.default(0).describe('The row of the sheet, from 0.'),
    frames: z.array(gridIndex).min(1).max(LIMITS.framesInAnimation).describe('The column of each frame, from 0.'),
    duration: z.number().positive().max(60_000).default(100).describe('Milliseconds a frame.'),
    events: z
      .record(identifier, gridIndex)
      .default({})
      .describe('The index in "frames", from 0, at which "hit" lands a blow or "emit" fires a projectile.'),
  })
  .superRefine(({ frames, events }, context) => {
    for (const [event, frame] of Object.entries(events)) {
      if (frame < frames.length || frames.length === 0) continue;
      const message = `frame ${frame} is past the animation's end, so it would never fire. Use 0 to ${frames.length - 1}.`;
      context.addIssue({ code: 'custom', path: ['events', event], message });
    }
  });
type AnimationEntry = z.output<typeof animationSchema>;

const sheetSchema = z.object({
  sprite_sheet: reference('picture')
    .optional()
    .describe('A picture that holds a grid of frames. Default: a placeholder.'),
  x: pixels.default(0).describe("The grid's left edge in the sheet."),
  y: pixels.default(0).describe("The grid's top edge in the sheet."),
  width: positivePixels.optional().describe('The width of one cell. It is needed with "sprite_sheet".'),
  height: positivePixels.optional().describe('The height of one cell. It is needed with "sprite_sheet".'),
  size_x: positivePixels.optional().describe('The drawn width. Default: "width".'),
  size_y: positivePixels.optional().describe('The drawn height. Default: "height".'),
  offset_x: offset.optional().describe("The drawn cell's left edge, from the entity's position. Default: centred."),
  offset_y: offset.optional().describe("The drawn cell's top edge, from the entity's position. Default: centred."),
  face_right: z.boolean().default(true).describe('False if the art looks left.'),
});
type SheetEntry = z.output<typeof sheetSchema>;

export const figureSchema = sheetSchema.extend({
  offset_y: offset
    .optional()
    .describe("The drawn cell's top edge, from the feet. Default: it stands on its bottom edge."),
  animation: z.record(identifier, animationSchema).default({}).describe('Animations by name.'),
});

export const visualSchema = sheetSchema.extend({
  animation: animationSchema.prefault({ frames: [0] }).describe('Its one animation.'),
});

export const soundsField = z
  .record(identifier, reference('sound'))
  .default({})
  .describe('The sound of each event, "hit" or "emit".');

function toAnimation({ row, frames, duration, events }: AnimationEntry): Animation {
  return { row, frames, frameMs: duration, events };
}

/** `anchorY` places the entity within the cell if the entry gives no offset: 0.5 is the middle, and 1 the bottom. */
function toSheet(entry: SheetEntry, anchorY: number, report: Report, assets: Assets): Sheet {
  for (const key of ['width', 'height'] as const)
    if (entry.sprite_sheet && !entry[key]) report.at(key).error(`is missing. Add the ${key} of one cell of the sheet.`);
  const { x, y, width = PLACEHOLDER_SIZE, height = PLACEHOLDER_SIZE } = entry;
  const { size_x: sizeX = width, size_y: sizeY = height } = entry;
  const { offset_x: offsetX = -sizeX / 2, offset_y: offsetY = -sizeY * anchorY } = entry;
  const image = entry.sprite_sheet ? assets.add('picture', entry.sprite_sheet, '', report.at('sprite_sheet')) : null;
  return { image, x, y, width, height, sizeX, sizeY, offsetX, offsetY, faceRight: entry.face_right };
}

function checkFits({ row, frames }: Animation, sheet: Sheet, report: Report, assets: Assets): void {
  const picture = assets.sizeOf(sheet.image);
  const column = Math.max(...frames);
  const [right, bottom] = [sheet.x + (column + 1) * sheet.width, sheet.y + (row + 1) * sheet.height];
  if (picture && (right > picture.width || bottom > picture.height))
    report.warn(
      `column ${column} of row ${row} lies outside the ${picture.width} × ${picture.height} picture. Check "row", "frames", "width" and "height".`,
    );
}

export function toFigure(entry: z.output<typeof figureSchema>, report: Report, assets: Assets): Sprite {
  if (!entry.sprite_sheet) report.at('sprite_sheet').warn('is missing, so a placeholder is drawn.');
  const animations = Object.entries(entry.animation).map(
    ([name, animation]) => [name, toAnimation(animation)] as const,
  );
  const sheet = toSheet(entry, 1, report, assets);
  for (const [name, animation] of animations) checkFits(animation, sheet, report.at('animation', name), assets);
  return { ...sheet, animations: Object.fromEntries(animations) };
}

export function toVisual(entry: z.output<typeof visualSchema>, report: Report, assets: Assets): Sprite {
  const [sheet, idle] = [toSheet(entry, 0.5, report, assets), toAnimation(entry.animation)];
  checkFits(idle, sheet, report.at('animation'), assets);
  return { ...sheet, animations: { idle } };
}
