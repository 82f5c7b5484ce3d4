import { DEFAULT_PACK_DIR } from '../../packages/server/src/content/default-pack.ts';
import { loadPack } from '../../packages/server/src/content/load-pack.ts';
import { onAllCores, type Work } from '../harness/all-cores.ts';
import { figure, printTable, printTarget } from '../harness/print.ts';
import { loadOf, needsOf, twistFactors, type Load, type Need } from '../niches/boons.ts';

/** Ranks the boons on offer for the need with this index. */
export const boonsWork: Work<number, { name: string; best: { id: string; gain: number }[] }> = {
  name: 'boons',
  prepare: (pack) => (index) => {
    const { name, gainOf } = needsOf(pack)[index] as Need;
    const offered = Object.values(pack.boons).filter(({ twist }) => !twist);
    return { name, best: offered.map((boon) => ({ id: boon.id, gain: gainOf(boon) })).sort((a, b) => b.gain - a.gain) };
  },
};

/** Which boon of the default pack does most for each need, how hard each twist is, and what boons cost to run. */
export async function boons(): Promise<void> {
  const { pack } = loadPack(DEFAULT_PACK_DIR);
  const all = Object.values(pack.boons);
  const offered = all.filter(({ twist }) => !twist);
  const ranks = await onAllCores(boonsWork, [...needsOf(pack).keys()]);
  printTable(
    ['need', 'best boon', 'gain %', 'next best', 'gain %'],
    ...ranks.map(({ name, best }) => [name, ...best.slice(0, 2).flatMap(({ id, gain }) => [id, figure(gain, 1)])]),
  );
  const idle = offered.filter(({ id }) => !ranks.some(({ best }) => best[0]?.id === id)).map(({ id }) => id);
  printTarget('boons that are best nowhere', idle.join(', ') || 'none', 'none', idle.length === 0);

  const twistRows = twistFactors(pack).map(({ id, stopped, credits }) => [id, figure(stopped, 2), figure(credits, 2)]);
  printTable(['twist', 'x share stopped', 'x credits'], ...twistRows);

  const loadWith = (name: string, ids: string[]): Load & { name: string } => ({ name, ...loadOf(pack, ids) });
  const heaviest = all.map(({ id }) => loadWith(id, [id])).sort((a, b) => b.starts - a.starts);
  const loads = [
    loadWith('none', []),
    ...heaviest.slice(0, 3),
    loadWith(
      'all',
      offered.map(({ id }) => id),
    ),
  ];
  printTable(
    ['boons in a crowded fight', '% of the work budget', 'starts of actions'],
    ...loads.map(({ name, work, starts }) => [name, figure(work, 2), figure(starts)]),
  );
}
