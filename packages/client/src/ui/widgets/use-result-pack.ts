import type { Pack } from '@holdline/shared/content/pack';
import type { MatchResult } from '@holdline/shared/protocol/http';
import { fetchCurrentPack } from '../../net/api.ts';
import { useLoaded } from '../kit/loading.tsx';

function needsPack({ players, leaked, challenge, expedition }: MatchResult): boolean {
  return players.some(({ heroClass }) => heroClass) || (leaked ?? challenge ?? expedition) !== undefined;
}

/**
 * The pack from which to name the heroes, enemies, challenges and boons of stored results, if they have any. It is the
 * server's current one, since a result may outlast its own.
 */
export function useResultPack(results: readonly MatchResult[]): Pack | undefined {
  const isNeeded = results.some(needsPack);
  return useLoaded(async () => (isNeeded ? fetchCurrentPack() : undefined), [isNeeded]).value;
}
