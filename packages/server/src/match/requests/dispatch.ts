import { lookup } from '@holdline/shared/content/pack';
import { refuse, type Answer, type Reason } from '@holdline/shared/protocol/answers';
import { NO_SEAT } from '@holdline/shared/protocol/constants';
import { REQUESTS, requestSchemas, type RequestDefinition, type RequestType } from '@holdline/shared/protocol/requests';
import { answerOnce } from '../answer-log.ts';
import { isDelayed, type Connection, type MatchContext } from '../context.ts';
import { runCommand } from '../journal.ts';
import { conditionRefusal } from './conditions.ts';
import type { CommandRequest, Handler } from './handler.ts';
import { rateRefusal } from './rate.ts';
import { HANDLERS } from './registry.ts';

type Result = Answer | Promise<Answer>;

function senderRefusal({ lobby }: MatchContext, { seat }: Connection, from: RequestDefinition['from']): Reason | null {
  if (from === 'anyone') return null;
  if (!seat) return 'spectator';
  return from === 'host' && seat.index !== lobby.hostSeat ? 'not_host' : null;
}

/** The order of these checks is part of the protocol. */
function checkAndRun(context: MatchContext, sender: Connection, type: RequestType, payload: object): Result {
  const { from, needs, rate } = REQUESTS[type];
  // The registry's type has matched each handler and command to its payload. That is lost in a look-up by name.
  const { isValid, check, run } = (HANDLERS[type] ?? {}) as Handler<Connection, object, Result>;
  // Whether a payload is valid depends on the present pack and level.
  if (from !== 'anyone' && isDelayed(context, sender)) return refuse('spectator');
  if (isValid && !isValid(context, payload)) return refuse('invalid');
  const reason =
    senderRefusal(context, sender, from) ??
    conditionRefusal(context, needs) ??
    check?.(context, sender, payload) ??
    rateRefusal(context, sender, rate);
  if (reason) return refuse(reason);
  if (run) return run(context, sender, payload);
  return runCommand(context, sender.seat?.index ?? NO_SEAT, type as CommandRequest, payload);
}

/** Answers a request, whatever its type and payload are. */
export function dispatch(context: MatchContext, sender: Connection, type: string, received: unknown): Result {
  const parsed = lookup(requestSchemas, type)?.safeParse(received ?? {});
  if (!parsed?.success) return refuse('invalid');
  const { seq, ...payload }: Record<string, unknown> = parsed.data;
  const answer = (): Result => checkAndRun(context, sender, type as RequestType, payload);
  // A numbered request is answered synchronously.
  return sender.seat && typeof seq === 'number'
    ? answerOnce(sender.seat.answers, seq, answer as () => Answer)
    : answer();
}
