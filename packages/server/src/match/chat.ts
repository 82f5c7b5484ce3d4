import type { Messages } from '@holdline/shared/protocol/messages';
import type { Connection, MatchContext } from './context.ts';
import type { Person } from './people.ts';
import { addToReports } from './reports.ts';

const MAX_LINES = 50;

export interface ChatRecord {
  line: Messages['chat'];
  author: Person;
  /** The tokens of the party at the time, so that a newcomer can't read what was said before they came. */
  party: string[];
}

/** The limit is for each channel, so that spectators' lines cannot push out the players' lines. */
export function recordLine(context: MatchContext, line: Messages['chat'], author: Person): void {
  const sameChannel = context.chat.filter((record) => record.line.channel === line.channel);
  if (sameChannel.length >= MAX_LINES) context.chat.splice(context.chat.indexOf(sameChannel[0] as ChatRecord), 1);
  const record = { line, author, party: context.lobby.seats.map((seat) => seat.token) };
  context.chat.push(record);
  addToReports(context, record);
}

export function linesFor(context: MatchContext, { seat }: Connection): Messages['chat'][] {
  const mayRead = ({ line, party }: ChatRecord): boolean =>
    seat ? line.channel === 'players' && party.includes(seat.token) : line.channel === 'spectators';
  return context.chat.filter(mayRead).map((record) => record.line);
}
