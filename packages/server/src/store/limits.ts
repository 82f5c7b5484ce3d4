export const DEFAULT_RETENTION = {
  /** An unfinished match, from its last save. */
  keepDays: 7,
  /** An ended match's result and replay. One that holds a best result does not expire. */
  keepReplayDays: 30,
  /** A lobby that never started, and anything that only bots played. */
  keepLobbyHours: 24,
  maxSavedMatches: 10_000,
  maxStoreMb: 1024,
};
export type Retention = typeof DEFAULT_RETENTION;

export const DEFAULT_STORE_LIMITS = {
  ...DEFAULT_RETENTION,
  /** A player's report, with its chat. */
  keepReportDays: 14,
  maxReplayMb: 32,
  leaseSeconds: 8,
};
