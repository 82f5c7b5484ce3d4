import type { Pack } from '@holdline/shared/content/pack';
import { DEFAULT_PACK_ID } from '@holdline/shared/protocol/constants';
import type { MatchResult } from '@holdline/shared/protocol/http';
import { useEffect, useState } from 'preact/hooks';
import { fetchInfo, fetchPack } from '../../net/api.ts';

function needsPack({ players, leaked, challenge, expedition }: MatchResult): boolean {
  return players.some(({ heroClass }) => heroClass) || (leaked ?? challenge ?? expedition) !== undefined;
}

const idOf = ({ packId = DEFAULT_PACK_ID }: MatchResult): string => packId;

/**
 * Gives the pack from which to name a stored result's heroes, enemies, challenge and boons, once it has arrived. It is
 * the newest version, since a result may outlast its own. A result whose pack is gone, or fails to load, has none.
 */
export function useResultPacks(results: readonly MatchResult[]): (result: MatchResult) => Pack | undefined {
  const [packs, setPacks] = useState<ReadonlyMap<string, Pack>>(new Map());
  const ids = [...new Set(results.filter(needsPack).map(idOf))];
  useEffect(() => {
    let wanted = true;
    async function load(): Promise<void> {
      const listed = (await fetchInfo()).packs;
      // One at a time, the top row's first, because the server may have to read each.
      for (const id of ids) {
        const hash = listed.find((each) => each.id === id)?.hash;
        const pack = wanted && hash && (await fetchPack(hash, id).catch(() => null));
        if (pack) setPacks((known) => new Map(known).set(id, pack));
      }
    }
    if (ids.length > 0) load().catch(() => {});
    return () => void (wanted = false);
  }, [JSON.stringify(ids)]);
  return (result) => packs.get(idOf(result));
}
