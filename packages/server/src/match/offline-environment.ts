import { DEFAULT_MATCH_LIMITS, type MatchEnvironment } from './environment.ts';
import { NO_MODERATOR } from './people.ts';

/** The environment of a match that has no server around it. Its owner adds the tokens and the bot. */
export const OFFLINE: Omit<MatchEnvironment, 'newToken' | 'prepareAutopilot' | 'autopilot'> = {
  code: '',
  limits: DEFAULT_MATCH_LIMITS,
  moderator: NO_MODERATOR,
  today: () => '',
  save: () => undefined,
  send: () => undefined,
  dismiss: () => undefined,
  openPack: async () => null,
  delayedView: () => ({ clock: { tick: 0, rate: 0 }, names: [], players: [] }),
  passKick: () => undefined,
  isDraining: () => false,
  openRematch: async () => null,
};
