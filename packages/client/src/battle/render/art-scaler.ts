import type { Level } from '@holdline/shared/content/level';
import type { Pack } from '@holdline/shared/content/pack';
import { clamp } from '@holdline/shared/rules/numbers';
import type Phaser from 'phaser';
import { Art } from './art.ts';
import type { BattlePictures } from './battle-pictures.ts';

const [MIN_SCALE, MAX_SCALE] = [0.5, 2];
/** The art is repainted once the zoom has been unchanged for this long. */
const SETTLE_MS = 400;

/** Rounds the scale to quarters, so that common tile sizes come to whole pixels. */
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

  /** `zoom` is in device pixels per map pixel. */
  constructor(
    textures: Phaser.Textures.TextureManager,
    private readonly source: BattlePictures,
    pack: Pack,
    level: Level,
    zoom: number,
  ) {
    this.paint = (scale) => new Art(textures, source.pictures, pack, level, scale);
    this.wanted = scaleFor(zoom);
    const art = (this.art = this.paint(this.wanted));
    // The first frame needs only the map. A figure that is needed before it has been prepared is painted on demand.
    void art.prepare(source.uses, () => this.isOpen && this.art === art);
  }

  setZoom(zoom: number): void {
    const needed = scaleFor(zoom);
    // Art at a somewhat higher resolution looks the same, so zooming out repaints only after a large change.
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
    await art.prepare(this.source.uses, isWanted);
    if (!this.isOpen) return;
    const unused = isWanted() ? this.art : art;
    if (isWanted()) this.art = art;
    unused.atlas.destroy();
  }
}
