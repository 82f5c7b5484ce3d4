import type { Ability } from '@holdline/shared/content/abilities';
import type { Point, Spot } from '@holdline/shared/content/level';
import type { UnitClass } from '@holdline/shared/content/pack';
import type { PingKind } from '@holdline/shared/protocol/constants';
import { signal } from '@preact/signals';

export type Device = 'mouse' | 'keyboard' | 'touch' | 'gamepad';

/** What the next click, tap or press on the map will do. */
export type Tool =
  | { kind: 'select' }
  | { kind: 'place'; unitClass: UnitClass }
  /** A free spot's build menu is open. `unitClass` is the class under the pointer. */
  | { kind: 'build'; spot: Spot; unitClass: UnitClass | null }
  | { kind: 'aim'; power: Ability }
  /** The hero is in hand. It stays there once it has been `sent` somewhere, for the next order. */
  | { kind: 'move'; sent?: boolean }
  | { kind: 'ping'; says?: PingKind };

export const SELECT: Tool = { kind: 'select' };

/** A button that a tip can point at. */
export type HintButton = `class:${string}` | `power:${string}` | 'hero' | 'skill' | 'autoSkill' | 'upgrade' | 'promote';

/** The input device that was used last. Prompts and key hints are written for it. */
export const device = signal<Device>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');

/** The id of the player's hero class while they are in a battle, for the panels that list their controls. */
export const playedHero = signal('');

/** The player's local input state, such as the tool and the selection. The server doesn't have it. */
export class InputState {
  readonly tool = signal<Tool>(SELECT);
  readonly selected = signal<number | null>(null);
  readonly rarity = signal(1);
  /** Whether units are placed injured. Only practice mode allows it. */
  readonly injured = signal(false);
  /** The pointer in map pixels. `drawn` is true for the virtual cursor. */
  readonly pointer = signal<(Point & { drawn: boolean }) | null>(null);
  /** The free spot that a unit would be placed on now. */
  readonly spot = signal<Spot | null>(null);
  /** True while the hero is being dragged. */
  readonly draggingHero = signal(false);
  /** Where a drag would send the hero if it ended now. */
  readonly dragGoal = signal<Point | null>(null);
  readonly charge = signal<{ power: Ability; startTick: number } | null>(null);
  /** True while the pointer or the focus is on the next wave's panel. */
  readonly previewingWave = signal(false);
  readonly hintSpot = signal<number | null>(null);
  readonly hintButton = signal<HintButton | null>(null);
}
