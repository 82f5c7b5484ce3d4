import type { Point } from '@holdline/shared/content/level';
import type { Prediction } from '../../prediction/prediction.ts';

/** What the input layer wants drawn over the match. The battlefield reads it every frame. */
export interface Overlay {
  /** The viewer's seat. */
  seat: number | null;
  selected: number | null;
  hovered: number | null;
  /** The class being placed: `spots` light up, and a ghost with its range stands on `spot`, else at the pointer. */
  placing: { class: string; spots: readonly number[]; spot: number | null } | null;
  /** The power being aimed at the pointer; `charge` runs from 0 to 1 while it is held. */
  aiming: { action: string; unit: number | null; charge: number | null } | null;
  /** The pointer in map pixels. If `drawn` is true, the battlefield draws a cursor there, as a gamepad needs. */
  pointer: (Point & { drawn: boolean }) | null;
  /** While it is set, the way that the viewer's hero would take to this point is drawn. */
  heroGoal: Point | null;
  /** Teammates' placement previews. */
  previews: readonly { seat: number; class: string; spot: number }[];
  /** The start waypoints whose routes are shown, for the next wave. */
  routesFrom: readonly number[];
  /** The spot that the tutorial or the build menu highlights. */
  hintSpot: number | null;
  /**
   * A prediction is removed when its answer arrives. The patch comes first, so an accepted one is in the state by then.
   */
  predictions: readonly Prediction[];
}
