import { lookup } from '@holdline/shared/content/pack';
import { refuse, type Answer } from '@holdline/shared/protocol/answers';
import { requestSchemas, type RequestType } from '@holdline/shared/protocol/requests';
import type { Member, Table } from '../table.ts';
import { actionHandlers } from './actions.ts';
import type { Handlers } from './handler.ts';
import { hostHandlers } from './hosting.ts';
import { practiceHandlers } from './practice.ts';
import { rematchHandlers } from './rematch.ts';
import { seatingHandlers } from './seating.ts';
import { talkHandlers } from './talk.ts';
import { teamworkHandlers } from './teamwork.ts';

const HANDLERS: Handlers<RequestType> = {
  ...seatingHandlers,
  ...hostHandlers,
  ...rematchHandlers,
  ...actionHandlers,
  ...talkHandlers,
  ...teamworkHandlers,
  ...practiceHandlers,
};

type AnyHandler = (table: Table, sender: Member, payload: unknown) => Answer | Promise<Answer>;

/** Whatever arrives, the result is an answer. */
export function dispatch(table: Table, sender: Member, type: string, payload: unknown): Answer | Promise<Answer> {
  const parsed = lookup(requestSchemas, type)?.safeParse(payload ?? {});
  if (!parsed?.success) return refuse('invalid');
  // The schema and the handler were found by the same key, which the compiler can't see.
  return (HANDLERS[type as RequestType] as AnyHandler)(table, sender, parsed.data);
}
