import type { Point, Rectangle } from '@holdline/shared/content/level';
import { Camera, type Insets } from './camera.ts';
import type { Surface } from './surface.ts';

/** Keeps the canvas the size of its parent, at the device's pixel density. */
export class Viewport {
  readonly camera: Camera;
  private width = 1;
  private height = 1;
  private insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  private readonly observer = new ResizeObserver(() => this.measure());

  constructor(
    private readonly parent: HTMLElement,
    private readonly surface: Surface,
    bounds: Rectangle,
  ) {
    this.camera = new Camera(bounds);
    this.measure();
    this.fitCanvas();
    this.observer.observe(parent);
  }

  /** Device pixels per map pixel. */
  get deviceZoom(): number {
    return this.camera.zoom * devicePixelRatio;
  }

  setInsets(insets: Insets): void {
    this.insets = insets;
    this.measure();
  }

  fromClient({ x, y }: Point): Point {
    const { left, top } = this.parent.getBoundingClientRect();
    return { x: x - left, y: y - top };
  }

  toClient(map: Point): Point {
    const { left, top } = this.parent.getBoundingClientRect();
    const { x, y } = this.camera.toView(map);
    return { x: x + left, y: y + top };
  }

  /** Points Phaser's camera for this frame, and returns the part of the map that it sees. */
  aim(shake: Point): Rectangle {
    this.fitCanvas();
    const { corner, zoom } = this.camera;
    const [x, y] = [corner.x + shake.x, corner.y + shake.y];
    this.surface.scene.cameras.main.setZoom(this.deviceZoom).setScroll(x, y);
    return { x, y, width: this.width / zoom, height: this.height / zoom };
  }

  close(): void {
    this.observer.disconnect();
  }

  private measure(): void {
    this.width = Math.max(this.parent.clientWidth, 1);
    this.height = Math.max(this.parent.clientHeight, 1);
    this.camera.resize(this.width, this.height, this.insets);
  }

  /** Runs just before each frame, because resizing clears a canvas. It also picks up a change of pixel density. */
  private fitCanvas(): void {
    const { canvas, scale } = this.surface.game;
    const [width, height] = [Math.round(this.width * devicePixelRatio), Math.round(this.height * devicePixelRatio)];
    if (canvas.width === width && canvas.height === height) return;
    scale.resize(width, height);
    Object.assign(canvas.style, { position: 'absolute', inset: '0', width: '100%', height: '100%' });
  }
}
