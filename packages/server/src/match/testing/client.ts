import { Decoder } from '@colyseus/schema';
import { MatchState } from '@holdline/shared/state/match-state';
import type { Match } from '../match.ts';
import { encoderOf } from '../replication/state.ts';

/** Gives a function that sends a patch, and returns the state as a client then has it. */
export function clientOf(match: Match) {
  const encoder = encoderOf(match.state);
  const decoder = new Decoder(new MatchState());
  decoder.decode(encoder.encodeAll());
  encoder.discardChanges();
  return () => {
    match.replicate();
    decoder.decode(encoder.encode());
    encoder.discardChanges();
    return decoder.state.toJSON();
  };
}
