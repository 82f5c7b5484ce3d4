import type { AtlasRegion } from './atlas.ts';

export const WHITE = 0xffffff;
/** The number of flash levels is small, because the canvas renderer caches a copy of a picture for each tint. */
const FLASH_STEPS = 5;

/** One picture to draw in this frame. Commands are pooled, so don't keep a reference to one. */
export class DrawCommand {
  x = 0;
  y = 0;
  depth = 0;
  scaleX = 1;
  scaleY = 1;
  rotation = 0;
  pivotX = 0;
  pivotY = 0;
  alpha = 1;
  tint = WHITE;
  /** Whether the tint lightens the picture instead of darkening it. */
  glows = false;

  constructor(public region: AtlasRegion) {}

  reset(region: AtlasRegion, x: number, y: number, depth: number): this {
    this.region = region;
    this.x = x;
    this.y = y;
    this.depth = depth;
    this.scaleX = this.scaleY = this.alpha = 1;
    this.rotation = this.pivotX = this.pivotY = 0;
    this.tint = WHITE;
    this.glows = false;
    return this;
  }

  scaled(across: number, down = across): this {
    this.scaleX = across;
    this.scaleY = down;
    return this;
  }

  sized(width: number, height = width): this {
    return this.scaled(width / this.region.width, height / this.region.height);
  }

  /** The pivot is relative to the position that the picture is drawn at. */
  rotated(radians: number, pivotX = 0, pivotY = 0): this {
    this.rotation = radians;
    this.pivotX = pivotX;
    this.pivotY = pivotY;
    return this;
  }

  faded(alpha: number): this {
    this.alpha = alpha;
    return this;
  }

  tinted(colour: number): this {
    this.tint = colour;
    return this;
  }

  /** Lightens the picture: 0 leaves it unchanged, and 1 makes it white. */
  flashed(amount: number): this {
    const steps = Math.round(amount * FLASH_STEPS);
    if (steps === 0) return this;
    this.glows = true;
    return this.tinted(Math.round((steps / FLASH_STEPS) * 255) * 0x010101);
  }
}
