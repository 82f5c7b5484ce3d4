import type { Point } from '@holdline/shared/content/level';
import type { PingKind } from '@holdline/shared/protocol/constants';
import type { Overlay } from './draw/overlay.ts';
import type { Camera } from './render/camera.ts';

/** Works the camera for somebody who only watches. */
export interface CameraOperator {
  /** Called before each frame is drawn. */
  steer(camera: Camera, elapsedMs: number): void;
  /** The viewer has just panned or zoomed. */
  yieldTo(camera: Camera): void;
}

/** The Phaser view of a match. It only draws: input is read from DOM events. */
export interface Battlefield {
  /** These two convert between client (CSS) pixels and map pixels. */
  toMap(client: Point): Point;
  toClient(map: Point): Point;
  /** The defender or enemy drawn at a map point. The viewer's own hero wins over those that it overlaps. */
  entityAt(map: Point): number | null;
  /** Where an entity's feet are drawn now, less the few pixels that set it apart in a crowd. */
  positionOf(entityId: number): Point | null;
  /** Keeps an entity in sight, until it is called with null. */
  follow(entityId: number | null): void;
  /** With null, the view goes back to the whole map, where a player's spots are. */
  setOperator(operator: CameraOperator | null): void;
  /** Moves the view by this many client pixels, but not past the map's edges. */
  panBy(dx: number, dy: number): void;
  zoomAt(client: Point, factor: number): void;
  /** Sets how many client pixels the HUD covers at each edge. The map is fitted into the rest. */
  setInsets(insets: { top: number; right: number; bottom: number; left: number }): void;
  showPing(seat: number, map: Point, kind?: PingKind): void;
  destroy(): void;
}

export interface BattlefieldOptions {
  overlay: () => Overlay;
  reducedMotion: () => boolean;
  /** From 0 to 1, while pictures load. */
  onProgress?: (fraction: number) => void;
}
