import { DAY_MS } from '../durations.ts';
import { refusalIn } from '../refused.ts';
import type { Archive } from '../store/archive.ts';
import type { RefuseOnFailure } from '../store/failures.ts';
import type { Retention } from '../store/limits.ts';
import type { Store } from '../store/store.ts';
import { finalMark, markOf, withMarks, type Mark, type Timeline } from './timeline.ts';
import { ID_PATTERN, type Tournament } from './tournament.ts';

export interface TournamentStoreOptions {
  settings: Pick<Retention, 'keepDays' | 'keepReplayDays'>;
  store: Store;
  archive: Archive;
  refuseOnFailure: RefuseOnFailure;
}

/**
 * Tournaments in the store. Each team's timeline is a document of its own, so that nodes with different teams' rooms
 * don't overwrite each other. A method throws `Refused` if the store fails.
 */
export class TournamentStore {
  constructor(private readonly options: TournamentStoreOptions) {}

  async read(id: string): Promise<Tournament | null> {
    return ID_PATTERN.test(id) ? this.readDocument<Tournament>(id) : null;
  }

  /** Stores a new tournament, for as long as its lobbies are kept. */
  async add(opened: Omit<Tournament, 'expiresAt'>): Promise<Tournament> {
    const tournament = { ...opened, expiresAt: expiryAfter(this.options.settings.keepDays) };
    await this.writeDocument(tournament.id, tournament, tournament);
    return tournament;
  }

  /** Notes the first start, and keeps the tournament for long enough to be played and looked back on. */
  async noteStart(tournament: Tournament): Promise<void> {
    if (tournament.startedAt !== null) return;
    const { keepDays, keepReplayDays } = this.options.settings;
    await this.keepFor({ ...tournament, startedAt: Date.now() }, keepDays + keepReplayDays);
  }

  async timeline({ id }: Tournament, code: string): Promise<Timeline> {
    return (await this.readDocument<Timeline>(timelineId(id, code))) ?? [];
  }

  /** Call whenever the team's match has been saved, even with no marks, so that the tournament outlasts it. */
  async mark(id: string, code: string, marks: Mark[]): Promise<Timeline> {
    const found = await this.read(id);
    if (!found) return [];
    const { keepDays, keepReplayDays } = this.options.settings;
    const days = finalMark(marks) ? keepReplayDays : keepDays;
    const tournament = found.expiresAt < Date.now() + days * DAY_MS ? await this.keepFor(found, days) : found;
    const before = await this.timeline(tournament, code);
    if (marks.length === 0 || finalMark(before)) return before;
    const timeline = withMarks(before, marks, Date.now() - tournament.delay * 1000);
    await this.writeDocument(timelineId(id, code), timeline, tournament);
    return timeline;
  }

  /** Null if the match has no result. One that is damaged must not take the other teams' rows with it. */
  async resultMark(code: string): Promise<Mark | null> {
    const { archive } = this.options;
    await archive.waitForSave(code);
    const result = await archive.undelayedResult(code).catch((error: unknown) => {
      if (refusalIn(error) === 'unrestorable') return null;
      throw error;
    });
    return result && markOf(result);
  }

  hasMatch(code: string): Promise<boolean> {
    return this.options.refuseOnFailure(this.options.store.knows(code));
  }

  private async keepFor(before: Tournament, days: number): Promise<Tournament> {
    const tournament = { ...before, expiresAt: Math.max(before.expiresAt, expiryAfter(days)) };
    await this.writeDocument(tournament.id, tournament, tournament);
    for (const { code } of tournament.teams) {
      const timeline = await this.timeline(tournament, code);
      if (timeline.length > 0) await this.writeDocument(timelineId(tournament.id, code), timeline, tournament);
    }
    return tournament;
  }

  private async readDocument<Body>(id: string): Promise<Body | null> {
    const { store, refuseOnFailure } = this.options;
    return ((await refuseOnFailure(store.document('tournament', id)))?.body as Body | undefined) ?? null;
  }

  private writeDocument(id: string, body: unknown, { expiresAt }: Tournament): Promise<void> {
    const { store, refuseOnFailure } = this.options;
    return refuseOnFailure(store.putDocument({ kind: 'tournament', id, expiresAt, body }));
  }
}

const timelineId = (id: string, code: string): string => `${id}-${code}`;

/** With a day to spare, so that a tournament is written again at most once a day. */
const expiryAfter = (days: number): number => Date.now() + (days + 1) * DAY_MS;
