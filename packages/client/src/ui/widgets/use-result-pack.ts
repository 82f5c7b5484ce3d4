import type { Pack } from '@holdline/shared/content/pack';
import { DEFAULT_PACK_ID } from '@holdline/shared/protocol/constants';
import type { MatchResult } from '@holdline/shared/protocol/http';
import { fetchListedPack, packIdOf } from '../../net/api.ts';
import { useLoaded } from '../kit/loading.tsx';

function needsPack({ players, leaked, challenge, expedition }: MatchResult): boolean {
  return players.some(({ heroClass }) => heroClass) || (leaked ?? challenge ?? expedition) !== undefined;
}

export function isOfPack({ packId = DEFAULT_PACK_ID }: MatchResult, pack?: Pack): boolean {
  return pack !== undefined && packIdOf(pack) === packId;
}

/**
 * The pack from which to name the heroes, enemies, challenges and boons of stored results, if they have any. It is the
 * newest version of the first such result's pack, since a result may outlast its own. A list of several packs' results
 * doesn't download them all.
 */
export function useResultPack(results: readonly MatchResult[]): Pack | undefined {
  const first = results.find(needsPack);
  const id = first && (first.packId ?? DEFAULT_PACK_ID);
  const pack = useLoaded(async () => (id ? fetchListedPack(id) : undefined), [id]).value;
  return first && isOfPack(first, pack) ? pack : undefined;
}
