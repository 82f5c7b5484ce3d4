import type { Level, Point } from '@holdline/shared/content/level';
import type { Pack } from '@holdline/shared/content/pack';
import type { SoundName } from '../../audio/sound-effects.ts';
import type { Actor } from './actor.ts';
import { EffectPool } from './effect-pool.ts';
import type { Flight } from './flights.ts';
import { FrameClock } from './frame-clock.ts';

export type PlaySound = (name: SoundName, packSound?: string | null) => void;

/** Something already shown for a prediction, which the state has yet to confirm. */
export interface PendingPrediction {
  prediction: number;
  /** What will confirm it, as `subject tag`. */
  key: string;
  /** The unit that has turned to aim, and should not turn back meanwhile. */
  caster?: Actor;
  undo?: () => void;
}

/** What is on the field, as plain data that knows nothing of how it is drawn. */
export class Scene {
  readonly clock = new FrameClock();
  readonly effects: EffectPool;
  readonly actors = new Map<number, Actor>();
  readonly flights = new Map<number, Flight>();
  pendingPredictions: PendingPrediction[] = [];
  /** By seat, the tick at which a held power began, and its length in ticks when full. */
  readonly charges = new Map<number, { startTick: number; fullTicks: number }>();
  /** How often each seat's powers have been shown, by `seat tag`. */
  readonly powerStarts: Record<string, number> = {};
  keepHitMs = -Infinity;
  /** Where a player's power last struck, which is where a team combo is celebrated. */
  lastBlast: Point | null = null;

  constructor(
    readonly pack: Pack,
    readonly level: Level,
    readonly sound: PlaySound,
  ) {
    this.effects = new EffectPool(pack, this.clock);
  }

  isPredicted(subject: number | string, tag: string): boolean {
    return this.pendingPredictions.some(({ key }) => key === `${subject} ${tag}`);
  }

  /** Reports what the state shows, and returns its prediction's id if that has been shown already. */
  confirm(subject: number | string, tag: string): number | undefined {
    const index = this.pendingPredictions.findIndex(({ key }) => key === `${subject} ${tag}`);
    return index < 0 ? undefined : this.pendingPredictions.splice(index, 1)[0]?.prediction;
  }
}
