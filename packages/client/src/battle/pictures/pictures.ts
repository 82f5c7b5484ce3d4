import type { Rectangle } from '@holdline/shared/content/level';
import type { AssetId } from '@holdline/shared/content/sprite';
import { createContext2D, type Context2D } from './canvas.ts';
import { loadImage } from './downloads.ts';

/** The most pixels that a vector picture is rasterised to at once, well within what phones allow a canvas. */
const MAX_RASTER_PIXELS = 12_000_000;
const MAX_RASTER_SIDE = 16_000;

/** A pack's pictures. One that fails to load counts as missing, and so gets a placeholder. */
export class Pictures {
  private readonly images = new Map<AssetId | null, HTMLImageElement>();
  private readonly rasters = new Map<string, Context2D>();

  static async load(ids: (AssetId | null)[], onProgress?: (fraction: number) => void): Promise<Pictures> {
    const pictures = new Pictures();
    const wanted = [...new Set(ids)].filter((id) => id !== null);
    let done = 0;
    await Promise.allSettled(
      wanted.map((id) =>
        loadImage(id)
          .then((image) => pictures.images.set(id, image))
          .finally(() => onProgress?.(++done / wanted.length)),
      ),
    );
    return pictures;
  }

  get(id: AssetId | null): HTMLImageElement | undefined {
    return this.images.get(id);
  }

  /** Copies part of a picture to a canvas of its own: at `scale` if it is a vector picture, else pixel for pixel. */
  cut(id: AssetId | null, part: Rectangle, scale: number): Context2D | null {
    const image = this.get(id);
    if (!image) return null;
    const source = id?.endsWith('.svg') ? this.rasterise(id, image, scale) : image;
    const [across, down] = [source.width / image.width, source.height / image.height];
    const [left, top] = [Math.round(part.x * across), Math.round(part.y * down)];
    const ctx = createContext2D(Math.round(part.width * across), Math.round(part.height * down));
    const { width, height } = ctx.canvas;
    ctx.drawImage(source, left, top, width, height, 0, 0, width, height);
    return ctx;
  }

  /** Frees the rasters that `cut` keeps between calls. */
  release(): void {
    for (const { canvas } of this.rasters.values()) canvas.width = 0;
    this.rasters.clear();
  }

  private rasterise(id: AssetId, image: HTMLImageElement, wanted: number): HTMLCanvasElement {
    const { width, height } = image;
    const limit = Math.min(Math.sqrt(MAX_RASTER_PIXELS / (width * height)), MAX_RASTER_SIDE / Math.max(width, height));
    const scale = Math.min(wanted, limit);
    let ctx = this.rasters.get(`${id} ${scale}`);
    if (!ctx) {
      ctx = createContext2D(width * scale, height * scale);
      ctx.drawImage(image, 0, 0, ctx.canvas.width, ctx.canvas.height);
      this.rasters.set(`${id} ${scale}`, ctx);
    }
    return ctx.canvas;
  }
}
