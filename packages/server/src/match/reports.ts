import { toTicks } from '@holdline/shared/rules/time';
import type { ChatRecord } from './chat.ts';
import { isDelayed, spectatorsOf, type Connection, type MatchContext } from './context.ts';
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

/** The people that a reporter can see. For a delayed spectator, a seat has whoever had it then. */
function peopleSeenBy(context: MatchContext, reporter: Connection): Person[] {
  if (!isDelayed(context, reporter)) return peopleIn(context);
  return [...context.env.delayedView().players, ...spectatorsOf(context).map((each) => personOf(context, each))];
}

/** Anybody but the reporter. Somebody who has left can still be reported by a line in the reporter's channel. */
export function findSubject(
  context: MatchContext,
  reporter: Connection,
  seat?: number,
  sender?: string,
): Person | undefined {
  const channel = reporter.seat ? 'players' : 'spectators';
  const present = peopleSeenBy(context, reporter).find((person) =>
    sender ? person.id === sender : person.seat === seat,
  );
  const author = context.chat.findLast(({ line }) => line.sender === sender && line.channel === channel)?.author;
  const subject = present ?? (author && { ...author, connected: false });
  return subject?.id === personOf(context, reporter).id ? undefined : subject;
}

export function openReport(context: MatchContext, reporter: Person, subject: Person, text: string): void {
  const { chat, env, clockTicks } = context;
  const own = chat.filter(({ author }) => author.id === subject.id).slice(-AROUND.ownLines);
  const before = chat.filter((record, index) => own.includes(record) || index >= chat.length - AROUND.linesBefore);
  const lines = before.map((record) => reportedLine(record, false));
  const report = { id: env.newToken(), code: env.code, reporter, subject, text, chat: lines };
  if (!env.moderator.report(report)) return;
  context.reports = [
    ...stillOpen(context),
    { report, linesLeft: AROUND.linesAfter, untilTick: clockTicks + AROUND.ticksAfter },
  ];
}

function stillOpen({ reports, clockTicks }: MatchContext): OpenReport[] {
  return reports.filter(({ linesLeft, untilTick }) => linesLeft > 0 && clockTicks < untilTick);
}

export function addToReports(context: MatchContext, record: ChatRecord): void {
  context.reports = stillOpen(context);
  for (const open of context.reports) {
    open.linesLeft--;
    open.report = { ...open.report, chat: [...open.report.chat, reportedLine(record, true)] };
    context.env.moderator.extendReport(open.report);
  }
}
