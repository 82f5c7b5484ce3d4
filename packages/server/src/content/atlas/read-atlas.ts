import { posix, win32 } from 'node:path';
import type { AssetId } from '@holdline/shared/content/sprite';
import type { Assets } from '../reading/assets.ts';
import { formatCount, LIMITS } from '../reading/limits.ts';
import { isRecord, readJson } from '../reading/read-json.ts';
import { quote, Unreadable, type Report } from '../reading/report.ts';
import { validate } from '../reading/validate.ts';
import type { Atlas, NamedFrame } from './atlas.ts';
import { atlasSchema, frameHashSchema, frameListSchema } from './format.ts';
import type { AtlasJson, FrameJson, PictureJson } from './format.ts';
import { splitNumber, withoutExtension } from './names.ts';
import { tagsFromLists, tagsFromNames, tagsFromRanges } from './tags.ts';

interface AtlasFile {
  json: AtlasJson;
  frames: NamedFrame[];
}

function toFrame(name: string, json: FrameJson, image: AssetId | null): NamedFrame {
  const { frame, rotated, spriteSourceSize, sourceSize, duration } = json;
  // An exporter may trim an empty frame to nothing.
  const [width, height] = [frame.w || 1, frame.h || 1];
  const pivot = json.pivot ?? json.anchor;
  // Exporters write the centre or the corner when the artist has chosen nothing.
  const isChosen = pivot && !(pivot.x === pivot.y && (pivot.x === 0.5 || pivot.x === 0));
  return {
    name,
    image,
    part: { x: frame.x, y: frame.y, width: rotated ? height : width, height: rotated ? width : height },
    canvas: { width: sourceSize?.w ?? width, height: sourceSize?.h ?? height },
    trim: spriteSourceSize ?? { x: 0, y: 0 },
    ...(rotated && { rotated }),
    ...(isChosen && { pivot }),
    ...(duration && { durationMs: duration }),
  };
}

function readPicture({ image, size }: PictureJson, path: string, assets: Assets, report: Report): AssetId | null {
  const folder = posix.dirname(path);
  let written = image || `${withoutExtension(posix.basename(path))}.png`;
  // Older versions of Aseprite write the picture's full path on the artist's machine.
  if (win32.isAbsolute(written) && assets.folder.locate(win32.basename(written), folder, report).exists)
    written = win32.basename(written);
  const id = assets.add('picture', written, folder, report.at('image'));
  const actual = assets.sizeOf(id);
  if (size && actual && (size.w !== actual.width || size.h !== actual.height))
    report
      .at('size')
      .warn(
        `is ${size.w} × ${size.h}, but ${quote(written)} is ${actual.width} × ${actual.height}. Export both again.`,
      );
  return id;
}

function readFrames(raw: unknown, image: AssetId | null, assets: Assets, report: Report): NamedFrame[] {
  const listed = Array.isArray(raw)
    ? validate(frameListSchema, raw, report)?.map((json, index) => ({ key: index, name: json.filename, json }))
    : Object.entries(validate(frameHashSchema, raw, report) ?? {}).map(([name, json]) => ({ key: name, name, json }));
  const picture = assets.sizeOf(image);
  return (listed ?? []).map(({ key, name, json }) => {
    const frame = toFrame(name, json, image);
    const [right, bottom] = [frame.part.x + frame.part.width, frame.part.y + frame.part.height];
    if (picture && (right > picture.width || bottom > picture.height))
      report
        .at(key, 'frame')
        .warn(
          `reaches ${right}, ${bottom}, outside the ${picture.width} × ${picture.height} picture. Export both again.`,
        );
    return frame;
  });
}

function refuseTooManyFrames(count: number): void {
  if (count > LIMITS.framesInAtlas)
    throw new Unreadable(`has more frames than the limit of ${formatCount(LIMITS.framesInAtlas)}. Split it.`);
}

function readFile(path: string, assets: Assets, report: Report): AtlasFile | null {
  const raw = readJson(assets.folder.read(path, LIMITS.atlasBytes));
  if (!isRecord(raw) || !(raw.frames || raw.textures))
    throw new Unreadable('is not an atlas, as it has no "frames" or "textures". Export it as JSON Hash or JSON Array.');
  const json = validate(atlasSchema, raw, report);
  if (!json) return null;
  const pages = json.textures?.map((page, index) => {
    const where = report.at('textures', index);
    return { page, pictureAt: where, framesAt: where.at('frames') };
  }) ?? [{ page: { ...json.meta, frames: json.frames }, pictureAt: report.at('meta'), framesAt: report.at('frames') }];
  refuseTooManyFrames(pages.reduce((sum, { page }) => sum + Math.max(Object.keys(page.frames ?? {}).length, 1), 0));
  const frames = pages.flatMap(({ page, pictureAt, framesAt }) =>
    readFrames(page.frames, readPicture(page, path, assets, pictureAt), assets, framesAt),
  );
  return { json, frames };
}

/** TexturePacker spreads a large atlas over several files, each of which names the others. */
function readRelated(path: string, { meta }: AtlasJson, assets: Assets, report: Report): AtlasFile[] {
  const paths = meta.related_multi_packs.flatMap((written, index) => {
    const where = report.at('meta', 'related_multi_packs', index);
    return where.attempt(() => assets.folder.require(written, posix.dirname(path), where)) ?? [];
  });
  return [...new Set(paths)]
    .filter((other) => other !== path)
    .flatMap((other) => {
      const where = report.inFile(other);
      return where.attempt(() => readFile(other, assets, where)) ?? [];
    });
}

/**
 * The frames as Aseprite's tags count them. Names such as "hero 0" to "hero 11" say more than the order of a hash,
 * whose keys another program may have sorted.
 */
function timeline({ json, frames }: AtlasFile, report: Report): NamedFrame[] {
  const numbered = frames.map((frame) => ({ frame, stem: '', number: NaN, ...splitNumber(frame.name) }));
  const isOneRun = numbered.every(({ stem, number }) => stem === numbered[0]?.stem && number >= 0);
  if (!isOneRun || json.meta.frameTags.length === 0) return frames;
  if (!Array.isArray(json.frames)) numbered.sort((a, b) => a.number - b.number);
  const afterGap = numbered.find(({ number }, index) => number > (numbered[index - 1]?.number ?? number) + 1);
  if (afterGap)
    report
      .at('frames')
      .warn(
        `a frame is missing before ${quote(afterGap.frame.name)}, which shifts the tags. Export it with "Ignore Empty" off.`,
      );
  return numbered.map(({ frame }) => frame);
}

function warnOfSplitLayers({ json, frames }: AtlasFile, report: Report): void {
  const split = json.meta.layers.filter((layer) => frames.some(({ name }) => name.includes(`(${layer.name})`)));
  if (split.length > 1 && json.meta.frameTags.length > 0)
    report
      .at('meta', 'layers')
      .warn('each layer has its own frames, so only one layer is drawn. Export it with "Split Layers" off.');
}

/** Takes a path from `locate`, and a report for that file. The result is complete only if that has no errors. */
export function readAtlas(path: string, assets: Assets, report: Report): Atlas | null {
  const first = readFile(path, assets, report);
  if (!first) return null;
  const files = [first, ...readRelated(path, first.json, assets, report)];
  if (report.errors.size > 0) return null;
  const frames = files.flatMap((file) => file.frames);
  if (frames.length === 0) throw new Unreadable('has no frames. Export it again.');
  refuseTooManyFrames(frames.length);
  warnOfSplitLayers(first, report);
  const { frameTags, app } = first.json.meta;
  const lists = Object.fromEntries(files.flatMap(({ json }) => Object.entries(json.animations)));
  if (Object.keys(lists).length > LIMITS.tagsInAtlas)
    throw new Unreadable(`has more animations than the limit of ${formatCount(LIMITS.tagsInAtlas)}. Split it.`);
  const declared = [...tagsFromRanges(frameTags, timeline(first, report)), ...tagsFromLists(lists, frames)];
  const tags = declared.length > 0 ? declared : tagsFromNames(frames, withoutExtension(posix.basename(path)));
  return { path, frames, tags, isPixelArt: /aseprite|libresprite/i.test(app) };
}
