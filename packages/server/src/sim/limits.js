const SMALLEST_SIZE = 1000;
const LARGEST_SIZE = 20_000;
const PROJECTILES_PER_ENTITY = 2;
/** The entity limit that a match's other limits follow. A low one doesn't lower them, and a scenario has none. */
export function matchSize({ maxEntities }) {
    return Math.min(Math.max(maxEntities, SMALLEST_SIZE), LARGEST_SIZE);
}
export function maxProjectiles(settings) {
    return PROJECTILES_PER_ENTITY * matchSize(settings);
}
