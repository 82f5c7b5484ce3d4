import type { Ability, Skill } from '@holdline/shared/content/abilities';
import type { Level, Point } from '@holdline/shared/content/level';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import type { EntityState } from '@holdline/shared/state/entity-state';
import type { SoundName } from '../../audio/sound-effects.ts';
import type { Actor } from './actor.ts';
import { EffectPool } from './effect-pool.ts';
import type { Flight } from './flights.ts';
import { FrameClock } from './frame-clock.ts';
import type { HeroActor } from './hero-actor.ts';
import type { Warning } from './signals.ts';

/** A cue's place is this near its actor, given the lag and the spread of a crowd. */
const NEAR_PIXELS = 40;

type PlaySound = (name: SoundName, packSound?: string | null) => void;

/** A prediction that has been shown, and that the server's state has not yet confirmed. */
export interface PendingPrediction {
  prediction: number;
  /** The event that will confirm it, as `subject tag`. */
  key: string;
  /** A unit that has turned to aim. Its facing is not updated from the state while the prediction is pending. */
  caster?: Actor;
  undo?: () => void;
  /** Its effects play to their end, whatever the answer. */
  keepsEffects?: boolean;
}

/** Everything on the battlefield, as plain data with no rendering code. */
export class Scene {
  readonly clock = new FrameClock();
  readonly effects: EffectPool;
  readonly actors = new Map<number, Actor>();
  /** The actors that are heroes, by seat. */
  readonly heroes = new Map<number, HeroActor>();
  readonly flights = new Map<number, Flight>();
  /** The ids of the defenders that hold an enemy. */
  readonly blockers = new Set<number>();
  /** The plain actors that have yet to be synced with the last patch, oldest first. */
  readonly backlog = new Map<Actor, EntityState>();
  pendingPredictions: PendingPrediction[] = [];
  /** The powers being charged, by seat: the tick at which each began, and the ticks until it is full. */
  readonly charges = new Map<number, { power: Ability; startTick: number; fullTicks: number }>();
  /** How often each seat's powers have been shown, by `seat tag`. */
  readonly powerStarts: Record<string, number> = {};
  /** How often the actors have been synced with the state. */
  syncs = 0;
  keepHitMs = -Infinity;
  /** Where a player's power last hit. A team combo's effect plays there. */
  lastBlast: Point | null = null;

  constructor(
    readonly pack: Pack,
    readonly level: Level,
    readonly sound: PlaySound,
  ) {
    this.effects = new EffectPool(pack, this.clock);
  }

  get warnings(): Warning[] {
    const all: Warning[] = [];
    for (const { warnings, exit } of this.actors.values()) if (warnings.length > 0 && !exit) all.push(...warnings);
    return all;
  }

  skillOf({ blueprint }: Actor): Skill | undefined {
    return 'skill' in blueprint && blueprint.skill !== null ? lookup(this.pack.skills, blueprint.skill) : undefined;
  }

  /** The actor that most likely stands at a cue's place. */
  actorNear({ x, y }: Point, except: Actor | null = null): Actor | null {
    let [nearest, least]: [Actor | null, number] = [null, NEAR_PIXELS];
    for (const actor of this.actors.values()) {
      const distance = Math.hypot(actor.x - actor.crowd.x - x, actor.y - actor.crowd.y - y);
      if (distance < least && actor !== except) [nearest, least] = [actor, distance];
    }
    return nearest;
  }

  isPredicted(subject: number | string, tag: string): boolean {
    return this.pendingPredictions.some(({ key }) => key === `${subject} ${tag}`);
  }

  /** Confirms the pending prediction of an event in the state. Returns its id, or undefined if none was pending. */
  confirm(subject: number | string, tag: string): number | undefined {
    const index = this.pendingPredictions.findIndex(({ key }) => key === `${subject} ${tag}`);
    return index < 0 ? undefined : this.pendingPredictions.splice(index, 1)[0]?.prediction;
  }
}
