import type { Point } from '@holdline/shared/content/level';
import type { Overlay } from './draw/overlay.ts';

/** The Phaser side of a match. It draws, and leaves all input to the DOM. */
export interface Battlefield {
  /** Between client (CSS) pixels and map pixels. */
  toMap(client: Point): Point;
  toClient(map: Point): Point;
  /** The defender or enemy drawn at a map point. */
  entityAt(map: Point): number | null;
  /** In client pixels. The view stays on the map. */
  panBy(dx: number, dy: number): void;
  zoomAt(client: Point, factor: number): void;
  /** The client pixels that the HUD covers at each edge, which the fitted map keeps clear of. */
  setInsets(insets: { top: number; right: number; bottom: number; left: number }): void;
  showPing(seat: number, map: Point): void;
  destroy(): void;
}

export interface BattlefieldOptions {
  overlay: () => Overlay;
  reducedMotion: () => boolean;
  /** From 0 to 1, while pictures load. */
  onProgress?: (share: number) => void;
}
