import { hasResult } from '@holdline/shared/protocol/tournament';
import type { Directory } from '../matchmaking/directory.ts';
import type { LocalRooms } from '../rooms/local-rooms.ts';
import type { RoomSummary } from '../rooms/room-types.ts';
import { publicStandings, type Survey, type TeamFacts } from './standings.ts';
import { finalMark, lineOf, withMarks } from './timeline.ts';
import type { TournamentStore } from './tournament-store.ts';
import type { Team, Tournament } from './tournament.ts';

const SHARED_FOR_MS = 1000;

export interface SharedSurvey extends Survey {
  /** The public standings, encoded once. */
  publicJson: string;
}

/** Finds out how a tournament's teams stand, on whichever nodes they play. Its methods throw `Refused`. */
export class Surveyor {
  private readonly recent = new Map<string, Promise<SharedSurvey | null>>();

  constructor(
    private readonly tournaments: TournamentStore,
    private readonly directory: Directory,
    private readonly rooms: LocalRooms,
  ) {}

  /** Null if no tournament has this id. Callers share one survey until it is a second old. */
  survey(id: string): Promise<SharedSurvey | null> {
    const recent = this.recent.get(id);
    if (recent) return recent;
    const surveying = this.surveyAfresh(id);
    this.recent.set(id, surveying);
    const forget = (): void => void (this.recent.get(id) === surveying && this.forget(id));
    void surveying.then((found) => (found ? setTimeout(forget, SHARED_FOR_MS).unref() : forget()), forget);
    return surveying;
  }

  /** Call after a change, so that whoever made it sees it. */
  forget(id: string): void {
    this.recent.delete(id);
  }

  private async surveyAfresh(id: string): Promise<SharedSurvey | null> {
    const tournament = await this.tournaments.read(id);
    if (!tournament) return null;
    const summaries = new Map((await this.directory.summaries()).map((summary) => [summary.listing.code, summary]));
    const teams = await Promise.all(
      tournament.teams.map((team) => this.factsOf(tournament, team, summaries.get(team.code) ?? null)),
    );
    const survey = { tournament, teams, at: Date.now() };
    return { ...survey, publicJson: JSON.stringify(publicStandings(survey)) };
  }

  private async factsOf(tournament: Tournament, team: Team, summary: RoomSummary | null): Promise<TeamFacts> {
    const { tournaments } = this;
    const { code } = team;
    // A room that is closing has yet to write its last mark.
    if (!summary) await this.rooms.settled(code);
    let timeline = await tournaments.timeline(tournament, code);
    const exists = summary !== null || (await tournaments.hasMatch(code));
    const mayHaveEnded = summary ? hasResult(lineOf(summary).status) : exists && tournament.startedAt !== null;
    const result = mayHaveEnded && !finalMark(timeline) && (await tournaments.resultMark(code));
    // A store that is full can still be read.
    if (result)
      timeline = await tournaments.mark(tournament.id, code, [result]).catch(() => withMarks(timeline, [result], 0));
    return { ...team, summary, timeline, exists };
  }
}
