import { cached } from '@holdline/shared/cached';
import type { AssetId } from '@holdline/shared/content/sprite';
import { isBundled, MAX_BUNDLE_IDS, type SpriteBundle } from '@holdline/shared/content/sprite-bundle';
import { fetchSprites } from '../../net/api.ts';
import { mediaUrl } from '../../net/urls.ts';

// These caches last as long as the page, so the battle reuses what the menus fetched. An id's file never changes.
const svgTexts = new Map<AssetId, Promise<string | undefined>>();
const images = new Map<AssetId, Promise<HTMLImageElement>>();
let openBatch: { ids: AssetId[]; bundle: Promise<SpriteBundle> } | null = null;
let parsing: Promise<unknown> = Promise.resolve();

/** The SVGs that are asked for together share a request. It never rejects: `loadImage` fetches one that is missing. */
function fetchSvg(id: AssetId): Promise<string | undefined> {
  return cached(svgTexts, id, async () => {
    if (!openBatch || openBatch.ids.length === MAX_BUNDLE_IDS) {
      const ids: AssetId[] = [];
      const bundle = Promise.resolve().then(() => {
        openBatch = null;
        // In one order, so that the browser's cache knows the address again.
        return fetchSprites(ids.sort()).catch(() => ({}));
      });
      openBatch = { ids, bundle };
    }
    openBatch.ids.push(id);
    return (await openBatch.bundle)[id];
  });
}

/** Fetches pictures that may be needed soon, and leaves the parsing until they are. */
export async function prefetchImages(ids: readonly AssetId[]): Promise<void> {
  await Promise.allSettled(ids.map((id) => (isBundled(id) ? fetchSvg(id) : loadImage(id))));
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
  // Without CORS, another origin's picture taints a canvas, and WebGL refuses it.
  if (!url.startsWith('data:')) image.crossOrigin = 'anonymous';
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
  const text = isBundled(id) ? await fetchSvg(id) : undefined;
  const image = await (text ? parseSvg(text) : imageAt(mediaUrl(id)));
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
