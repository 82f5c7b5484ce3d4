import type { Messages } from '@holdline/shared/protocol/messages';
import type { Member, Table } from './table.ts';

const KEPT_LINES = 50;

export interface ChatRecord {
  line: Messages['chat'];
  /** The tokens of the party at the time, so that a newcomer can't read what was said before they came. */
  party: string[];
}

/** Each channel has its own lines, so that a crowd of spectators can't push out the players'. */
export function keepLine(table: Table, line: Messages['chat']): void {
  const sameChannel = table.chat.filter((record) => record.line.channel === line.channel);
  if (sameChannel.length >= KEPT_LINES) table.chat.splice(table.chat.indexOf(sameChannel[0] as ChatRecord), 1);
  table.chat.push({ line, party: table.lobby.seats.map((seat) => seat.token) });
}

export function linesFor(table: Table, { seat }: Member): Messages['chat'][] {
  const mayRead = ({ line, party }: ChatRecord): boolean =>
    seat ? line.channel === 'players' && party.includes(seat.token) : line.channel === 'spectators';
  return table.chat.filter(mayRead).map((record) => record.line);
}
