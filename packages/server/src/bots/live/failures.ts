// Why a bot can't play on, in words for the person who started it.
import { joinRefusalOf, type JoinRefusal } from '@holdline/shared/protocol/join-refusals';
import type { Farewell } from '@holdline/shared/protocol/messages';

/** After any other farewell the bot rejoins. */
export const LAST_FAREWELLS: Partial<Record<Farewell, string>> = {
  replaced: "Another connection has taken the bot's seat.",
  kicked: 'The host removed the bot from the match.',
  kicked_by_admin: "The server's operator removed the bot from the match.",
  banned: "The server's operator has banned the bot.",
  flooding: 'The server dropped the bot for sending too many requests.',
  idle: 'The server closed the match, which had been idle for too long.',
  closed_by_admin: "The server's operator closed the match.",
  crashed: 'The match hit an error on the server, and had to stop.',
};

const PASSING_REFUSALS: readonly JoinRefusal[] = [
  'unavailable',
  'rate_limited',
  'draining',
  'server_busy',
  'server_full',
];

const ADVICE: Partial<Record<JoinRefusal, string>> = {
  needs_invite: 'Give that link as --code, or its secret as --invite.',
  password: 'Give it with --password.',
  denied: 'Give what its login asks for with --auth.',
};

function messageOf(error: unknown): string {
  return (error instanceof Error && error.message) || 'the connection failed';
}

/** Whether the same join may work later: the network failed, or the server is not ready for it. */
export function mayPass(error: unknown): boolean {
  const reason = joinRefusalOf(messageOf(error));
  return reason === null || PASSING_REFUSALS.includes(reason);
}

/** The server's own words for a refusal, or else the error's. */
export function describeJoinFailure(error: unknown): string {
  const message = messageOf(error);
  const reason = joinRefusalOf(message);
  return reason ? `${message.slice(reason.length + 1).trim()} ${ADVICE[reason] ?? ''}`.trim() : message;
}
