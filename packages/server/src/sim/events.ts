import type { Point } from '@holdline/shared/content/level';
import type { Reason } from '@holdline/shared/protocol/answers';
import type { AttributeTag } from './attributes/sets.ts';
import type { Swing } from './components.ts';
import type { Entity, Instigator, Removal } from './entity.ts';
import type { AttackingPawn, Pawn } from './queries.ts';
import { Work, type WorkBudget } from './work-budget.ts';
import type { Body, Lob, World } from './world.ts';

export interface AttributeChange {
  entity: Entity;
  tag: AttributeTag;
  before: number;
  after: number;
  instigator: Instigator;
  context: readonly string[];
}

/** `amount` is the HP really lost or gained. */
interface HealthEvent {
  source: Instigator;
  target: Pawn;
  amount: number;
}

export interface Events {
  attributeChanged: AttributeChange;
  spawn: { pawn: Pawn };
  block: { blocker: Pawn; enemy: Pawn };
  release: { blocker: Pawn; enemy: Pawn };
  start: { owner: Entity; action: string };
  stop: { owner: Entity; action: string };
  refused: { owner: Entity; action: string; reason: Reason };
  frameReached: { pawn: AttackingPawn; swing: Swing };
  animationFinished: { pawn: AttackingPawn; swing: Swing };
  damage: HealthEvent;
  heal: HealthEvent;
  removed: { pawn: Pawn; removal: Removal };
  launch: { shot: Lob | Body };
  impact: Point & { projectile: string; source: Instigator };
  ability: Point & { action: string; source: Instigator; factor: number };
  teamCombo: { combo: string; seat: number };
}

type Listener<Type extends keyof Events> = (event: Events[Type], world: World) => void;
export type Listeners = { [Type in keyof Events]?: readonly Listener<Type>[] };

/** Listeners run at once, in the order that they were added. */
export class EventBus {
  private readonly listeners: Listeners;

  /** Set once the world that holds this bus exists. */
  world!: World;

  constructor(
    first: Listeners,
    private readonly budget: WorkBudget,
  ) {
    this.listeners = { ...first };
  }

  /** Returns the function that stops listening. */
  on<Type extends keyof Events>(type: Type, listener: Listener<Type>): () => void {
    const table = this.listeners as Record<Type, readonly Listener<Type>[] | undefined>;
    table[type] = [...(table[type] ?? []), listener];
    return () => {
      table[type] = table[type]?.filter((other) => other !== listener);
    };
  }

  emit<Type extends keyof Events>(type: Type, event: Events[Type]): void {
    this.budget.spend(Work.event);
    const listeners: readonly Listener<Type>[] | undefined = this.listeners[type];
    if (listeners) for (const listener of listeners) listener(event, this.world);
  }
}
