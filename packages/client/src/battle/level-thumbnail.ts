import type { Level } from '@holdline/shared/content/level';
import type { Pack } from '@holdline/shared/content/pack';
import { withMapArt } from '../net/api.ts';
import { MapPainter } from './map/map-painter.ts';
import { mapPictureIds } from './map/map-sprites.ts';
import { createContext2D } from './pictures/canvas.ts';
import { cutCell, paintBitmap, restingCell } from './pictures/cells.ts';
import { Pictures } from './pictures/pictures.ts';
import { KEEP_BOX, keepPosition, paintKeep } from './placeholders/terrain.ts';

/** Covers the canvas with the level's map, cropping what doesn't fit. */
export async function drawLevelThumbnail(canvas: HTMLCanvasElement, pack: Pack, packLevel: Level): Promise<void> {
  const level = await withMapArt(pack, packLevel);
  const { bounds } = level;
  const { keep } = pack.visuals;
  const pictures = await Pictures.load([...mapPictureIds(level.art), keep ? restingCell(keep).image : null]);
  const cover = Math.max(canvas.width / bounds.width, canvas.height / bounds.height);
  // The scale is rounded to sixteenths, so that common tile sizes come to whole pixels.
  const scale = Math.ceil(cover * 16) / 16;
  const painter = new MapPainter(level, pictures, scale);
  const ctx = createContext2D(bounds.width * scale, bounds.height * scale);
  painter.paint(ctx, bounds.x * scale, bounds.y * scale, painter.sprites);
  if (level.keep || painter.usesPlaceholders) {
    const { x, y } = keepPosition(level);
    const cell = keep && cutCell(pictures, keep, restingCell(keep), scale);
    const { ctx: picture, box } = cell ?? paintBitmap(KEEP_BOX, scale, (keepCtx) => paintKeep(keepCtx, 0));
    ctx.drawImage(picture.canvas, x + box.x, y + box.y, box.width, box.height);
  }
  pictures.release();
  const [width, height] = [bounds.width * cover, bounds.height * cover];
  canvas
    .getContext('2d')
    ?.drawImage(ctx.canvas, (canvas.width - width) / 2, (canvas.height - height) / 2, width, height);
}
