import type { AnswerTo as ProtocolAnswer, Payload, RequestType } from '@holdline/shared/protocol/requests';
import type { AnswerTo, Requests } from './requests.ts';

type Holds<Claim extends true> = Claim;
type Matches<Type extends RequestType> = [Requests[Type], ProtocolAnswer<Type>] extends [Payload<Type>, AnswerTo<Type>]
  ? true
  : false;

/** Stops compiling if the protocol gains or changes a request and the bot's own types don't follow. */
export type RequestsAreComplete = Holds<{ [Type in RequestType]: Matches<Type> }[RequestType]>;
