import { Reflection, type Decoder, type Schema } from '@colyseus/schema';
import type { MatchState } from '../state/match-state.ts';
import { adaptClasses } from './adapt.ts';
import { UnreadableReplay, type Replay, type Segment } from './read.ts';

interface Position {
  segment: Segment;
  decoder: Decoder<MatchState>;
  patchesApplied: number;
}

/** The state of a replay at any tick. A seek decodes at most one segment, however long the match. */
export class ReplayCursor {
  private position: Position;

  constructor(private readonly replay: Replay) {
    this.position = open(this.segmentAt(replay.firstTick));
    this.seek(replay.firstTick);
  }

  /** A seek may replace this object. */
  get state(): MatchState {
    return this.position.decoder.state;
  }

  /** Applies everything recorded up to and including `tick`. Returns whether the state changed. */
  seek(tick: number): boolean {
    const segment = this.segmentAt(tick);
    const before = this.position;
    const patchesBefore = before.patchesApplied;
    const overshot = (before.segment.patches[patchesBefore - 1]?.tick ?? -Infinity) > tick;
    if (segment !== before.segment || overshot) this.position = open(segment);

    const position = this.position;
    for (;;) {
      const patch = segment.patches[position.patchesApplied];
      if (!patch || patch.tick > tick) return position !== before || position.patchesApplied > patchesBefore;
      decoding(() => position.decoder.decode(patch.bytes));
      position.patchesApplied++;
    }
  }

  private segmentAt(tick: number): Segment {
    const reached = Math.max(tick, this.replay.firstTick);
    const segment = this.replay.segments.findLast((candidate) => candidate.tick <= reached);
    if (!segment) throw new UnreadableReplay('damaged');
    return segment;
  }
}

function open(segment: Segment): Position {
  return decoding(() => {
    const decoder = Reflection.decode<MatchState>(segment.reflection);
    adaptClasses(decoder.state.constructor as typeof Schema, segment.stateVersion);
    decoder.decode(segment.fullState);
    return { segment, decoder, patchesApplied: 0 };
  });
}

function decoding<Result>(work: () => Result): Result {
  try {
    return work();
  } catch {
    throw new UnreadableReplay('damaged');
  }
}
