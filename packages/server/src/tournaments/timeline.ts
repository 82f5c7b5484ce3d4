import type { Phase } from '@holdline/shared/protocol/constants';
import type { MatchResult } from '@holdline/shared/protocol/http';
import { isOver, type TeamLine, type TeamStatus } from '@holdline/shared/protocol/tournament';
import type { MatchView } from '../match/summary.ts';

/** How often a running battle is marked, and so how much of it a node that is killed takes out of the standings. */
export const MARK_INTERVAL_MS = 10_000;

export interface Mark {
  /** Milliseconds since 1970. */
  at: number;
  line: TeamLine;
}

/** How a team stood lately, oldest first. It speaks for a match that has no room, as of now or of the delay ago. */
export type Timeline = Mark[];

const WAITING: TeamLine = { status: 'waiting', players: [], score: null };

const STATUS_OF: Record<Phase, TeamStatus> = {
  lobby: 'waiting',
  running: 'playing',
  paused: 'paused',
  won: 'won',
  lost: 'lost',
};

export function lineOf({ listing: { phase, wave }, progress, connectedPlayers }: MatchView): TeamLine {
  if (!progress) return WAITING;
  const { players, homeHp, homeHpMax, kills, ticks } = progress;
  const score = phase === 'lobby' ? null : { wave, homeHp, homeHpMax, kills, ticks };
  // A room that only a spectator has opened must not change the team's rank.
  return { status: phase === 'paused' && connectedPlayers === 0 ? 'away' : STATUS_OF[phase], players, score };
}

export function markOf({ endedAt, outcome, players, wave, homeHp, homeHpMax, kills, ticks }: MatchResult): Mark {
  const line = { status: outcome, score: { wave, homeHp, homeHpMax, kills, ticks } };
  return {
    at: endedAt,
    line: { ...line, players: players.map(({ name }) => ({ name, ready: true, connected: false })) },
  };
}

/** The same figures, for a match that nobody is in. */
export function deserted(line: TeamLine, status: TeamStatus = line.score ? 'away' : 'waiting'): TeamLine {
  return { ...line, status, players: line.players.map((player) => ({ ...player, connected: false })) };
}

export function finalMark(timeline: Timeline): Mark | undefined {
  return timeline.find(({ line }) => isOver(line.status));
}

/** Keeps the marks that a reader at `shownAt` or later can need. Nothing follows a final mark. */
export function withMarks(timeline: Timeline, marks: Mark[], shownAt: number): Timeline {
  if (finalMark(timeline)) return timeline;
  const endsAt = finalMark(marks)?.at ?? Infinity;
  const all = [...timeline, ...marks].filter(({ at }) => at <= endsAt).sort((a, b) => a.at - b.at);
  const shown = all.findLastIndex(({ at }) => at <= shownAt);
  return all.slice(Math.max(shown, 0));
}

/** How the team stood at a time. `live` is what its room shows for that time, if it has a room and shows anything. */
export function lineAt(timeline: Timeline, at: number, live: MatchView | null): TeamLine {
  const mark = timeline.findLast((each) => each.at <= at);
  if (mark && isOver(mark.line.status)) return mark.line;
  if (live) return lineOf(live);
  if (!mark) return WAITING;
  // A battle that goes on is marked again. This one's node stopped without a word.
  const isLost = mark === timeline.at(-1) && at - mark.at > MARK_INTERVAL_MS;
  return isLost ? deserted(mark.line) : mark.line;
}
