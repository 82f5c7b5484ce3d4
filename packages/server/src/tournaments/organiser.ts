import { randomInt } from 'node:crypto';
import type {
  CreatedTournament,
  StartOutcome,
  StartReport,
  TournamentOptions,
} from '@holdline/shared/protocol/tournament';
import type { Log } from '../log.ts';
import type { Directory, LimitRestore } from '../matchmaking/directory.ts';
import { refusalIn, Refused } from '../refused.ts';
import type { RoomRecord, RoomSummary } from '../rooms/room-types.ts';
import { organiserView, type Survey } from './standings.ts';
import { deserted, finalMark, lineAt } from './timeline.ts';
import type { TournamentStore } from './tournament-store.ts';
import { hashOfKey, inviteOf, newId, newKey, type Tournament } from './tournament.ts';

/** The options once they are checked, with the title and the names as they will be shown. */
export type Plan = Required<Omit<TournamentOptions, 'pack' | 'seed' | 'device'>> &
  Pick<TournamentOptions, 'pack' | 'seed'>;

const PACKS_DIFFER = "The server's nodes have different versions of that pack. Try again shortly.";

/** Does what an organiser asks. Its methods throw `Refused`. */
export class Organiser {
  constructor(
    private readonly tournaments: TournamentStore,
    private readonly directory: Directory,
    private readonly log: Log,
  ) {}

  /** Opens every team's lobby, or none. */
  async open({ title, teams: names, seed = randomInt(2 ** 31), ...rules }: Plan): Promise<CreatedTournament> {
    const [id, key] = [newId(), newKey()];
    const records: RoomRecord[] = [];
    try {
      // One at a time, so that each is placed by the nodes' load after the one before.
      for (const [index, team] of names.entries()) {
        const secrets = { seed, invite: inviteOf(key, index) };
        const options = { ...rules, ...secrets, guarded: true, public: false, daily: false, tournament: { id, team } };
        records.push(await this.directory.create(options));
      }
      const summaries = records.map(({ metadata }) => metadata as RoomSummary);
      if (new Set(summaries.map(({ progress }) => progress?.pack)).size > 1)
        throw new Refused('unavailable', PACKS_DIFFER);

      const { packId, packName, levelName } = (summaries[0] as RoomSummary).listing;
      const { level, difficulty, mode, delay } = rules;
      const game = { packId, packName, level, levelName, difficulty, mode };
      const teams = records.map(({ roomId }, index) => ({ name: names[index] ?? '', code: roomId }));
      const opened = { id, keyHash: hashOfKey(key), title, game, seed, delay, teams, startedAt: null };
      const tournament = await this.tournaments.add(opened);
      this.log.info({ teams: teams.length }, 'A tournament was opened');
      // Nothing more is read, since a failure now would lose the key.
      const empty = teams.map((team) => ({ ...team, summary: null, timeline: [], exists: true }));
      return { ...organiserView({ tournament, teams: empty, at: Date.now() }, key), key };
    } catch (error) {
      // Unlike the other reasons, this one discards the save.
      await Promise.allSettled(records.map(({ roomId }) => this.directory.close(roomId, 'closed_by_admin')));
      throw error;
    }
  }

  /** It can be repeated: a team that has started is left alone. */
  async start({ tournament, teams }: Survey, limitRestore: LimitRestore): Promise<StartReport> {
    // Every lobby is woken before any starts, so that a slow restore gives nobody a head start.
    const finding = teams.map(async ({ code, timeline }) =>
      finalMark(timeline) ? null : this.directory.findOrRestore(code, limitRestore),
    );
    await Promise.allSettled(finding);
    await this.tournaments.noteStart(tournament);
    const outcomes = await Promise.all(finding.map((found) => this.startTeam(found)));
    return { teams: tournament.teams.map((team, index) => ({ ...team, outcome: outcomes[index] ?? 'unreachable' })) };
  }

  /** Stops a team's match for good, so that the tournament can finish without it. A result stands. */
  async closeTeam(tournament: Tournament, code: string, limitRestore: LimitRestore): Promise<void> {
    try {
      const { roomId } = await this.directory.findOrRestore(code, limitRestore);
      if (!(await this.tournaments.resultMark(code))) await this.directory.close(roomId, 'closed_by_admin');
    } catch (error) {
      if (isGone(error)) return;
      if (refusalIn(error) !== 'unrestorable') throw error;
      // There is no room to close, and so none to write the mark.
      const at = Date.now();
      const line = deserted(lineAt(await this.tournaments.timeline(tournament, code), at, null), 'closed');
      await this.tournaments.mark(tournament.id, code, [{ at, line }]);
    }
  }

  private async startTeam(finding: Promise<RoomRecord | null>): Promise<StartOutcome> {
    try {
      const record = await finding;
      if (!record) return 'over';
      return (await this.directory.startTeam(record)) ? 'started' : 'absent';
    } catch (error) {
      if (!refusalIn(error)) throw error;
      return isGone(error) ? 'over' : 'unreachable';
    }
  }
}

function isGone(error: unknown): boolean {
  return refusalIn(error) === 'ended' || refusalIn(error) === 'unknown_code';
}
