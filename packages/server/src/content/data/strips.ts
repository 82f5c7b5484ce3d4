import type { Frame } from '../atlas/atlas.ts';
import type { Assets, Size } from '../reading/assets.ts';
import { formatCount, LIMITS } from '../reading/limits.ts';
import { quote, Unreadable, type Report } from '../reading/report.ts';
import type { AnimationEntry, SheetEntry } from './sprite-schemas.ts';

/** A strip that states no width has square cells, unless it is too narrow for even one. */
function cellWidth(picture: Size, height: number, count: number | undefined): number {
  if (count) return picture.width / Math.ceil(count / Math.max(Math.floor(picture.height / height), 1));
  if (picture.width <= height) return picture.width;
  if (picture.width % height === 0) return height;
  throw new Unreadable(
    `its ${picture.width} × ${picture.height} strip does not divide into square cells. Add "frame_count" or "width".`,
  );
}

/** The cells of an animation's own picture, from left to right and then down. Null if there is no picture to cut. */
export function stripFrames(
  written: string,
  animation: AnimationEntry,
  entry: SheetEntry,
  report: Report,
  assets: Assets,
): Frame[] | null {
  const problems = report.detached().at('sprite_sheet');
  const image = assets.add('picture', written, '', problems);
  report.mergeAsWarnings(problems, 'The strip is not used.');
  const picture = assets.sizeOf(image);
  if (!picture) return null;

  const { row, frame_count: count } = animation;
  const height = animation.height ?? entry.height ?? picture.height;
  const width = animation.width ?? entry.width ?? cellWidth(picture, height, count);
  // A width that comes from `frame_count` can be a hair too large in binary.
  const [columns, rows] = [Math.floor(picture.width / width + 1e-9), Math.floor(picture.height / height + 1e-9)];
  const strip = `the ${picture.width} × ${picture.height} picture ${quote(written)}`;
  const cells = `cells of ${formatCount(width)} × ${formatCount(height)}`;
  const fix = 'Check its "width", "height" and "frame_count".';
  if (row && row >= rows) throw new Unreadable(`row ${row} lies outside ${strip}. Check "row" and "height".`);
  const room = row === undefined ? columns * rows : columns * Math.min(rows, 1);
  if (room < (count ?? 1)) throw new Unreadable(`${strip} has room for ${room} ${cells}. ${fix}`);
  if ((count ?? room) > LIMITS.framesInAnimation)
    throw new Unreadable(
      `${strip} has more ${cells} than the limit of ${formatCount(LIMITS.framesInAnimation)}. ${fix}`,
    );
  if (picture.width - columns * width >= 1 || picture.height - rows * height >= 1 || (count && width % 1 !== 0))
    report.warn(`${strip} does not divide evenly into ${cells}. ${fix}`);

  return Array.from({ length: count ?? room }, (_, index) => ({
    image,
    part: { x: (index % columns) * width, y: (row ?? Math.floor(index / columns)) * height, width, height },
    canvas: { width, height },
    trim: { x: 0, y: 0 },
  }));
}
