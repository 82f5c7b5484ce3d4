import { refuse, type Answer, type Reason } from '@holdline/shared/protocol/answers';

const REMEMBERED_ANSWERS = 128;

type NumberedAnswer = Answer<{ unit?: number }>;

/** The outcome is a reason, a placed unit's id, or 0 for `{ok: true}`. */
export type LoggedAnswer = [seq: number, outcome: Reason | number];

/** A seat's recent answers by `seq`, so that a request sent twice is applied once. It is compact because it is saved often. */
export interface AnswerLog {
  /** Oldest first. */
  entries: LoggedAnswer[];
  /** Whether each `seq` has been higher than the last. Only then can a repeat older than the log be detected. */
  ascending: boolean;
}

export function newAnswerLog(): AnswerLog {
  return { entries: [], ascending: true };
}

export function lastSeq(log: AnswerLog): number {
  return log.entries.at(-1)?.[0] ?? 0;
}

/** The part of a log that came after `last`, which was its newest entry at the time. */
export function answersAfter(log: AnswerLog, last: LoggedAnswer | undefined): AnswerLog {
  return { ...log, entries: log.entries.slice(last ? log.entries.lastIndexOf(last) + 1 : 0) };
}

/** Joins a snapshot's log with the later entries. The two parts may overlap. */
export function joinAnswers(earlier: AnswerLog, later: AnswerLog): AnswerLog {
  const repeated = new Set(later.entries.map(([seq]) => seq));
  const entries = [...earlier.entries.filter(([seq]) => !repeated.has(seq)), ...later.entries];
  return { ...later, entries: entries.slice(-REMEMBERED_ANSWERS) };
}

function answerFrom(outcome: Reason | number): NumberedAnswer {
  if (typeof outcome === 'string') return refuse(outcome);
  return outcome === 0 ? { ok: true } : { ok: true, unit: outcome };
}

/** Calls `apply` for a new `seq`, and repeats the logged answer for a known one. */
export function answerOnce(log: AnswerLog, seq: number, apply: () => NumberedAnswer): NumberedAnswer {
  const isNewest = log.ascending && seq > lastSeq(log);
  const earlier = isNewest ? undefined : log.entries.findLast((entry) => entry[0] === seq);
  if (earlier) return answerFrom(earlier[1]);
  const full = log.entries.length >= REMEMBERED_ANSWERS;
  if (full && log.ascending && seq < (log.entries[0]?.[0] ?? 0)) return refuse('invalid');

  const answer = apply();
  if (log.entries.length > 0 && seq < lastSeq(log)) log.ascending = false;
  if (full) log.entries.shift();
  log.entries.push([seq, answer.ok ? (answer.unit ?? 0) : answer.reason]);
  return answer;
}
