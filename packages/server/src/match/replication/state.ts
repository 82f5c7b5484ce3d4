import { Encoder } from '@colyseus/schema';
import type { MatchState } from '@holdline/shared/state/match-state';

const encoders = new WeakMap<MatchState, Encoder<MatchState>>();

/** The encoder that collects a state's changes. A state can have only one, which is made on first use. */
export function encoderOf(state: MatchState): Encoder<MatchState> {
  const encoder = encoders.get(state) ?? new Encoder(state);
  encoders.set(state, encoder);
  return encoder;
}

/** Whether the next patch has anything in it. It is always true for a state that nobody encodes. */
export function hasChanges(state: MatchState): boolean {
  return encoders.get(state)?.hasChanges ?? true;
}
