import type { Level } from '@holdline/shared/content/level';
import type { Pack } from '@holdline/shared/content/pack';
import type Phaser from 'phaser';
import { clamp } from '../common/easing.ts';
import type { Pictures } from '../pictures/pictures.ts';
import { Art } from './art.ts';

const [MIN_SCALE, MAX_SCALE] = [0.5, 2];
/** How long the zoom must rest before the art is painted again. */
const SETTLE_MS = 400;

/** In quarters, so that the usual tile sizes come to whole pixels. */
function scaleFor(zoom: number): number {
  return clamp(Math.ceil(zoom * 4 - 0.2) / 4, MIN_SCALE, MAX_SCALE);
}

/** Keeps the art as sharp as the screen can show, by painting it again after a zoom or a resize. */
export class ArtScaler {
  art: Art;
  private wanted: number;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isOpen = true;
  private readonly paint: (scale: number) => Art;

  /** `zoom` is in device pixels to the map pixel. */
  constructor(textures: Phaser.Textures.TextureManager, pictures: Pictures, pack: Pack, level: Level, zoom: number) {
    this.paint = (scale) => new Art(textures, pictures, pack, level, scale);
    this.wanted = scaleFor(zoom);
    const art = (this.art = this.paint(this.wanted));
    // The map is enough to begin with. A figure that is needed before its turn is painted then.
    void art.prepare(() => this.isOpen && this.art === art);
  }

  setZoom(zoom: number): void {
    const needed = scaleFor(zoom);
    // Art that is somewhat too fine looks as good, so zooming back out seldom costs anything.
    const wanted = needed > this.art.scale || needed <= this.art.scale / 2.5 ? needed : this.art.scale;
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    clearTimeout(this.timer);
    if (wanted !== this.art.scale) this.timer = setTimeout(() => void this.repaint(wanted), SETTLE_MS);
  }

  close(): void {
    this.isOpen = false;
    clearTimeout(this.timer);
    this.art.atlas.destroy();
  }

  private async repaint(scale: number): Promise<void> {
    const art = this.paint(scale);
    const isWanted = (): boolean => this.isOpen && this.wanted === scale;
    await art.prepare(isWanted);
    if (!this.isOpen) return;
    const unused = isWanted() ? this.art : art;
    if (isWanted()) this.art = art;
    unused.atlas.destroy();
  }
}
