import type { Point, Rectangle } from '@holdline/shared/content/level';
import { clamp } from '@holdline/shared/rules/numbers';
import { decay } from '../common/easing.ts';

export type Insets = Record<'top' | 'right' | 'bottom' | 'left', number>;

/** The map point in the middle of the clear view, and how much that shows: 1 is the whole map. */
export interface Framing extends Point {
  span: number;
}

/** In view pixels per map pixel. A small map can still be zoomed to twice its fitted size. */
const MAX_ZOOM = 2;
/** What is followed may roam this share of the clear view, around its middle, before the view moves. */
const ROAMING_SHARE = 0.3;
const FOLLOW_MS = 180;

/** Which part of the map the view shows. View points are CSS pixels from the view's top-left corner. */
export class Camera {
  /** View pixels per map pixel. */
  zoom = 1;
  /** The map point at the view's top-left corner. */
  readonly corner: Point = { x: 0, y: 0 };
  /** The part of the view that the HUD leaves clear. */
  private clear: Rectangle = { x: 0, y: 0, width: 1, height: 1 };
  /** The preferred centre of the map. A side panel moves the map from here only if they would overlap. */
  private home: Point = { x: 0, y: 0 };
  private magnification = 1;

  constructor(private readonly bounds: Rectangle) {}

  /** Resizes the view, and keeps its magnification and the map point at its centre. */
  resize(width: number, height: number, { top, right, bottom, left }: Insets): void {
    const focus = this.toMap(this.middle);
    const [across, down] = [Math.max(width - left - right, 1), Math.max(height - top - bottom, 1)];
    this.clear = { x: left, y: top, width: across, height: down };
    this.home = { x: width / 2, y: this.middle.y };
    this.pin(focus, this.middle);
  }

  toMap({ x, y }: Point): Point {
    return { x: this.corner.x + x / this.zoom, y: this.corner.y + y / this.zoom };
  }

  toView({ x, y }: Point): Point {
    return { x: (x - this.corner.x) * this.zoom, y: (y - this.corner.y) * this.zoom };
  }

  /** The part of the map that the HUD leaves in sight. */
  get clearView(): Rectangle {
    const { clear, zoom } = this;
    return { ...this.toMap(clear), width: clear.width / zoom, height: clear.height / zoom };
  }

  /** Drags the map by this many view pixels. */
  panBy(dx: number, dy: number): void {
    this.pin(this.corner, { x: dx, y: dy });
  }

  /** Eases the view toward a map point, for a frame that took `elapsedMs`. */
  follow(map: Point, elapsedMs: number): void {
    const [{ x, y }, { middle, clear }] = [this.toView(map), this];
    const pull = (offset: number, size: number): number =>
      (clamp(offset, (-size * ROAMING_SHARE) / 2, (size * ROAMING_SHARE) / 2) - offset) *
      (1 - decay(elapsedMs, FOLLOW_MS));
    this.panBy(pull(x - middle.x, clear.width), pull(y - middle.y, clear.height));
  }

  zoomAt(view: Point, factor: number): void {
    const focus = this.toMap(view);
    this.magnification = this.allowed(this.magnification * factor);
    this.pin(focus, view);
  }

  get framing(): Framing {
    return { ...this.toMap(this.middle), span: 1 / this.magnification };
  }

  /** The framing that is `widthPx` of the map wide around a point, as far as the zoom and the map's edges allow. */
  framingOf(map: Point, widthPx: number): Framing {
    const { bounds, clear, fittedZoom } = this;
    const span = 1 / this.allowed(clear.width / widthPx / fittedZoom);
    const within = (axis: 'x' | 'y', size: 'width' | 'height'): number => {
      const half = Math.min((clear[size] * span) / fittedZoom, bounds[size]) / 2;
      return clamp(map[axis], bounds[axis] + half, bounds[axis] + bounds[size] - half);
    };
    return { x: within('x', 'width'), y: within('y', 'height'), span };
  }

  show(framing: Framing): void {
    this.magnification = this.allowed(1 / framing.span);
    this.pin(framing, this.middle);
  }

  private allowed(magnification: number): number {
    return clamp(magnification, 1, Math.max(MAX_ZOOM / this.fittedZoom, 2));
  }

  private get fittedZoom(): number {
    return Math.min(this.clear.width / this.bounds.width, this.clear.height / this.bounds.height);
  }

  private get middle(): Point {
    return { x: this.clear.x + this.clear.width / 2, y: this.clear.y + this.clear.height / 2 };
  }

  /** Moves the view so that a map point is at a view point, as far as the map's edges allow. */
  private pin(map: Point, view: Point): void {
    this.zoom = this.fittedZoom * this.magnification;
    for (const [axis, size] of [
      ['x', 'width'],
      ['y', 'height'],
    ] as const) {
      const first = this.bounds[axis] - this.clear[axis] / this.zoom;
      const spare = this.bounds[size] - this.clear[size] / this.zoom;
      const centred = this.bounds[axis] + this.bounds[size] / 2 - this.home[axis] / this.zoom;
      this.corner[axis] =
        spare <= 0
          ? clamp(centred, first + spare, first)
          : clamp(map[axis] - view[axis] / this.zoom, first, first + spare);
    }
  }
}
