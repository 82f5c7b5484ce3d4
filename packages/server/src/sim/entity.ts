import type { Point } from '@holdline/shared/content/level';
import type { Attributes, HealthSet, PawnSet, SurvivorSet } from './attributes/sets.ts';
import type { Components } from './components.ts';

export const NOBODY = 0;

/** Who caused something. It holds enough to give credit after that entity has gone. */
export interface Instigator {
  readonly id: number;
  readonly seat: number;
  readonly blueprint: string;
}

/** One action on one entity. The first five fields are its RepData. Write it with `setAction`. */
export interface ActionState {
  readonly running: boolean;
  readonly instigator: Instigator;
  readonly startTick: number;
  /** 0 for an action that is instant or open-ended. */
  readonly durationTicks: number;
  readonly cooldownUntilTick: number;
  /** Its key in the pack's catalog. */
  readonly definition: string;
  readonly aim: Point | null;
  /** What a team combo multiplies this run's damage by. */
  readonly boost: number;
  /** How many times its other conditions have held, for `every`. */
  readonly count?: number;
  /** What set off an action that has a delay. The other party stood at `aim`. */
  readonly cause?: { other: number; hpLost: number };
  /** While a signalled action is on its way: its place, and the blows that count toward interrupting it. */
  readonly signal?: (Point & { blows: number }) | null;
  /** A status's stacks; absent is 1. */
  readonly stacks?: number;
  /** What is left of a status's shield. */
  readonly shield?: number;
  /** An aura keeps this status until then. */
  readonly auraUntilTick?: number;
  /** Nothing but an aura has given it, so it ends then too. */
  readonly isAuraOnly?: boolean;
}

export type ComponentName = keyof Components;
type ReadonlyComponents = { readonly [Name in ComponentName]: Readonly<Components[Name]> };

/** A hero is `down` in place of dead. It stays in the data, and is put back when it gets up. */
export type Removal = 'death' | 'leak' | 'retreat' | 'vanish' | 'down';

/**
 * Every entity has an id and an action component: attributes, actions and tags. It has or lacks each of the other
 * components. It is read-only: write with `world.entities.set`, and add or remove components there too.
 */
export interface Entity extends Instigator, Partial<ReadonlyComponents> {
  readonly attributes: Attributes<typeof HealthSet>;
  readonly actions: Readonly<Record<string, ActionState>>;
  /** The tags of the actions whose `tick` is being called. Replaced and never edited, so a loop over it is safe. */
  readonly ticking: readonly string[];
  /** Its blueprint's tags, and those that running actions grant, once for each grant. */
  readonly tags: readonly string[];
  /** Why it left play. Queries and searches skip it from that moment. */
  readonly removal: Removal | null;
}

/** An entity that is known to have these components, and the attributes that come with them. */
export type With<Name extends ComponentName> = Entity &
  Pick<ReadonlyComponents, Name> &
  ('character' extends Name ? { attributes: Attributes<typeof PawnSet> } : unknown) &
  ('commander' extends Name ? { attributes: Attributes<typeof SurvivorSet> } : unknown);

export type Writable<Data> = { -readonly [Field in keyof Data]: Data[Field] };

export function hasTag(entity: Entity, tag: string): boolean {
  return entity.tags.length > 0 && entity.tags.includes(tag);
}

/** A copy that is safe to store. */
export function asInstigator({ id, seat, blueprint }: Instigator): Instigator {
  return { id, seat, blueprint };
}
