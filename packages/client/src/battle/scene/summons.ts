import { cached } from '@holdline/shared/cached';
import type { Pack } from '@holdline/shared/content/pack';

const countsByPack = new WeakMap<Pack, Map<string, number>>();

function countSummons(pack: Pack): Map<string, number> {
  const counts = new Map<string, number>();
  const deeds = [...Object.values(pack.enemyActions), ...Object.values(pack.powers), ...Object.values(pack.skills)];
  for (const verb of deeds.flatMap(({ steps }) => steps.flatMap(({ verbs }) => verbs)))
    if (verb.kind === 'summon') counts.set(verb.figure, Math.max(verb.count, counts.get(verb.figure) ?? 0));
  return counts;
}

/** The most of a figure that one step summons, or 0 if none does. */
export function summonCount(pack: Pack, figure: string): number {
  return cached(countsByPack, pack, () => countSummons(pack)).get(figure) ?? 0;
}
