import type { Reason } from '@holdline/shared/protocol/answers';
import type { AnswerTo, ParsedPayload, RequestType, SenderRole } from '@holdline/shared/protocol/requests';
import type { CommandArgs, SeatCommandType } from '../../sim/commands/apply.ts';
import type { Connection, MatchContext } from '../context.ts';
import type { Seat } from '../snapshot.ts';

export type SeatedConnection = Connection & { seat: Seat };

/** The parts of one request that the table cannot declare. The dispatcher calls them in this order. */
export interface Handler<Sender, Payload, Result> {
  /** Whether the payload fits the pack and the level. If not, the answer is `invalid`, whoever sent it. */
  isValid?(context: MatchContext, payload: Payload): boolean;
  /** A refusal from here does not count against the request's rate. */
  check?(context: MatchContext, sender: Sender, payload: Payload): Reason | null;
  /** Without it, the dispatcher runs the simulation command that has the request's name. */
  run?(context: MatchContext, sender: Sender, payload: Payload): Result;
}

type HandlerOf<Type extends RequestType> = Handler<
  SenderRole<Type> extends 'anyone' ? Connection : SeatedConnection,
  ParsedPayload<Type>,
  AnswerTo<Type> | Promise<AnswerTo<Type>>
>;

/** The players' requests whose payload fits the command with the same name. They need no handler. */
export type CommandRequest = {
  [Type in RequestType & SeatCommandType]: SenderRole<Type> extends 'anyone'
    ? never
    : ParsedPayload<Type> extends CommandArgs<Type>
      ? Type
      : never;
}[RequestType & SeatCommandType];

export type Handlers<Types extends RequestType> = {
  [Type in Types]: HandlerOf<Type> & (Type extends CommandRequest ? unknown : Required<Pick<HandlerOf<Type>, 'run'>>);
};
