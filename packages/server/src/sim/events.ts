import type { Point } from '@holdline/shared/content/level';
import type { DamageType } from '@holdline/shared/content/steps';
import type { Reason } from '@holdline/shared/protocol/answers';
import type { AttributeTag } from './attributes/sets.ts';
import type { Swing } from './components.ts';
import type { Entity, Instigator, Removal } from './entity.ts';
import type { AttackingPawn, HeroPawn, Pawn } from './queries.ts';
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

/** A blow, and the HP that it took. */
interface Blow {
  source: Instigator;
  target: Pawn;
  hpLost: number;
}

interface Journey {
  from: Point;
  to: Point;
}

export interface Events {
  attributeChanged: AttributeChange;
  spawn: { pawn: Pawn };
  /** After `spawn`, once it has its actions. */
  entered: { pawn: Pawn };
  block: { blocker: Pawn; enemy: Pawn };
  /** After `block`, once the enemy has answered it. */
  held: { blocker: Pawn; enemy: Pawn };
  release: { blocker: Pawn; enemy: Pawn };
  start: { owner: Entity; action: string };
  stop: { owner: Entity; action: string };
  refused: { owner: Entity; action: string; reason: Reason };
  frameReached: { pawn: AttackingPawn; swing: Swing };
  animationFinished: { pawn: AttackingPawn; swing: Swing };
  damage: HealthEvent & { type: DamageType };
  /** After `damage`, once the rules for rage and death have run. */
  wounded: Blow & { isFatal: boolean; context: readonly string[] };
  /** An attack has landed on its first victim. */
  hit: Blow;
  /** What shields took of one blow. */
  absorbed: HealthEvent;
  heal: HealthEvent;
  removed: { pawn: Pawn; removal: Removal };
  arrive: { hero: HeroPawn };
  /** Without a rescuer, it has returned at the keep. */
  revive: { hero: HeroPawn; rescuer?: HeroPawn };
  launch: { shot: Lob | Body };
  impact: Point & { projectile: string; source: Instigator };
  ability: Point & { action: string; source: Instigator; factor: number; otherAt: Point | null };
  /** A selector picked `target` by a count or a chain. */
  arc: Journey & { action: string; source: Instigator; target: Pawn; hop: number };
  push: Journey & { source: Instigator; target: Pawn; distance: number };
  summon: { pawn: Pawn; from: Point };
  credits: { seat: number; amount: number; cause: 'bounty' | 'step' | 'reward'; from?: Pawn };
  /** A signalled action was stopped before it landed. */
  interrupt: { owner: Pawn; action: string };
  wave: { index: number };
  teamCombo: { combo: string; seat: number };
}

type Listener<Type extends keyof Events> = (event: Events[Type], world: World) => void;
export type Listeners = { [Type in keyof Events]?: readonly Listener<Type>[] };

/** Listeners run at once, in the order that they were added. */
export class EventBus {
  private readonly listeners: Listeners = {};

  /** Set once the world that holds this bus exists. */
  world!: World;

  constructor(
    first: readonly Listeners[],
    private readonly budget: WorkBudget,
  ) {
    const table: Record<string, readonly unknown[] | undefined> = this.listeners;
    for (const [type, listeners] of first.flatMap((group) => Object.entries<readonly unknown[]>(group)))
      table[type] = table[type]?.concat(listeners) ?? listeners;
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
