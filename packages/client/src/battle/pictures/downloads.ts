import type { Pack } from '@holdline/shared/content/pack';
import type { AssetId } from '@holdline/shared/content/sprite';
import { bundledIds, type SpriteBundle } from '@holdline/shared/content/sprite-bundle';
import { cached } from '../common/cached.ts';

// These caches last as long as the page, so the battle reuses what the menus fetched. An id's file never changes.
const bundles = new Map<string, Promise<void>>();
const svgTexts = new Map<AssetId, string>();
const images = new Map<AssetId, Promise<HTMLImageElement>>();
let parsing: Promise<unknown> = Promise.resolve();

/** Fetches all of a pack's sprites in one bundle. It never rejects: `loadImage` fetches any that are missing. */
export function loadSprites(pack: Pack): Promise<void> {
  return cached(bundles, pack.hash, async () => {
    if (bundledIds(pack).length === 0) return;
    const bundle = await fetch(`api/packs/${pack.hash}/sprites`)
      .then((response) => (response.ok ? (response.json() as Promise<SpriteBundle>) : {}))
      .catch(() => ({}));
    for (const [id, text] of Object.entries<string>(bundle)) svgTexts.set(id, text);
  });
}

/** Sizes an SVG from its `viewBox` if it has no width, as Illustrator saves them. Browsers would use a default size. */
function measureSvg(image: HTMLImageElement, text: string): void {
  const root = /<svg\s[^>]*>/.exec(text)?.[0] ?? '';
  const [, , width, height] =
    /\sviewBox=["']\s*([^"']*)/
      .exec(root)?.[1]
      ?.split(/[\s,]+/)
      .map(Number) ?? [];
  if (width && height && !/\swidth=["'][\d.]+[a-z]*["']/.test(root)) Object.assign(image, { width, height });
}

function imageAt(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = url;
  });
}

/** Parses one SVG at a time. Chromium parses data URLs synchronously, so a whole bundle would freeze the page. */
function parseSvg(text: string): Promise<HTMLImageElement> {
  // A data URL is used because a blob URL would give a pack's untrusted SVG this page's origin.
  const image = parsing.then(() => imageAt(`data:image/svg+xml,${encodeURIComponent(text)}`));
  parsing = Promise.allSettled([image]);
  return image;
}

async function download(id: AssetId): Promise<HTMLImageElement> {
  const text = svgTexts.get(id);
  const image = await (text ? parseSvg(text) : imageAt(`media/${id}`));
  if (id.endsWith('.svg') && (image.width === 300 || image.height === 150 || image.width === 0))
    measureSvg(image, text ?? (await (await fetch(image.src)).text()));
  return image;
}

/** Loads an image once. A failed load is retried on the next call. */
export function loadImage(id: AssetId): Promise<HTMLImageElement> {
  return cached(images, id, () =>
    download(id).catch((error: unknown) => {
      images.delete(id);
      throw error;
    }),
  );
}
