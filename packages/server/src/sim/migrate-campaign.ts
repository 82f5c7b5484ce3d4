import type { WorldData } from './world.ts';

/** Takes the world of a snapshot of version 5, which doesn't know which enemies leaked, and has no challenge. */
export function migrateToCampaign(old: WorldData): WorldData {
  return { ...old, leaked: [], challengeCount: 0 };
}
