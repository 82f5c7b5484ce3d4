import { DEFAULT_PACK_DIR } from '../../packages/server/src/content/default-pack.ts';
import { loadPack } from '../../packages/server/src/content/load-pack.ts';
import { onAllCores, type Work } from '../harness/all-cores.ts';
import { figure, printTable, printTarget } from '../harness/print.ts';
import { answersTo, leads, nicheOf, rivalsOf, type Standing } from '../niches/claims.ts';
import { SITUATIONS, type Situation } from '../niches/situations.ts';
import { candidatesOf, scorerFor, type Candidate, type Scorer } from '../niches/trial.ts';

const shown = (score: number | undefined): string =>
  score === undefined ? '-' : figure(score, score !== 0 && Math.abs(score) < 1 ? 2 : 0);

function printClaims(measure: string, standings: Standing[]): void {
  const failed = standings.filter((each) => !leads(each));
  const details = failed.map(({ id, situation, rival }) => `; ${id} trails ${rival} at "${situation}"`).join('');
  printTarget(measure, `${standings.length - failed.length} of ${standings.length}${details}`, 'all', !details);
}

/** Gives every candidate's score in one situation, by id. */
export const nichesWork: Work<Situation, Map<string, number | undefined>> = {
  name: 'niches',
  prepare(pack) {
    const score = scorerFor(pack);
    return (situation) => new Map(candidatesOf(pack).map((each) => [each.unitClass.id, score(situation, each)]));
  },
};

/** What each class and promotion of the default pack adds to a line for a credit, in each situation. */
export async function niches(): Promise<void> {
  const { pack } = loadPack(DEFAULT_PACK_DIR);
  const candidates = candidatesOf(pack);
  const scores = await onAllCores(nichesWork, SITUATIONS);
  const score: Scorer = (situation, { unitClass }) => scores[SITUATIONS.indexOf(situation)]?.get(unitClass.id);
  const promotions = (type: string): Candidate[] =>
    candidates.filter(({ tier, unitClass }) => tier === 'promotion' && unitClass.type === type);
  for (const group of [candidates.filter(({ tier }) => tier === 'class'), promotions('melee'), promotions('ranged')]) {
    const rows = SITUATIONS.map((situation) => [situation.name, ...group.map((each) => shown(score(situation, each)))]);
    printTable(['situation', ...group.map(({ unitClass }) => unitClass.id)], ...rows);
    console.log();
  }

  const winsOf = (candidate: Candidate): number =>
    SITUATIONS.filter((situation) =>
      rivalsOf(pack, candidate).every((rival) => (score(situation, candidate) ?? 0) > (score(situation, rival) ?? 0)),
    ).length;
  const standings = candidates.map((each) => ({ ...nicheOf(pack, score, each), wins: winsOf(each) }));
  printTable(
    ['candidate', 'niche', 'score', 'next best', 'its score', `best in, of ${SITUATIONS.length}`],
    ...standings.map((row) => [
      row.id,
      row.situation,
      shown(row.score),
      row.rival,
      shown(row.rivalScore),
      `${row.wins}`,
    ]),
  );
  printClaims('best in its niche', standings);
  printClaims(
    "enemies' answers that beat the rest",
    Object.keys(pack.enemies).flatMap((enemy) => answersTo(pack, score, enemy)),
  );
}
