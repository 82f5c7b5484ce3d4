import { identifier, reference } from '@holdline/shared/content/fields';
import type { Animation, Cell, Sprite } from '@holdline/shared/content/sprite';
import { z } from 'zod';
import type { Frame } from '../atlas/atlas.ts';
import type { Assets } from '../reading/assets.ts';
import type { Report } from '../reading/report.ts';
import { ClipFinder, NO_PICTURE, type Clip } from './clips.ts';
import type { AnimationEntry, figureSchema, SheetEntry, visualSchema } from './sprite-schemas.ts';

type Sheet = Omit<Sprite, 'animations'>;

const PLACEHOLDER_SIZE = 64;
const DEFAULT_FRAME_MS = 100;
/** Where the entity is within its cell, as a fraction of the height, if nothing gives an offset. */
const ANCHOR_Y = { figure: 1, visual: 0.5 };

export const soundsField = z
  .record(identifier, reference('sound'))
  .default({})
  .describe('The sound of each event, "hit" or "emit".');

/** `model` is the frame that gives the cell's size where there is no grid. */
function toSheet(entry: SheetEntry, model: Frame | undefined, anchorY: number, report: Report, assets: Assets): Sheet {
  for (const key of ['width', 'height'] as const)
    if (entry.sprite_sheet && !entry[key]) report.at(key).error(`is missing. Add the ${key} of one cell of the sheet.`);
  const { x, y, width = model?.canvas.width ?? PLACEHOLDER_SIZE } = entry;
  const { height = model?.canvas.height ?? PLACEHOLDER_SIZE } = entry;
  // With no grid, one drawn size is enough, and the other keeps the proportions.
  const scale = model ? (entry.size_x ? entry.size_x / width : (entry.size_y ?? height) / height) : 1;
  const { size_x: sizeX = width * scale, size_y: sizeY = height * scale } = entry;
  const { offset_x: offsetX = -sizeX * (model?.pivot?.x ?? 0.5) } = entry;
  const { offset_y: offsetY = -sizeY * (model?.pivot?.y ?? anchorY) } = entry;
  const grid = entry.sprite_sheet ? assets.add('picture', entry.sprite_sheet, '', report.at('sprite_sheet')) : null;
  return { image: grid, x, y, width, height, sizeX, sizeY, offsetX, offsetY, faceRight: entry.face_right };
}

/**
 * Draws a frame at the sheet's scale. A canvas of another size shares the anchor of the sheet's cell, so a wider
 * attack grows to both sides, and a taller one upwards.
 */
function toCell(frame: Frame, own: AnimationEntry, entry: SheetEntry, sheet: Sheet, anchorY: number): Cell {
  const { image, part, rotated, canvas, trim, pivot } = frame;
  const [across, down] = [sheet.sizeX / sheet.width, sheet.sizeY / sheet.height];
  const [width, height] = [canvas.width * across, canvas.height * down];
  const left = pivot && entry.offset_x === undefined ? -width * pivot.x : sheet.offsetX + (sheet.sizeX - width) * 0.5;
  const top =
    pivot && entry.offset_y === undefined ? -height * pivot.y : sheet.offsetY + (sheet.sizeY - height) * anchorY;
  const box = {
    x: (own.offset_x ?? left) + trim.x * across,
    y: (own.offset_y ?? top) + trim.y * down,
    width: (rotated ? part.height : part.width) * across,
    height: (rotated ? part.width : part.height) * down,
  };
  return { image, part, box, ...(rotated && { rotated }) };
}

function toTiming({ entry, frames }: Clip, count: number, report: Report): Pick<Animation, 'frameMs' | 'frameTimesMs'> {
  const { duration, durations } = entry;
  const fits = durations?.length === count;
  if (durations && !fits)
    report
      .at('durations')
      .warn(`has ${durations.length} times for ${count} frames, so it is not used. Give one for each.`);
  const times = fits ? durations : frames?.map(({ durationMs }) => duration ?? durationMs ?? DEFAULT_FRAME_MS);
  if (!times || new Set(times).size === 1) return { frameMs: times?.[0] ?? duration ?? DEFAULT_FRAME_MS };
  return { frameMs: times.reduce((sum, ms) => sum + ms) / count, frameTimesMs: times };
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

function toSprite(
  finder: ClipFinder,
  entry: SheetEntry,
  clips: Map<string, Clip>,
  report: Report,
  assets: Assets,
): Sprite {
  const anchorY = ANCHOR_Y[finder.kind];
  const drawn = [clips.get('idle'), clips.get('walk'), ...clips.values()]
    .map((clip) => clip?.frames?.[0])
    .find((frame) => frame?.image);
  const sheet = toSheet(entry, entry.sprite_sheet ? undefined : drawn, anchorY, report, assets);
  // With no grid, there is no first cell to rest on.
  if (drawn && !sheet.image && !clips.has('idle') && !clips.has('walk'))
    clips.set('idle', { entry: { events: {} }, frames: [drawn] });

  const toAnimation = (clip: Clip, where: Report): Animation => {
    const { row = 0, frames: columns = [], events } = clip.entry;
    // Once `image` is a strip or an atlas, an animation in a grid that isn't there must not be cut from it.
    const played = clip.frames ?? (drawn && !sheet.image ? columns.map(() => NO_PICTURE) : null);
    const timing = toTiming(clip, (played ?? columns).length, where);
    if (!played) {
      const animation = { row, frames: columns, ...timing, events };
      checkFits(animation, sheet, where, assets);
      for (const key of ['offset_x', 'offset_y'] as const)
        if (clip.entry[key] !== undefined) where.at(key).warn("does nothing in a grid. Set the entry's offset.");
      return animation;
    }
    const distinct = [...new Set(played)];
    const cells = distinct.map((frame) => toCell(frame, clip.entry, entry, sheet, anchorY));
    return { row: 0, frames: played.map((frame) => distinct.indexOf(frame)), cells, ...timing, events };
  };
  const animations = [...clips].map(([name, clip]) => {
    const where = finder.kind === 'figure' ? report.at('animation', name) : report.at('animation');
    return [name, toAnimation(clip, where)] as const;
  });
  return {
    ...sheet,
    image: sheet.image ?? drawn?.image ?? null,
    ...((entry.pixel_art ?? finder.isPixelArt) && { pixelArt: true }),
    animations: Object.fromEntries(animations),
  };
}

export function toFigure(entry: z.output<typeof figureSchema>, report: Report, assets: Assets): Sprite {
  const listed = Object.values(entry.animation);
  if (![entry, ...listed].some(({ sprite_sheet, atlas }) => sprite_sheet || atlas))
    report.at('sprite_sheet').warn('is missing, so a placeholder is drawn.');
  const finder = new ClipFinder('figure', entry, listed, report, assets);
  const clips = new Map<string, Clip>();
  for (const [name, animation] of Object.entries(entry.animation)) {
    const clip = finder.find(name, animation, report.at('animation', name));
    if (clip) clips.set(name, clip);
  }
  for (const [name, clip] of finder.unlisted(entry.animation, report.at('atlas'))) clips.set(name, clip);
  return toSprite(finder, entry, clips, report, assets);
}

export function toVisual(entry: z.output<typeof visualSchema>, report: Report, assets: Assets): Sprite {
  const firstCell = { frames: [0], events: {} };
  const { animation = entry.atlas && !entry.sprite_sheet ? { events: {} } : firstCell } = entry;
  const finder = new ClipFinder('visual', entry, [animation], report, assets);
  const idle = finder.find('idle', animation, report.at('animation')) ?? { entry: firstCell, frames: null };
  return toSprite(finder, entry, new Map([['idle', idle]]), report, assets);
}
