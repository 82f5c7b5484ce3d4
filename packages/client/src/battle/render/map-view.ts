import type { Level, Rectangle } from '@holdline/shared/content/level';
import { UNIT_ORDER, type Tile } from '@holdline/shared/content/map-art';
import { MapPainter } from '../map/map-painter.ts';
import { boxOf, overlaps, splitGround, type MapSprite } from '../map/map-sprites.ts';
import { paintSurroundings } from '../map/surroundings.ts';
import { createContext2D, shape } from '../pictures/canvas.ts';
import { paintBitmap } from '../pictures/cells.ts';
import type { Pictures } from '../pictures/pictures.ts';
import { PAGE_SIZE, type Atlas, type AtlasRegion } from './atlas.ts';
import { WHITE } from './draw-command.ts';
import type { Renderer } from './renderer.ts';

/** A map sprite that is drawn every frame, because it is animated or units may pass behind it. */
interface Prop {
  sprite: MapSprite;
  /** Null if it is drawn under the units. */
  depth: number | null;
  tint: number;
  frames: { region: AtlasRegion; untilMs: number }[];
}

/** Greater than any y on a map. */
const OVER_UNITS_DEPTH = 1e7;
const CHUNK_SIZE = PAGE_SIZE - 2;
/** A larger map is baked at a lower resolution. */
const MAX_BAKED_PIXELS = 24_000_000;

/** Draws the map: the static ground is baked into a few large textures, and the props are drawn over it. */
export class MapView {
  readonly usesPlaceholders: boolean;
  private readonly chunks: AtlasRegion[] = [];
  private readonly patches: AtlasRegion[];
  private readonly backdrop: AtlasRegion;
  private readonly props: Prop[];
  private readonly objectDepths = new Map<number | null, number>();
  private readonly regions = new Map<Tile, AtlasRegion>();
  private readonly painter: MapPainter;

  constructor(
    private readonly level: Level,
    pictures: Pictures,
    private readonly atlas: Atlas,
    scale: number,
  ) {
    const { width, height } = level.bounds;
    this.painter = new MapPainter(level, pictures, Math.min(scale, Math.sqrt(MAX_BAKED_PIXELS / (width * height))));
    this.usesPlaceholders = this.painter.usesPlaceholders;
    const { still, live } = splitGround(this.painter.sprites);
    this.bakeGround(still);
    const { patches, backdrop } = paintSurroundings(level, this.painter);
    this.patches = patches.map((patch) => atlas.addWhole(patch, 0));
    const swatch = paintBitmap({ x: 0, y: 0, width: 4, height: 4 }, 1, (ctx) => shape(ctx, 'M0 0H4V4H0Z', backdrop, 0));
    this.backdrop = atlas.addWhole(swatch, 1);
    this.props = live.map((sprite, index) => this.propOf(sprite, index));
    for (const { sprite, depth } of this.props) if (depth !== null) this.objectDepths.set(sprite.objectId, depth);
  }

  /** Returns the depth for something on a spot, so that it is never drawn behind the spot's own picture. */
  depthOn(spot: number, y: number): number {
    return Math.max(y, this.objectDepths.get(spot) ?? y);
  }

  draw(renderer: Renderer, timeMs: number, view: Rectangle): void {
    this.drawSurroundings(renderer, view);
    for (const chunk of this.chunks) renderer.ground.put(chunk, 0, 0);
    for (const { sprite, depth, tint, frames } of this.props) {
      const atMs = timeMs % (frames.at(-1)?.untilMs || 1);
      const region = (frames.find(({ untilMs }) => atMs < untilMs) ?? frames[0])?.region;
      if (!region) continue;
      (depth === null ? renderer.ground : renderer.sorted)
        .put(region, sprite.x, sprite.y, depth ?? 0)
        .scaled(sprite.scaleX, sprite.scaleY)
        .rotated(sprite.rotation)
        .faded(sprite.layer.opacity)
        .tinted(tint);
    }
  }

  private drawSurroundings({ ground }: Renderer, view: Rectangle): void {
    const [first, last] = [this.patches[0], this.patches.at(-1)];
    const isCovered =
      first &&
      last &&
      view.x >= first.x &&
      view.y >= first.y &&
      view.x + view.width <= last.x + last.width &&
      view.y + view.height <= last.y + last.height;
    if (!isCovered) ground.put(this.backdrop, view.x, view.y).sized(view.width + 2, view.height + 2);
    for (const patch of this.patches) if (overlaps(patch, view)) ground.put(patch, 0, 0);
  }

  private bakeGround(sprites: MapSprite[]): void {
    const { scale } = this.painter;
    const { x, y, width, height } = this.level.bounds;
    const [right, bottom] = [Math.ceil((x + width) * scale), Math.ceil((y + height) * scale)];
    for (let top = Math.floor(y * scale); top < bottom; top += CHUNK_SIZE) {
      for (let left = Math.floor(x * scale); left < right; left += CHUNK_SIZE) {
        const [across, down] = [Math.min(CHUNK_SIZE, right - left), Math.min(CHUNK_SIZE, bottom - top)];
        const ctx = createContext2D(across + 2, down + 2);
        this.painter.paint(ctx, left - 1, top - 1, sprites);
        // The edge pixels are repeated into the padding, so that filtering doesn't blend in the background.
        const { canvas } = ctx;
        ctx.resetTransform();
        if (left <= x * scale) ctx.drawImage(canvas, 1, 0, 1, down + 2, 0, 0, 1, down + 2);
        if (left + across === right) ctx.drawImage(canvas, across, 0, 1, down + 2, across + 1, 0, 1, down + 2);
        if (top <= y * scale) ctx.drawImage(canvas, 0, 1, across + 2, 1, 0, 0, across + 2, 1);
        if (top + down === bottom) ctx.drawImage(canvas, 0, down, across + 2, 1, 0, down + 1, across + 2, 1);
        const box = { x: left / scale, y: top / scale, width: across / scale, height: down / scale };
        this.chunks.push(this.atlas.addWhole({ ctx, box }, 1));
      }
    }
  }

  private propOf(sprite: MapSprite, index: number): Prop {
    const { tile, layer } = sprite;
    const box = boxOf(sprite);
    const depth =
      layer.order < UNIT_ORDER ? null : layer.order > UNIT_ORDER ? OVER_UNITS_DEPTH + index : box.y + box.height;
    let untilMs = 0;
    const frames = tile.animation.map((step) => ({
      region: this.regionOf(this.level.art.tiles[step.tile] ?? tile),
      untilMs: (untilMs += step.durationMs),
    }));
    if (frames.length === 0) frames.push({ region: this.regionOf(tile), untilMs });
    return { sprite, depth, frames, tint: layer.tint ? parseInt(layer.tint.slice(1), 16) : WHITE };
  }

  private regionOf(tile: Tile): AtlasRegion {
    const box = { x: -tile.width / 2, y: -tile.height / 2, width: tile.width, height: tile.height };
    const region = this.regions.get(tile) ?? this.atlas.add({ ctx: this.painter.tileContext(tile), box }, true);
    this.regions.set(tile, region);
    return region;
  }
}
