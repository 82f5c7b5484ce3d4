import type { Level } from '@holdline/shared/content/level';
import { UNIT_ORDER, type Tile } from '@holdline/shared/content/map-art';
import { createPen, tinted, type Pen } from '../pictures/canvas.ts';
import type { Pictures } from '../pictures/pictures.ts';
import { KEEP_BOX, keepPosition, paintMeadow, paintProp, paintRoads, paintSpot } from '../placeholders/terrain.ts';
import { boxOf, overlaps, stampsOf, type Stamp } from './stamps.ts';

const BACKGROUND = '#2b3440';

function isGround({ layer }: Stamp): boolean {
  return layer.kind !== 'objects' && layer.order < UNIT_ORDER;
}

/** Draws a level's map on canvases, at `scale` canvas pixels to the map pixel. */
export class MapPainter {
  /** Those that have a picture. */
  readonly stamps: Stamp[];
  /** Whether the ground's pictures are missing, so that the roads have to be drawn from the waypoints. */
  readonly isSketch: boolean;
  private readonly missing: Stamp[];
  private readonly tiles = new Map<Tile, Map<string | null, Pen>>();

  constructor(
    private readonly level: Level,
    private readonly pictures: Pictures,
    readonly scale: number,
  ) {
    const stamps = stampsOf(level, (image) => pictures.get(image));
    this.stamps = stamps.filter(({ tile }) => pictures.get(tile.image));
    this.missing = stamps.filter(({ tile }) => !pictures.get(tile.image));
    this.isSketch =
      this.stamps.length === 0 || this.missing.filter(isGround).length > this.stamps.filter(isGround).length;
  }

  /** A tile on a canvas of its own, where scaling can't bleed its neighbours into it. */
  tilePen(tile: Tile, tint: string | null = null): Pen {
    const versions = this.tiles.get(tile) ?? new Map<string | null, Pen>();
    this.tiles.set(tile, versions);
    let pen = versions.get(tint);
    pen ??= tint
      ? tinted(this.tilePen(tile).canvas, parseInt(tint.slice(1), 16))
      : (this.pictures.cut(tile.image, tile, this.scale) ?? createPen(1, 1));
    versions.set(tint, pen);
    return pen;
  }

  /** Paints the background and `stamps`, on a canvas whose corner is `left`, `top` in canvas pixels. */
  paintTerrain(pen: Pen, left: number, top: number, stamps: readonly Stamp[]): void {
    const { scale, level } = this;
    const { width, height } = pen.canvas;
    const area = { x: left / scale, y: top / scale, width: width / scale, height: height / scale };
    pen.fillStyle = level.art.background ?? BACKGROUND;
    pen.fillRect(0, 0, width, height);
    pen.setTransform(scale, 0, 0, scale, -left, -top);
    if (this.isSketch) {
      paintMeadow(pen, level.bounds);
      paintRoads(pen, level);
    }
    for (const stamp of stamps) if (overlaps(boxOf(stamp), area)) this.stamp(pen, stamp, left, top);
    pen.globalAlpha = 1;
    pen.setTransform(scale, 0, 0, scale, -left, -top);
  }

  /** The terrain, and placeholders for the objects whose pictures are missing. The pen is left in map pixels. */
  paint(pen: Pen, left: number, top: number, stamps: readonly Stamp[]): void {
    this.paintTerrain(pen, left, top, stamps);
    this.props(pen);
    const unseen = new Set(this.missing.map(({ objectId }) => objectId));
    for (const spot of this.level.spots) if (this.isSketch || unseen.has(spot.id)) paintSpot(pen, spot);
  }

  private props(pen: Pen): void {
    const spots = new Set<number | null>(this.level.spots.map(({ id }) => id));
    const props = this.missing.filter(({ objectId }) => objectId !== null && !spots.has(objectId));
    const keep = keepPosition(this.level);
    const keepBox = { ...KEEP_BOX, x: keep.x + KEEP_BOX.x, y: keep.y + KEEP_BOX.y };
    for (const prop of props.toSorted((a, b) => a.y - b.y))
      if (!overlaps(boxOf(prop), keepBox)) paintProp(pen, prop.tile.label, boxOf(prop));
  }

  private stamp(pen: Pen, stamp: Stamp, left: number, top: number): void {
    const { tile, layer, rotation } = stamp;
    const { scale } = this;
    let [x, y] = [stamp.x * scale, stamp.y * scale];
    let [width, height] = [tile.width * stamp.scaleX * scale, tile.height * stamp.scaleY * scale];
    if (stamp.objectId === null) {
      // Neighbours meet on whole pixels, which leaves no seam between them.
      const box = boxOf(stamp);
      const snap = (edge: number): number => Math.round(edge * scale + 1e-6);
      const [across, down] = [snap(box.x + box.width) - snap(box.x), snap(box.y + box.height) - snap(box.y)];
      [x, y] = [snap(box.x) + across / 2, snap(box.y) + down / 2];
      [width, height] = [Math.sign(width) * (rotation ? down : across), Math.sign(height) * (rotation ? across : down)];
    }
    const { canvas } = this.tilePen(tile, layer.tint);
    pen.globalAlpha = layer.opacity;
    pen.setTransform(1, 0, 0, 1, x - left, y - top);
    pen.rotate(rotation);
    pen.scale(width / canvas.width, height / canvas.height);
    pen.drawImage(canvas, -canvas.width / 2, -canvas.height / 2);
  }
}
