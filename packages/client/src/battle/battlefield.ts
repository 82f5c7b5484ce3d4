import type { Point } from '@holdline/shared/content/level';

/** What the player has asked for and the server has yet to answer. Each has an `id` that is never used again. */
export type Prediction =
  | { id: number; kind: 'place'; seat: number; class: string; spot: number; rarity: number }
  | { id: number; kind: 'skill' | 'upgrade' | 'retreat'; unit: number }
  | { id: number; kind: 'power'; seat: number; action: string; unit?: number; x?: number; y?: number };

/** What input wants drawn over the match. The battlefield reads it every frame. */
export interface Overlay {
  /** The viewer's seat. */
  seat: number | null;
  selected: number | null;
  hovered: number | null;
  /** The class being placed: `spots` light up, and a ghost with its range stands on `spot`, else at the pointer. */
  placing: { class: string; spots: readonly number[]; spot: number | null } | null;
  /** The power being aimed at the pointer; `charge` runs from 0 to 1 while it is held. */
  aiming: { action: string; unit: number | null; charge: number | null } | null;
  /** In map pixels. `drawn` asks for a cursor, which a gamepad needs. */
  pointer: (Point & { drawn: boolean }) | null;
  /** Teammates' placement previews. */
  previews: readonly { seat: number; class: string; spot: number }[];
  /** The start waypoints whose routes are shown, for the next wave. */
  routesFrom: readonly number[];
  /** A spot that a prompt points at. */
  hintSpot: number | null;
  /** One leaves the list when it is answered. The patch comes first, so by then the state shows an accepted one. */
  predictions: readonly Prediction[];
}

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
