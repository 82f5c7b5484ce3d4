import type { Level } from '@holdline/shared/content/level';
import { UNIT_ORDER, type Tile } from '@holdline/shared/content/map-art';
import { createContext2D, tinted, type Context2D } from '../pictures/canvas.ts';
import type { Pictures } from '../pictures/pictures.ts';
import { KEEP_BOX, keepPosition, paintMeadow, paintProp, paintRoads, paintSpot } from '../placeholders/terrain.ts';
import { boxOf, mapSpritesOf, overlaps, type MapSprite } from './map-sprites.ts';

const BACKGROUND = '#2b3440';

function isGround({ layer }: MapSprite): boolean {
  return layer.kind !== 'objects' && layer.order < UNIT_ORDER;
}

/** Draws a level's map on canvases, at `scale` canvas pixels per map pixel. */
export class MapPainter {
  /** The map's sprites whose pictures have loaded. */
  readonly sprites: MapSprite[];
  /** Whether the ground's pictures are missing, so that the roads have to be drawn from the waypoints. */
  readonly usesPlaceholders: boolean;
  private readonly missing: MapSprite[];
  private readonly tiles = new Map<Tile, Map<string | null, Context2D>>();

  constructor(
    private readonly level: Level,
    private readonly pictures: Pictures,
    readonly scale: number,
  ) {
    const sprites = mapSpritesOf(level, (image) => pictures.get(image));
    this.sprites = sprites.filter(({ tile }) => pictures.get(tile.image));
    this.missing = sprites.filter(({ tile }) => !pictures.get(tile.image));
    this.usesPlaceholders =
      this.sprites.length === 0 || this.missing.filter(isGround).length > this.sprites.filter(isGround).length;
  }

  /** Returns a tile on a canvas of its own, so that scaling can't blend in its neighbours from the sheet. */
  tileContext(tile: Tile, tint: string | null = null): Context2D {
    const versions = this.tiles.get(tile) ?? new Map<string | null, Context2D>();
    this.tiles.set(tile, versions);
    let ctx = versions.get(tint);
    ctx ??= tint
      ? tinted(this.tileContext(tile).canvas, parseInt(tint.slice(1), 16))
      : (this.pictures.cut(tile.image, tile, this.scale) ?? createContext2D(1, 1));
    versions.set(tint, ctx);
    return ctx;
  }

  /** Paints the background and `sprites`. `left` and `top` give the canvas's position on the map, in canvas pixels. */
  paintTerrain(ctx: Context2D, left: number, top: number, sprites: readonly MapSprite[]): void {
    const { scale, level } = this;
    const { width, height } = ctx.canvas;
    const area = { x: left / scale, y: top / scale, width: width / scale, height: height / scale };
    ctx.fillStyle = level.art.background ?? BACKGROUND;
    ctx.fillRect(0, 0, width, height);
    ctx.setTransform(scale, 0, 0, scale, -left, -top);
    if (this.usesPlaceholders) {
      paintMeadow(ctx, level.bounds);
      paintRoads(ctx, level);
    }
    for (const sprite of sprites) if (overlaps(boxOf(sprite), area)) this.paintSprite(ctx, sprite, left, top);
    ctx.globalAlpha = 1;
    ctx.setTransform(scale, 0, 0, scale, -left, -top);
  }

  /** Paints the terrain, and placeholders for objects with missing pictures. It leaves `ctx` scaled to map pixels. */
  paint(ctx: Context2D, left: number, top: number, sprites: readonly MapSprite[]): void {
    this.paintTerrain(ctx, left, top, sprites);
    this.paintMissingProps(ctx);
    const unseen = new Set(this.missing.map(({ objectId }) => objectId));
    for (const spot of this.level.spots) if (this.usesPlaceholders || unseen.has(spot.id)) paintSpot(ctx, spot);
  }

  private paintMissingProps(ctx: Context2D): void {
    const spots = new Set<number | null>(this.level.spots.map(({ id }) => id));
    const props = this.missing.filter(({ objectId }) => objectId !== null && !spots.has(objectId));
    const keep = keepPosition(this.level);
    const keepBox = { ...KEEP_BOX, x: keep.x + KEEP_BOX.x, y: keep.y + KEEP_BOX.y };
    for (const prop of props.toSorted((a, b) => a.y - b.y))
      if (!overlaps(boxOf(prop), keepBox)) paintProp(ctx, prop.tile.label, boxOf(prop));
  }

  private paintSprite(ctx: Context2D, sprite: MapSprite, left: number, top: number): void {
    const { tile, layer, rotation } = sprite;
    const { scale } = this;
    let [x, y] = [sprite.x * scale, sprite.y * scale];
    let [width, height] = [tile.width * sprite.scaleX * scale, tile.height * sprite.scaleY * scale];
    if (sprite.objectId === null) {
      // Tile edges are snapped to whole pixels, so that no seam shows between neighbours.
      const box = boxOf(sprite);
      const snap = (edge: number): number => Math.round(edge * scale + 1e-6);
      const [across, down] = [snap(box.x + box.width) - snap(box.x), snap(box.y + box.height) - snap(box.y)];
      [x, y] = [snap(box.x) + across / 2, snap(box.y) + down / 2];
      [width, height] = [Math.sign(width) * (rotation ? down : across), Math.sign(height) * (rotation ? across : down)];
    }
    const { canvas } = this.tileContext(tile, layer.tint);
    ctx.globalAlpha = layer.opacity;
    ctx.setTransform(1, 0, 0, 1, x - left, y - top);
    ctx.rotate(rotation);
    ctx.scale(width / canvas.width, height / canvas.height);
    ctx.drawImage(canvas, -canvas.width / 2, -canvas.height / 2);
  }
}
