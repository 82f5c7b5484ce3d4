export const DEFAULT_MATCH_LIMITS = {
    maxSpectators: 200,
    maxEntities: 1000,
    graceSeconds: 10,
    lobbyGraceSeconds: 120,
    afkSeconds: 60,
};
