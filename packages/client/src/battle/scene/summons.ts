import type { Pack } from '@holdline/shared/content/pack';

const countsByPack = new WeakMap<Pack, Map<string, number>>();

/** The most of a figure that one step summons, or 0 if none does. */
export function summonCount(pack: Pack, figure: string): number {
  let counts = countsByPack.get(pack);
  if (!counts) {
    counts = new Map();
    const deeds = [...Object.values(pack.enemyActions), ...Object.values(pack.powers), ...Object.values(pack.skills)];
    for (const verb of deeds.flatMap(({ steps }) => steps.flatMap(({ verbs }) => verbs)))
      if (verb.kind === 'summon') counts.set(verb.figure, Math.max(verb.count, counts.get(verb.figure) ?? 0));
    countsByPack.set(pack, counts);
  }
  return counts.get(figure) ?? 0;
}
