import type { Boon } from '@holdline/shared/content/boon';
import type { Pack } from '@holdline/shared/content/pack';
import type { Difficulty } from '@holdline/shared/content/rules';
import type { Mode } from '@holdline/shared/protocol/constants';
import type { AnswerTo, Payload, RequestType } from '@holdline/shared/protocol/requests';
import type { MatchEvent } from '../../sim/scenario/event-types.ts';
import type { Turn } from '../api/turn.ts';

export interface MatchOptions {
  /** Default: the built-in pack. */
  pack?: Pack;
  /** From 1, which is the default. An expedition draws its own levels. */
  level?: number;
  /** Default: `normal`. */
  difficulty?: Difficulty;
  /** Default: `campaign`. */
  mode?: Mode;
  /** How many play, from 1 (the default) to 4. With 0 the keep is undefended. */
  seats?: number;
  /** Default: 1. */
  seed?: number;
  /** By seat. A seat that has none here takes the pack's first hero. */
  heroes?: readonly string[];
  /**
   * Whether the seed alone decides the waves, as in a server's match that was created with a `seed`. Default: true.
   * With false the waves are those of `simulate --seed`.
   */
  fixedWaves?: boolean;
  /** Picks a seat's boon before each stage of an expedition. Default: the first on offer. */
  chooseBoon?: (offer: Boon[], seat: number) => Boon | undefined;
}

/** A match in this process. Time passes only in `step`. */
export interface Match {
  /** Match time, at 20 ticks a second. Each stage of an expedition begins at 0. */
  readonly tick: number;
  /** Null until the match, or an expedition's last stage, has ended. */
  readonly outcome: 'won' | 'lost' | null;
  /** Applies a request of the room protocol, and gives its answer. */
  request<Type extends RequestType>(seat: number, type: Type, payload?: Payload<Type>): AnswerTo<Type>;
  /**
   * Lets ticks pass, one by default, and stops early at the end of the match or of a stage. Gives the events since the
   * last step, with those that requests caused.
   */
  step(ticks?: number): MatchEvent[];
  /** What a bot in this seat would get as its turn. */
  view<Memory = Record<string, unknown>>(seat: number): Turn<Memory>;
  /** An independent copy, which meets the same chance. Its seats' `memory` is empty. */
  clone(): Match;
  /** A hash of the whole battle. */
  hash(): string;
}
