import type { Point } from '@holdline/shared/content/level';
import type { Cell } from '@holdline/shared/content/sprite';
import type { Size } from '../reading/assets.ts';

/** A drawing in a strip or an atlas, before a pack's entry gives it a size and a place. */
export interface Frame extends Omit<Cell, 'box'> {
  /** The artist's canvas. */
  canvas: Size;
  /** Where the drawing lies on it. This is 0, 0 unless it was trimmed. */
  trim: Point;
  /** The point that the artist chose for it to stand on, in fractions of the canvas. */
  pivot?: Point;
  durationMs?: number;
}

export interface NamedFrame extends Frame {
  name: string;
}

/** An animation in an atlas, by the name that the artist gave it. */
export interface Tag {
  name: string;
  /** In the order of play. */
  frames: Frame[];
  /**
   * Why it can't be played, which is reported only if it is used. It still has frames if it may be all that was
   * exported, as Aseprite numbers tags by the whole drawing even when it exports one.
   */
  fault?: string;
}

export interface Atlas {
  path: string;
  frames: NamedFrame[];
  tags: Tag[];
  isPixelArt: boolean;
}
