import { OK, refuse, type Answer } from '@holdline/shared/protocol/answers';
import { MAX_CHAT_LENGTH } from '@holdline/shared/protocol/constants';
import { recordLine } from '../chat.ts';
import { broadcast, type Connection, type MatchContext } from '../context.ts';
import { personOf } from '../roster.ts';
import { sanitizeText } from '../text.ts';
import { speechRefusal } from './conditions.ts';

/** Each sender's latest line that went for review. The next one is sent after it, whichever is judged first. */
const latestLines = new WeakMap<Connection, Promise<unknown>>();

function send(context: MatchContext, sender: Connection, text: string): Answer {
  const author = personOf(context, sender);
  const channel = sender.seat ? ('players' as const) : ('spectators' as const);
  const { id, seat, name } = author;
  const line = { channel, sender: id, seat, name, text: context.env.moderator.filter(text) };
  recordLine(context, line, author);
  broadcast(context, 'chat', line, (other) => (other.seat === null) === (sender.seat === null));
  return OK;
}

function fitToLine(text: string): string {
  // A code point is at most two units, so the first cut only spares the work on a huge text.
  const start = sanitizeText(text).slice(0, MAX_CHAT_LENGTH * 2);
  return [...start].slice(0, MAX_CHAT_LENGTH).join('').trimEnd();
}

/** Sends a chat line to the sender's channel, after the server's review if it has one. */
export function say(context: MatchContext, sender: Connection, text: string): Answer | Promise<Answer> {
  const { code, moderator } = context.env;
  if (!moderator.reviewChat) return send(context, sender, text);
  const { seat } = sender;
  const reviewing = moderator.reviewChat({ name: personOf(context, sender).name, code, text });
  const answer = Promise.all([reviewing, latestLines.get(sender)]).then(([reviewed]) => {
    // After a change of seat, the line would reach a channel that it was not meant for.
    const isInPlace = context.connections.get(sender.id) === sender && sender.seat === seat;
    if (reviewed === null || !isInPlace) return refuse('unavailable');
    const reason = speechRefusal(context, sender);
    if (reason) return refuse(reason);
    const fitted = fitToLine(reviewed);
    return fitted === '' ? OK : send(context, sender, fitted);
  });
  latestLines.set(sender, answer);
  return answer;
}
