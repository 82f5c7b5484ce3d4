// What the author of a custom step sees. Every name here is public, and docs/steps.md describes it.
import type { Point } from '@holdline/shared/content/level';
import type { DamageType, StepAim, StepValue, Who } from '@holdline/shared/content/steps';

/** A key that a pack may write in the step. The pack must give it, unless it has a `default` or is `optional`. */
export type StepField = { optional?: boolean } & (
  | { type: 'number'; min?: number; max?: number; integer?: boolean; default?: number }
  | { type: 'boolean'; default?: boolean }
  | { type: 'text'; choices?: readonly string[]; default?: string }
  /** The id of a status, or of a class or an enemy. */
  | { type: 'status' | 'figure' }
);

export type StepFields = Readonly<Record<string, StepField>>;

type ValueOf<Field> = Field extends { type: 'number' }
  ? number
  : Field extends { type: 'boolean' }
    ? boolean
    : Field extends { choices: readonly (infer Choice)[] }
      ? Choice
      : string;

export type StepValues<Fields extends StepFields> = {
  readonly [Key in keyof Fields]:
    | ValueOf<Fields[Key]>
    | (Fields[Key] extends { default: StepValue } ? never : Fields[Key] extends { optional: true } ? undefined : never);
};

/** A unit, a hero or an enemy. It is read-only, and shows at once what the step has done to it. */
export interface StepFigure extends Readonly<Point> {
  readonly id: number;
  /** Its id in the pack's `classes`, `heroes` or `enemies`. */
  readonly class: string;
  readonly side: 'defender' | 'enemy';
  /** Its player's seat. Null for an enemy. */
  readonly owner: number | null;
  readonly level: number;
  /** False once it has died, fallen, leaked or left. Only `summon` and `near` then have a use for it. */
  readonly inPlay: boolean;
  readonly health: number;
  readonly healthMax: number;
  readonly attackDamage: number;
  readonly defense: number;
  readonly tags: readonly string[];
  /** How many stacks of this status it carries, or 0. */
  stacks(status: string): number;
}

/** One run of a step. It and its figures are good only until `apply` returns. */
export interface StepContext<Fields extends StepFields = StepFields, Aim extends StepAim = StepAim> {
  readonly values: StepValues<Fields>;
  /** With the aim `place` or `owner`, it is null if `to` is the pointer, or somebody who has no body. */
  readonly target: Aim extends 'figure' ? StepFigure : StepFigure | null;
  /** Where the target stands, or else the pointer, or where `other` or the owner stood. */
  readonly place: Aim extends 'figure' ? Readonly<Point> : Readonly<Point> | null;
  /** The owner. Null in a power that no hero or unit casts. */
  readonly self: StepFigure | null;
  /** The trigger's second figure, if it has one. */
  readonly other: StepFigure | null;
  /** A chain's factor for this target, else 1. Multiply your amounts by it. */
  readonly share: number;
  /** The HP that the triggering blow took, else 0. */
  readonly hpLost: number;
  readonly tick: number;
  /** From 0 up to, but not including, 1. The match's seed decides it. */
  random(): number;
  /** Those in play within the radius, in the order in which they entered. `who` defaults to `foes`. */
  near(centre: Point, radius: number, who?: Who): StepFigure[];
  /** Returns the HP that it took. `type` defaults to the owner's. */
  damage(figure: StepFigure, amount: number, type?: DamageType): number;
  heal(figure: StepFigure, amount: number): void;
  effect(figure: StepFigure, status: string): void;
  dispel(figure: StepFigure, status: string): void;
  push(figure: StepFigure, distance: number): void;
  /** An enemy's summons appear where it stands. Any other's appear on the road nearest to `place`. */
  summon(id: string, place: Point, count?: number): void;
  /** These two pay the owner's player. */
  credits(amount: number): void;
  rage(amount: number): void;
}

/** A verb of `do`, written in code. */
export interface CustomStep<Fields extends StepFields = StepFields, Aim extends StepAim = StepAim> {
  /** Its keys. If its own name is not among them, a pack writes `{"name": true}`. */
  fields?: Fields;
  /** For tooltips, in one language or several. `{to}` is the target, `{key}` a value, and `{key%}` one as a percentage. */
  description?: string | Readonly<Record<string, string>>;
  /** What it acts on: a `figure` as `damage` does (the default), a `place` as `summon` does, or its `owner` as `credits` does. */
  aim?: Aim;
  /** Runs once for each target. It must be synchronous, and depend on nothing but its context. */
  apply(context: StepContext<Fields, Aim>): void;
}

/** By verb. */
export type CustomSteps = Readonly<Record<string, CustomStep>>;
