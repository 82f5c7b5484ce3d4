import type {
  AnswerTo as ProtocolAnswer,
  ParsedPayload,
  Payload,
  RequestType,
} from '@holdline/shared/protocol/requests';
import type { AnswerTo, Requests } from './requests.ts';

type Holds<Claim extends true> = Claim;
type Fits<A, B> = [A] extends [B] ? true : false;
/** Assignability alone would overlook an optional field that one side lacks. */
type KeysOf<Shape> = Shape extends unknown ? keyof Shape : never;
type Same<A, B> = Fits<A, B> | Fits<B, A> | Fits<KeysOf<A>, KeysOf<B>> | Fits<KeysOf<B>, KeysOf<A>>;

/** The server also takes an id as text, so a bot's payload is narrower than what it accepts, but equals what it reads. */
type Matches<Type extends RequestType> =
  | Fits<Requests[Type], Payload<Type>>
  | Same<Required<Requests[Type]>, Required<ParsedPayload<Type>>>
  | Same<AnswerTo<Type>, ProtocolAnswer<Type>>;

/** Stops compiling if a request, a field or an answer is in the protocol and not in the bot's types, or the reverse. */
export type RequestsAreComplete = Holds<
  Same<keyof Requests, RequestType> | { [Type in RequestType]: Matches<Type> }[RequestType]
>;
