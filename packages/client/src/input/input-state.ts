import type { Ability } from '@holdline/shared/content/abilities';
import type { Point, Spot } from '@holdline/shared/content/level';
import type { UnitClass } from '@holdline/shared/content/pack';
import { signal } from '@preact/signals';

export type Device = 'mouse' | 'keyboard' | 'touch' | 'gamepad';

/** What the next click, tap or press on the map will do. */
export type Tool =
  | { kind: 'select' }
  | { kind: 'place'; unitClass: UnitClass }
  /** A free spot's menu is open, and `unitClass` is the choice being looked at. */
  | { kind: 'build'; spot: Spot; unitClass: UnitClass | null }
  | { kind: 'aim'; power: Ability }
  | { kind: 'ping' };

export const SELECT: Tool = { kind: 'select' };

/** The device last used, which prompts and key hints follow. */
export const device = signal<Device>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');

/** What the player is in the middle of. None of it is the server's business. */
export class InputState {
  readonly tool = signal<Tool>(SELECT);
  readonly selected = signal<number | null>(null);
  readonly rarity = signal(1);
  /** Practice only. */
  readonly injured = signal(false);
  /** In map pixels. `drawn` is for a cursor that the system doesn't show. */
  readonly pointer = signal<(Point & { drawn: boolean }) | null>(null);
  /** The free spot that a unit would be placed on now. */
  readonly spot = signal<Spot | null>(null);
  readonly charge = signal<{ power: Ability; startTick: number } | null>(null);
  /** The next wave's preview is being looked at. */
  readonly previewingWave = signal(false);
  readonly hintSpot = signal<number | null>(null);
}
