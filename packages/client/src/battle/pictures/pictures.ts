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
  private readonly pending = new Set<AssetId | null>();
  private readonly asked = new Set<AssetId>();
  private readonly rasters = new Map<string, Context2D>();

  static async load(ids: (AssetId | null)[]): Promise<Pictures> {
    const pictures = new Pictures();
    await pictures.add(ids);
    return pictures;
  }

  /** Loads those that haven't been asked for yet, and calls `onEach` as each has loaded or failed. */
  async add(ids: readonly (AssetId | null)[], onEach?: () => void): Promise<void> {
    const wanted = [...new Set(ids)].filter((id): id is AssetId => id !== null && !this.asked.has(id));
    await Promise.allSettled(
      wanted.map(async (id) => {
        this.asked.add(id);
        this.pending.add(id);
        try {
          this.images.set(id, await loadImage(id));
        } finally {
          this.pending.delete(id);
          onEach?.();
        }
      }),
    );
  }

  /** The share of the pictures asked for that have loaded or failed. */
  get progress(): number {
    return 1 - this.pending.size / Math.max(this.asked.size, 1);
  }

  /** Whether all of these have loaded or failed. It starts loading any that nobody has asked for. */
  areSettled(ids: readonly AssetId[]): boolean {
    if (!ids.every((id) => this.asked.has(id))) void this.add(ids);
    return !ids.some((id) => this.pending.has(id));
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
