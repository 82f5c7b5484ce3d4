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
export const DEFAULT_STORE_LIMITS = {
    ...DEFAULT_RETENTION,
    maxReplayMb: 32,
    leaseSeconds: 8,
};
