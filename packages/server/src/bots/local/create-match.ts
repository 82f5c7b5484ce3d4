import { LocalMatch } from './local-match.ts';
import type { Match, MatchOptions } from './types.ts';

/** Starts a match in this process, with everybody seated, at tick 0. It has no sockets, clock or store. */
export function createMatch(options: MatchOptions = {}): Match {
  return LocalMatch.create(options);
}
