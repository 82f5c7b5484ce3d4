import type { Pack } from '@holdline/shared/content/pack';
import type { MatchResult } from '@holdline/shared/protocol/http';
import { fetchCurrentPack } from '../../net/api.ts';
import { useLoaded } from '../kit/loading.tsx';

/**
 * The pack from which to name the heroes of stored results, if any of them had heroes. It is the server's current one,
 * since a result may outlast its own.
 */
export function useHeroPack(results: readonly MatchResult[]): Pack | undefined {
  const isNeeded = results.some(({ players }) => players.some(({ heroClass }) => heroClass));
  return useLoaded(async () => (isNeeded ? fetchCurrentPack() : undefined), [isNeeded]).value;
}
