import type { TeamLine, TeamScore, TournamentMode } from '@holdline/shared/protocol/tournament';
import { compareResults } from '../store/records.ts';

type Ranked = TeamLine & { score: TeamScore };

const UNRANKED_ORDER = ['waiting', 'closed', 'expired'];

function isRanked<Line extends TeamLine>(line: Line): line is Line & Ranked {
  return line.score !== null && !UNRANKED_ORDER.includes(line.status);
}

/** A battle that hasn't ended counts as if it were lost now. Who ended first says nothing, since teams can start late. */
function compareAsRecords(a: Ranked, b: Ranked): number {
  const resultOf = ({ status, score }: Ranked): Parameters<typeof compareResults>[0] => ({
    ...score,
    outcome: status === 'won' ? 'won' : 'lost',
    endedAt: 0,
  });
  return compareResults(resultOf(a), resultOf(b));
}

/** In a campaign, teams that may still win stand between the winners and the rest, by the keep, as winners do. */
function compareInCampaign(a: Ranked, b: Ranked): number {
  const tierOf = ({ status }: Ranked): number =>
    status === 'won' ? 0 : ['playing', 'paused'].includes(status) ? 1 : 2;
  const byKeep = tierOf(a) === 1 ? b.score.homeHp - a.score.homeHp : 0;
  return tierOf(a) - tierOf(b) || byKeep || compareAsRecords(a, b);
}

/** Every endless battle is lost in the end, so one that goes on is ahead only of an equal one that is over. */
function compareInEndless(a: Ranked, b: Ranked): number {
  const keepOf = ({ status, score }: Ranked): number => (status === 'lost' ? 0 : score.homeHp);
  return compareAsRecords(a, b) || keepOf(b) - keepOf(a);
}

/** Best first, and then those without a rank. Teams that are level share a rank, and keep their order. */
export function rank<Line extends TeamLine>(lines: Line[], mode: TournamentMode): (Line & { rank: number | null })[] {
  const compare = mode === 'endless' ? compareInEndless : compareInCampaign;
  const ranked = lines.filter(isRanked).sort(compare);
  const unranked = lines
    .filter((line) => !isRanked(line))
    .sort((a, b) => UNRANKED_ORDER.indexOf(a.status) - UNRANKED_ORDER.indexOf(b.status));
  return [
    ...ranked.map((line) => ({ ...line, rank: 1 + ranked.findIndex((other) => compare(other, line) === 0) })),
    ...unranked.map((line) => ({ ...line, rank: null })),
  ];
}
