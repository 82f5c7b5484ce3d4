import {
  hasResult,
  isOver,
  type OrganiserView,
  type Standings,
  type TeamLine,
} from '@holdline/shared/protocol/tournament';
import { publicViewOf, type RoomSummary } from '../rooms/room-types.ts';
import { rank } from './ranking.ts';
import { deserted, finalMark, lineAt, type Timeline } from './timeline.ts';
import { inviteOf, type Team, type Tournament } from './tournament.ts';

/** All that is known of a team's match. */
export interface TeamFacts extends Team {
  /** Null if it has no room. */
  summary: RoomSummary | null;
  timeline: Timeline;
  /** Whether it has a room or a save. */
  exists: boolean;
}

/** A tournament and its teams at one time. */
export interface Survey {
  tournament: Tournament;
  teams: TeamFacts[];
  at: number;
}

function teamLine({ summary, timeline, exists }: TeamFacts, at: number, isPublic: boolean): TeamLine {
  const line = lineAt(timeline, at, summary && isPublic ? publicViewOf(summary) : summary);
  return exists || finalMark(timeline) ? line : deserted(line, 'expired');
}

/** The order and the phase come from the rows, and so are no newer than they are. */
function standingsAt({ tournament, teams }: Survey, at: number, isPublic: boolean): Standings {
  const { id, title, game, delay, startedAt } = tournament;
  const rows = teams.map((team) => {
    const end = finalMark(team.timeline);
    // A result is held back by the delay from the organiser too.
    const isResultOut = end !== undefined && end.at + (isPublic ? 0 : delay * 1000) <= at && hasResult(end.line.status);
    return { name: team.name, code: team.code, ...teamLine(team, at, isPublic), hasReplay: team.exists && isResultOut };
  });
  const hasStarted = (startedAt !== null && startedAt <= at) || rows.some(({ score }) => score);
  const phase = rows.every(({ status }) => isOver(status)) ? 'finished' : hasStarted ? 'running' : 'waiting';
  return { id, title, ...game, delay, phase, teams: rank(rows, game.mode) };
}

export function publicStandings(survey: Survey): Standings {
  const { delay, seed } = survey.tournament;
  const standings = standingsAt(survey, survey.at - delay * 1000, true);
  return standings.phase === 'finished' ? { ...standings, seed } : standings;
}

export function organiserView(survey: Survey, key: string): OrganiserView {
  const { seed, teams } = survey.tournament;
  const standings = standingsAt(survey, survey.at, false);
  const invites = new Map(teams.map(({ code }, index) => [code, inviteOf(key, index)]));
  return { ...standings, seed, teams: standings.teams.map((row) => ({ ...row, invite: invites.get(row.code) ?? '' })) };
}
