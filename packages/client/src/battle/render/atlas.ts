import type { Rectangle } from '@holdline/shared/content/level';
import type Phaser from 'phaser';
import { createContext2D, opaqueBox, tinted, type Context2D } from '../pictures/canvas.ts';
import type { Bitmap } from '../pictures/cells.ts';

/** A picture in an atlas texture. Its box is in map pixels, relative to the position that it is drawn at. */
export interface AtlasRegion extends Rectangle {
  frame: Phaser.Textures.Frame;
  /** Its recoloured copies, by tint. A glow's is negative. */
  copies: Map<number, AtlasRegion> | null;
}

interface Page {
  ctx: Context2D;
  texture: Phaser.Textures.Texture | null;
}

/** Every WebGL device supports a texture of this size. No larger one is uploaded. */
export const PAGE_SIZE = 2048;
const GAP = 2;

let textureCount = 0;

/** Packs pictures, trimmed to their opaque pixels, into a few shared textures. */
export class Atlas {
  private readonly pages: Page[] = [];
  private readonly changed = new Set<Page>();
  private hasMadeGlow = false;
  private open: Page | null = null;
  private shelf = { x: GAP, y: GAP, height: 0 };

  constructor(private readonly textures: Phaser.Textures.TextureManager) {}

  /** Adds a picture. `bleeds` extends its edge pixels outward, so that adjacent tiles show no seam. */
  add({ ctx, box }: Bitmap, bleeds = false): AtlasRegion {
    const { canvas } = ctx;
    const part = opaqueBox(ctx) ?? { x: 0, y: 0, width: 1, height: 1 };
    const shrink = Math.min((PAGE_SIZE - 2 * GAP) / Math.max(part.width, part.height), 1);
    const [width, height] = [
      Math.max(Math.floor(part.width * shrink), 1),
      Math.max(Math.floor(part.height * shrink), 1),
    ];
    const { page, x, y } = this.reserve(width, height);
    if (bleeds) {
      page.ctx.drawImage(canvas, part.x, part.y, part.width, part.height, x - 1, y - 1, width + 2, height + 2);
      page.ctx.clearRect(x, y, width, height);
    }
    page.ctx.drawImage(canvas, part.x, part.y, part.width, part.height, x, y, width, height);
    const [across, down] = [box.width / canvas.width, box.height / canvas.height];
    return {
      frame: this.frameOf(page, { x, y, width, height }),
      x: box.x + part.x * across,
      y: box.y + part.y * down,
      width: part.width * across,
      height: part.height * down,
      copies: null,
    };
  }

  /** Adds a picture as a separate texture. The `margin` pixels at each edge are padding for texture filtering. */
  addWhole({ ctx, box }: Bitmap, margin: number): AtlasRegion {
    const page = { ctx, texture: null };
    this.pages.push(page);
    const [width, height] = [ctx.canvas.width - 2 * margin, ctx.canvas.height - 2 * margin];
    const frame = this.frameOf(page, { x: margin, y: margin, width, height });
    return { frame, x: box.x, y: box.y, width: box.width, height: box.height, copies: null };
  }

  /**
   * A recoloured copy, for the canvas renderer, which can't tint as it draws. A blast makes many figures flash at once,
   * so only one glowing copy is made in a frame, and the other figures wait their turn.
   */
  tinted(region: AtlasRegion, tint: number, glows: boolean): AtlasRegion {
    const key = glows ? -tint : tint;
    const known = region.copies?.get(key);
    if (known || (glows && this.hasMadeGlow)) return known ?? region;
    this.hasMadeGlow ||= glows;
    const { frame } = region;
    const part = { x: frame.cutX, y: frame.cutY, width: frame.cutWidth, height: frame.cutHeight };
    const ctx = tinted(frame.source.image as HTMLCanvasElement, tint, glows, part);
    const copy = this.addWhole({ ctx, box: region }, 0);
    (region.copies ??= new Map()).set(key, copy);
    return copy;
  }

  /** Sends what has been added to the GPU. Call it at the end of each frame. */
  upload(): void {
    for (const page of this.changed) page.texture?.source[0]?.update();
    this.changed.clear();
    this.hasMadeGlow = false;
  }

  destroy(): void {
    for (const { ctx, texture } of this.pages.splice(0)) {
      if (texture) this.textures.remove(texture);
      ctx.canvas.width = 0;
    }
  }

  private frameOf(page: Page, { x, y, width, height }: Rectangle): Phaser.Textures.Frame {
    const { canvas } = page.ctx;
    page.texture ??= this.textures.create(`page ${textureCount++}`, canvas, canvas.width, canvas.height);
    const frame = page.texture?.add(`${x} ${y}`, 0, x, y, width, height);
    if (!frame) throw new Error('Phaser refused a texture');
    return frame;
  }

  private reserve(width: number, height: number): { page: Page; x: number; y: number } {
    if (this.shelf.x + width + GAP > PAGE_SIZE)
      this.shelf = { x: GAP, y: this.shelf.y + this.shelf.height + GAP, height: 0 };
    if (!this.open || this.shelf.y + height + GAP > PAGE_SIZE) {
      this.open = { ctx: createContext2D(PAGE_SIZE, PAGE_SIZE), texture: null };
      this.pages.push(this.open);
      this.shelf = { x: GAP, y: GAP, height: 0 };
    }
    const { x, y } = this.shelf;
    this.shelf.x += width + GAP;
    this.shelf.height = Math.max(this.shelf.height, height);
    this.changed.add(this.open);
    return { page: this.open, x, y };
  }
}
