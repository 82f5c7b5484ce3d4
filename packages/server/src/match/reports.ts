import { toTicks } from '@holdline/shared/rules/time';
import type { ChatRecord } from './chat.ts';
import type { Connection, MatchContext } from './context.ts';
import type { Person, Report, ReportedLine } from './people.ts';
import { peopleIn, personOf } from './roster.ts';

/** The chat around a report: the subject's last lines, the last of everybody's, and the next few for a short while. */
const AROUND = { ownLines: 10, linesBefore: 20, linesAfter: 10, ticksAfter: toTicks(120) };

export interface OpenReport {
  report: Report;
  linesLeft: number;
  /** A value of `clockTicks`. */
  untilTick: number;
}

function reportedLine({ line: { channel, sender, name, text } }: ChatRecord, isLater: boolean): ReportedLine {
  return { channel, sender, name, text, isLater };
}

/** Anybody but the reporter. Somebody who has left can still be reported by one of their lines. */
export function findSubject(
  context: MatchContext,
  reporter: Connection,
  seat?: number,
  sender?: string,
): Person | undefined {
  const present = peopleIn(context).find((person) => (sender ? person.id === sender : person.seat === seat));
  const author = context.chat.findLast((record) => record.author.id === sender)?.author;
  const subject = present ?? (author && { ...author, connected: false });
  return subject?.id === personOf(context, reporter).id ? undefined : subject;
}

export function openReport(context: MatchContext, reporter: Person, subject: Person, text: string): void {
  const { chat, env, clockTicks } = context;
  const own = chat.filter(({ author }) => author.id === subject.id).slice(-AROUND.ownLines);
  const before = chat.filter((record, index) => own.includes(record) || index >= chat.length - AROUND.linesBefore);
  const lines = before.map((record) => reportedLine(record, false));
  const report = { id: env.newToken(), code: env.code, reporter, subject, text, chat: lines };
  context.reports = [
    ...stillOpen(context),
    { report, linesLeft: AROUND.linesAfter, untilTick: clockTicks + AROUND.ticksAfter },
  ];
  env.moderator.report(report);
}

function stillOpen({ reports, clockTicks }: MatchContext): OpenReport[] {
  return reports.filter(({ linesLeft, untilTick }) => linesLeft > 0 && clockTicks < untilTick);
}

export function addToReports(context: MatchContext, record: ChatRecord): void {
  context.reports = stillOpen(context);
  for (const open of context.reports) {
    open.linesLeft--;
    open.report = { ...open.report, chat: [...open.report.chat, reportedLine(record, true)] };
    context.env.moderator.report(open.report);
  }
}
